"""A BERT or RoBERTa that reads a text or two, from safetensors, as an ONNX graph."""

import json
import shutil
from pathlib import Path

import numpy as np

from voiced.weights import embeddings
from voiced.weights.onnx_graph import FLOAT, INTEGER, Graph
from voiced.weights.shards import Tensors

HEADS = {"qa_outputs": "", "classifier": "bert.pooler.dense", "classifier.out_proj": "classifier.dense"}
"""Each last layer, with the one that pools the text for it."""


def convert(source: Path, target: Path, tokenizer: str) -> None:
    """The graph scores the whole text or, for each token, that the answer starts there and that it ends there.

    A model with no head gives each token's vector. The file named `tokenizer` is copied.
    """
    config, tensors = json.loads((source / "config.json").read_bytes()), Tensors(source)
    graph, heads = Graph(target / "model.onnx"), config["num_attention_heads"]
    op = graph.op

    def norm(x: str, scope: str) -> str:
        gain, shift = (tensors[f"{scope}.LayerNorm.{name}"] for name in ("weight", "bias"))
        return op("LayerNormalization", x, gain, shift, epsilon=config["layer_norm_eps"])

    def linear(x: str, *scopes: str) -> str:
        weight, bias = (np.concatenate([tensors[f"{one}.{name}"] for one in scopes]) for name in ("weight", "bias"))
        return graph.product(x, weight, bias)

    base = next(name for name in ("bert.", "roberta.", "") if f"{name}embeddings.LayerNorm.weight" in tensors)
    first, table = np.array([0]), f"{base}embeddings.{{}}_embeddings.weight".format
    places = op(
        "Gather",
        tensors[table("position")][0 if config["model_type"] == "bert" else config["pad_token_id"] + 1 :],
        "positions",
    )
    parts = op("Gather", tensors[table("token_type")][[0, -1]], "parts")  # RoBERTa has one row for both.
    x = norm(op("Sum", "embedded", places, parts), f"{base}embeddings")
    for n in range(config["num_hidden_layers"]):
        layer = f"{base}encoder.layer.{n}"
        packed = linear(x, *(f"{layer}.attention.self.{part}" for part in ("query", "key", "value")))
        inputs = (op("Unsqueeze", part, first) for part in graph.split(packed, 3))
        mixed = op("Squeeze", op("MultiHeadAttention", *inputs, num_heads=heads, domain="com.microsoft"), first)
        x = norm(op("Add", x, linear(mixed, f"{layer}.attention.output.dense")), f"{layer}.attention.output")
        hidden = op("Gelu", linear(x, f"{layer}.intermediate.dense"))
        x = norm(op("Add", x, linear(hidden, f"{layer}.output.dense")), f"{layer}.output")
    scores = x
    if head := next((name for name in HEADS if f"{name}.weight" in tensors), None):
        if pooler := HEADS[head]:
            x = op("Tanh", linear(op("Gather", x, first), pooler))
        scores = op("Gemm", x, tensors[f"{head}.weight"], tensors[f"{head}.bias"], transB=1)
    graph.save({"embedded": FLOAT, "positions": INTEGER, "parts": INTEGER}, {"scores": scores})
    embeddings.save(tensors[table("word")], target)
    for name in ("config.json", tokenizer):
        shutil.copyfile(source / name, target / name)
