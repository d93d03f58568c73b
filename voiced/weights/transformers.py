"""A Whisper checkpoint as an int8 CTranslate2 model, by filling in its specs from safetensors."""

import json
import shutil
from pathlib import Path
from typing import Any

import ml_dtypes  # noqa: F401  Teaches NumPy bfloat16.
import numpy as np
from ctranslate2 import specs
from safetensors.numpy import load_file
from tokenizers import Tokenizer

from voiced.weights.shards import shards


class Checkpoint:
    """A Hugging Face model's config and tensors, with methods that copy them into a spec."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.config = self.read("config.json")
        self.tensors = {name: t for file in shards(folder) for name, t in load_file(folder / file).items()}

    def read(self, name: str) -> Any:
        return json.loads((self.folder / name).read_bytes())

    def __getitem__(self, name: str) -> np.ndarray:
        return self.tensors[f"model.{name}"].astype(np.float32)

    def linear(self, spec: Any, *names: str) -> None:
        """Fill one layer from several that share an input, as CTranslate2 fuses them."""
        weights = [self[f"{name}.weight"] for name in names]
        spec.weight = np.concatenate(weights)
        biases = [self.tensors.get(f"model.{name}.bias") for name in names]
        if any(bias is not None for bias in biases):
            filled = [np.zeros(len(w)) if b is None else b for w, b in zip(weights, biases, strict=True)]
            spec.bias = np.concatenate(filled).astype(np.float32)

    def norm(self, spec: Any, name: str) -> None:
        spec.gamma = self[f"{name}.weight"]
        if f"model.{name}.bias" in self.tensors:
            spec.beta = self[f"{name}.bias"]

    def embeddings(self, decoder: Any, name: str, untied_output: str) -> None:
        decoder.scale_embeddings = False
        decoder.embeddings.weight = self[f"{name}.weight"]
        decoder.projection.weight = self.tensors.get(untied_output, decoder.embeddings.weight).astype(np.float32)

    def vocabulary(self) -> list[str]:
        ids = Tokenizer.from_file(str(self.folder / "tokenizer.json")).get_vocab()
        return sorted(ids, key=ids.__getitem__)

    def save(self, spec: Any, target: Path, *keep: str) -> None:
        spec.validate()
        spec.optimize("int8")
        spec.save(str(target))
        for name in ("tokenizer.json", *keep):
            shutil.copyfile(self.folder / name, target / name)


def convert_whisper(source: Path, target: Path) -> None:
    model = Checkpoint(source)
    sizes = ("encoder_layers", "encoder_attention_heads", "decoder_layers", "decoder_attention_heads")
    spec = specs.WhisperSpec(*(model.config[size] for size in sizes))
    model.linear(spec.encoder.conv1, "encoder.conv1")
    model.linear(spec.encoder.conv2, "encoder.conv2")
    model.embeddings(spec.decoder, "decoder.embed_tokens", "proj_out.weight")
    for side, stack in (("encoder", spec.encoder), ("decoder", spec.decoder)):
        stack.position_encodings.encodings = model[f"{side}.embed_positions.weight"]
        model.norm(stack.layer_norm, f"{side}.layer_norm")
        for number, layer in enumerate(stack.layer):
            at = f"{side}.layers.{number}"
            model.norm(layer.self_attention.layer_norm, f"{at}.self_attn_layer_norm")
            model.linear(layer.self_attention.linear[0], *(f"{at}.self_attn.{x}_proj" for x in "qkv"))
            model.linear(layer.self_attention.linear[1], f"{at}.self_attn.out_proj")
            model.norm(layer.ffn.layer_norm, f"{at}.final_layer_norm")
            model.linear(layer.ffn.linear_0, f"{at}.fc1")
            model.linear(layer.ffn.linear_1, f"{at}.fc2")
            if side == "decoder":
                model.norm(layer.attention.layer_norm, f"{at}.encoder_attn_layer_norm")
                model.linear(layer.attention.linear[0], f"{at}.encoder_attn.q_proj")
                model.linear(layer.attention.linear[1], *(f"{at}.encoder_attn.{x}_proj" for x in "kv"))
                model.linear(layer.attention.linear[2], f"{at}.encoder_attn.out_proj")

    # Older fine-tunes keep these in config.json, and name no alignment heads.
    generation = model.config | (
        model.read("generation_config.json") if (source / "generation_config.json").exists() else {}
    )
    layers, heads = model.config["decoder_layers"], model.config["decoder_attention_heads"]
    upper_heads = [(layer, head) for layer in range(layers // 2, layers) for head in range(heads)]
    spec.config.alignment_heads = generation.get("alignment_heads", upper_heads)
    spec.config.suppress_ids = generation.get("suppress_tokens") or []
    spec.config.suppress_ids_begin = generation.get("begin_suppress_tokens") or []
    tokens = model.vocabulary()
    spec.config.lang_ids = list(range(tokens.index("<|startoftranscript|>") + 1, tokens.index("<|translate|>")))
    timestamps = [f"<|{step * 0.02:.2f}|>" for step in range(model.config["vocab_size"] - len(tokens))]
    spec.register_vocabulary(tokens + timestamps)
    model.save(spec, target, "preprocessor_config.json")
