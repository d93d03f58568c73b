"""A language model of Llama's kind, from safetensors, as an ONNX graph that takes any number of tokens further."""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
import onnx

from voiced.errors import VoicedError
from voiced.weights import embeddings
from voiced.weights.onnx_graph import FLOAT, Graph
from voiced.weights.shards import Tensors

ARCHITECTURES = ("llama", "smollm3")
SETTINGS: dict[str, Any] = {"hidden_act": "silu", "rope_scaling": None, "rope_type": "default", "sliding_window": None}
SETTINGS |= {"attention_bias": False, "mlp_bias": False, "quantization_config": None}
"""The only values that the graph is right for."""
POSITIONS = 8192
FOUR_BITS_FROM = 2048
"""The width from which weights get four bits. A narrower model loses too much by that."""


def check(name: str, folder: Path) -> dict[str, Any]:
    """The model's config. It refuses a model that would not run as it was trained, and needs no weights for that."""
    config: dict[str, Any] = json.loads((folder / "config.json").read_bytes())
    config |= config.get("rope_parameters") or {}
    odd = [f"its {key} is {config[key]}" for key, usual in SETTINGS.items() if config.get(key, usual) != usual]
    if (architecture := config.get("model_type")) not in ARCHITECTURES:
        odd = [f"its architecture is {architecture}, and only {' and '.join(ARCHITECTURES)} run in the daemon"]
    elif not _chat_template(folder):
        odd = ["it has no chat template"]
    if odd:
        raise VoicedError(f"{name} cannot be run: {odd[0]}. Serve it with Ollama or llama.cpp, and set llm.model.")
    return config


def convert(source: Path, target: Path, name: str = "The model") -> None:
    config, tensors, graph = check(name, source), Tensors(source), Graph(target / "decoder.onnx")
    width, heads, layers = (config[key] for key in ("hidden_size", "num_attention_heads", "num_hidden_layers"))
    shared_heads, depth = config.get("num_key_value_heads") or heads, config.get("head_dim") or width // heads
    positions = min(POSITIONS, config["max_position_embeddings"])
    angles = np.outer(range(positions), float(config.get("rope_theta", 1e4)) ** (-np.arange(0, depth, 2) / depth))
    op, rotation = graph.op, [graph.constant(turn(angles).astype(np.float32)) for turn in (np.cos, np.sin)]
    product = graph.product_in_four_bits if width >= FOUR_BITS_FROM else graph.product

    def norm(x: str, scope: str) -> str:
        return op("SimplifiedLayerNormalization", x, tensors[f"{scope}.weight"], epsilon=config["rms_norm_eps"])

    def linear(x: str, *scopes: str) -> str:
        return product(x, np.concatenate([tensors[f"{scope}.weight"] for scope in scopes]))

    x, outputs, first = "embedded", {}, np.array([0])
    for n, rotates in enumerate((config.get("no_rope_layers") or [1] * layers)[:layers]):  # 1 means that it has RoPE.
        layer = f"model.layers.{n}"
        packed = linear(norm(x, f"{layer}.input_layernorm"), *(f"{layer}.self_attn.{part}_proj" for part in "qkv"))
        inputs = [op("Unsqueeze", packed, first), "", "", f"keys{n}", f"values{n}", "last", "length"]
        grouped = {"num_heads": heads, "kv_num_heads": shared_heads, "do_rotary": rotates, "domain": "com.microsoft"}
        mixed, outputs[f"next_keys{n}"], outputs[f"next_values{n}"] = graph.ops(
            "GroupQueryAttention", inputs + rotation * rotates, 3, grouped
        )
        x = op("Add", x, linear(op("Squeeze", mixed, first), f"{layer}.self_attn.o_proj"))
        widened = linear(norm(x, f"{layer}.post_attention_layernorm"), f"{layer}.mlp.gate_proj", f"{layer}.mlp.up_proj")
        gate, hidden = graph.split(widened, 2)
        gated = op("Mul", op("QuickGelu", gate, alpha=1.0, domain="com.microsoft"), hidden)
        x = op("Add", x, linear(gated, f"{layer}.mlp.down_proj"))
    head = "lm_head" if "lm_head.weight" in tensors else "model.embed_tokens"
    logits = product(norm(op("Gather", x, np.array([-1])), "model.norm"), tensors[f"{head}.weight"])
    embeddings.save(tensors["model.embed_tokens.weight"], target)
    if left := sorted(tensor for tensor in tensors.unread if not tensor.endswith("inv_freq")):
        raise VoicedError(f"{name} cannot be run: it has a part that is unknown here, {left[0]}. Serve it with Ollama.")
    given = dict.fromkeys(["embedded", *(output.removeprefix("next_") for output in outputs)], FLOAT)
    graph.save(given | dict.fromkeys(["last", "length"], onnx.TensorProto.INT32), {"logits": logits} | outputs)
    sizes = {"width": width, "heads": shared_heads, "depth": depth, "positions": positions}
    (target / "config.json").write_text(json.dumps(sizes | _chat_format(source)))
    shutil.copyfile(source / "tokenizer.json", target / "tokenizer.json")


def _chat_format(folder: Path) -> dict[str, Any]:
    """Its template, the special tokens that this may name, and the ids that end a reply."""
    named = {key: value for key, value in _read(folder, "tokenizer_config.json").items() if key.endswith("_token")}
    marks = {key: value["content"] if isinstance(value, dict) else value for key, value in named.items()}
    ends = [_read(folder, file).get("eos_token_id") for file in ("config.json", "generation_config.json")]
    ids = [one for end in ends for one in (end if isinstance(end, list) else [end]) if one is not None]
    return {"template": _chat_template(folder), "marks": marks, "ends": ids}


def _chat_template(folder: Path) -> str:
    if (file := folder / "chat_template.jinja").exists():
        return file.read_text("utf-8")
    template = _read(folder, "tokenizer_config.json").get("chat_template") or ""
    return template if isinstance(template, str) else {one["name"]: one["template"] for one in template}["default"]


def _read(folder: Path, name: str) -> dict[str, Any]:
    return dict(json.loads((folder / name).read_bytes())) if (folder / name).exists() else {}
