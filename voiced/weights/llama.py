"""A CTranslate2 language model of Llama's architecture as an ONNX graph, which takes any number of tokens further."""

import json
import re
from pathlib import Path

import numpy as np
import onnx

from voiced.weights import embeddings, model_bin
from voiced.weights.onnx_graph import FLOAT
from voiced.weights.transformer_graph import TransformerGraph

POSITIONS = 8192
SETTINGS = {"activation": 2, "rotary_dim": 0, "rotary_interleave": 0, "scale_embeddings": 0}
"""As CTranslate2 records them for Llama."""
VARIANTS = re.compile(r"rotary_scaling|head_dim|[qk]_norm|layer_norm_use_residual|post_\w+_norm|sliding_window")


def convert(source: Path, target: Path) -> None:
    variables = model_bin.read(source / "model.bin")
    for name, value in variables.items():
        if VARIANTS.search(name) or ((last := name.rpartition("/")[2]) in SETTINGS and value != SETTINGS[last]):
            raise ValueError(f"its {name} differs")
    epsilon = json.loads((source / "config.json").read_bytes()).get("layer_norm_epsilon") or 1e-6
    graph, attention = TransformerGraph(variables, "decoder", target), "decoder/layer_0/self_attention"
    heads, width = int(variables["decoder/num_heads"]), len(variables["decoder/layer_norm/gamma"])
    shared_heads, depth = int(variables.get(f"{attention}/num_heads_kv", heads)), width // heads
    angles = np.outer(
        range(POSITIONS), float(variables[f"{attention}/rotary_base"]) ** (-np.arange(0, depth, 2) / depth)
    )
    op, rotation = graph.op, [graph.constant(turn(angles).astype(np.float32)) for turn in (np.cos, np.sin)]
    grouped = {"num_heads": heads, "kv_num_heads": shared_heads, "do_rotary": 1, "domain": "com.microsoft"}

    def norm(x: str, scope: str) -> str:
        gamma = variables[f"{scope}/layer_norm/gamma"].astype(np.float32)
        return op("SimplifiedLayerNormalization", x, gamma, epsilon=epsilon, axis=-1)

    x, outputs, first = "embedded", {}, np.array([0])
    for n, layer in enumerate(graph.layers):
        own, ffn = f"{layer}/self_attention", f"{layer}/ffn"
        packed = op("Unsqueeze", graph.linear(norm(x, own), f"{own}/linear_0"), first)
        inputs = [packed, "", "", f"keys{n}", f"values{n}", "last", "length", *rotation]
        mixed, outputs[f"next_keys{n}"], outputs[f"next_values{n}"] = graph.ops(
            "GroupQueryAttention", inputs, 3, grouped
        )
        x = op("Add", x, graph.linear(op("Squeeze", mixed, first), f"{own}/linear_1"))
        gate, hidden = (graph.linear(norm(x, ffn), f"{ffn}/{part}") for part in ("linear_0", "linear_0_noact"))
        x = op("Add", x, graph.linear(op("Mul", op("Mul", gate, op("Sigmoid", gate)), hidden), f"{ffn}/linear_1"))
    logits = graph.linear(norm(op("Gather", x, np.array([-1])), "decoder"), "decoder/projection")
    given = dict.fromkeys(["embedded", *(name.removeprefix("next_") for name in outputs)], FLOAT)
    graph.save(given | dict.fromkeys(["last", "length"], onnx.TensorProto.INT32), {"logits": logits} | outputs)
    embeddings.save(variables, target)
    sizes = {"width": width, "heads": shared_heads, "depth": depth, "positions": POSITIONS}
    (target / "config.json").write_text(json.dumps(sizes))
