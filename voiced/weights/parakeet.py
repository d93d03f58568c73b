"""NVIDIA's Parakeet TDT, from safetensors, as ONNX graphs.

`lower.onnx` turns a spectrogram into a frame for each 80 ms, through the first layers, which still tell who speaks.
`upper.onnx` takes those through the rest. Both can carry on from frames that they have made before.
`predictor.onnx` takes the written tokens one further. `joint.onnx` scores the next token, and how many frames it lasts.
"""

import json
import shutil
from pathlib import Path

import numpy as np

from voiced.weights.large import PARAKEET_REACH as REACH
from voiced.weights.onnx_graph import FLOAT, INTEGER, Graph
from voiced.weights.shards import Tensors

FILES = ["config.json", "tokenizer.json", "model.safetensors"]
LOWER_LAYERS = 4
BATCH_NORM_EPSILON = 1e-5


def convert(source: Path, target: Path) -> None:
    config = json.loads((source / "config.json").read_bytes())
    for name in FILES[:2]:
        shutil.copyfile(source / name, target / name)
    checkpoint = Tensors(source)
    layers, heads = (config["encoder_config"][f"num_{name}"] for name in ("hidden_layers", "attention_heads"))
    lower, upper = (_Conformer(checkpoint, target / f"{name}.onnx") for name in ("lower", "upper"))
    x, kept = lower.layers(lower.subsampled("spectrogram", "encoder.subsampling"), range(LOWER_LAYERS), heads)
    lower.save(_inputs(kept) | {"spectrogram": FLOAT, "rows": INTEGER}, {"frames": x} | kept)
    x, kept = upper.layers("lower", range(LOWER_LAYERS, layers), heads)
    upper.save(_inputs(kept) | {"lower": FLOAT}, {"frames": upper.linear(x, "encoder_projector")} | kept)
    _write_predictor(_Conformer(checkpoint, target / "predictor.onnx"), config["num_decoder_layers"])
    joint = _Conformer(checkpoint, target / "joint.onnx")
    scores = joint.linear(joint.op("Relu", joint.op("Add", "frames", "prediction")), "joint.head")
    joint.save({"frames": FLOAT, "prediction": FLOAT}, {"scores": scores})


class _Conformer(Graph):
    """A scope is the name of a module in the checkpoint."""

    def __init__(self, checkpoint: Tensors, file: Path) -> None:
        super().__init__(file)
        self.tensor = checkpoint.__getitem__

    def linear(self, x: str, scope: str, bias: bool = True, times: float = 1) -> str:
        weight = self.tensor(f"{scope}.weight")
        return self.product(x, times * weight.reshape(len(weight), -1), self.tensor(f"{scope}.bias") if bias else None)

    def norm(self, x: str, scope: str) -> str:
        return self.op("LayerNormalization", x, self.tensor(f"{scope}.weight"), self.tensor(f"{scope}.bias"))

    def silu(self, x: str) -> str:
        return self.op("QuickGelu", x, alpha=1.0, domain="com.microsoft")

    def layers(self, x: str, numbers: range, heads: int) -> tuple[str, dict[str, str]]:
        """Also returns what a later pass needs of each layer, by name."""
        kept = {}
        for n in numbers:
            layer = f"encoder.layers.{n}"
            x = self.half_feed_forward(x, layer, 1)
            x, kept[f"attended{n}"] = self.attention(x, layer, heads, f"earlier_attended{n}")
            x, kept[f"convolved{n}"] = self.convolution(x, layer, f"earlier_convolved{n}")
            x = self.norm(self.half_feed_forward(x, layer, 2), f"{layer}.norm_out")
        return x, kept

    def subsampled(self, spectrogram: str, scope: str) -> str:
        """The input `rows` picks the frames that are to be encoded."""

        def convolved(x: str, number: int, **attributes: object) -> str:
            weight, bias = (self.tensor(f"{scope}.layers.{number}.{name}") for name in ("weight", "bias"))
            return self.op("Conv", x, weight, bias, **attributes)

        halving, channels = {"strides": [2, 2], "pads": [1] * 4}, len(self.tensor(f"{scope}.layers.0.bias"))
        x = self.op("Relu", convolved(self.op("Unsqueeze", spectrogram, np.array([0, 1])), 0, **halving))
        for number in (2, 5):
            x = self.op("Relu", convolved(convolved(x, number, group=channels, **halving), number + 1))
        frames = self.op("Flatten", self.op("Transpose", x, perm=[0, 2, 1, 3]), axis=2)
        return self.linear(self.op("Gather", frames, "rows"), f"{scope}.linear")

    def half_feed_forward(self, x: str, layer: str, number: int) -> str:
        scope = f"{layer}.feed_forward{number}"
        hidden = self.linear(self.norm(x, f"{layer}.norm_feed_forward{number}"), f"{scope}.linear1", bias=False)
        return self.op("Add", x, self.linear(self.silu(hidden), f"{scope}.linear2", bias=False, times=0.5))

    def attention(self, x: str, layer: str, heads: int, earlier: str) -> tuple[str, str]:
        """Also returns the frames' keys and values, side by side, as `earlier` has those of the frames before.

        The input `distances` picks rows of a table of all distances, and `pairs` one of those for each pair of frames.
        """
        op, scope = self.op, f"{layer}.self_attn"

        def in_heads(value: str, *order: int) -> str:
            return op("Transpose", op("Reshape", value, np.array([0, heads, -1])), perm=order)

        weight = np.concatenate([self.tensor(f"{scope}.{part}_proj.weight") for part in "qkv"])
        projected, width = self.product(self.norm(x, f"{layer}.norm_self_att"), weight), weight.shape[1]
        query, new = self.ops("Split", [projected, np.array([width, 2 * width])], 2, {"axis": 1})
        keys, values = self.split(op("Concat", earlier, new, axis=0), 2)
        table = (_distances(width) @ self.tensor(f"{scope}.relative_k_proj.weight").T).astype(np.float16)
        places = op("Cast", op("Gather", table, "distances"), to=FLOAT)
        by_content, by_place = (
            op("MatMul", in_heads(op("Add", query, self.tensor(bias).ravel()), 1, 0, 2), in_heads(others, 1, 2, 0))
            for bias, others in ((f"{scope}.bias_u", keys), (f"{scope}.bias_v", places))
        )
        scores = op("Add", by_content, op("GatherElements", by_place, "pairs", axis=2))
        shares = op("Softmax", op("Mul", scores, np.float32((width / heads) ** -0.5)))
        mixed = op("Transpose", op("MatMul", shares, in_heads(values, 1, 0, 2)), perm=[1, 0, 2])
        return op("Add", x, self.linear(op("Flatten", mixed), f"{scope}.o_proj", bias=False)), new

    def convolution(self, x: str, layer: str, earlier: str) -> tuple[str, str]:
        """Also returns what is convolved, as `earlier` has it for the few frames before."""
        op, scope = self.op, f"{layer}.conv"
        gain, shift, mean, variance = (
            self.tensor(f"{scope}.norm.{name}") for name in ("weight", "bias", "running_mean", "running_var")
        )
        gain = gain / np.sqrt(variance + BATCH_NORM_EPSILON)  # The batch norm is folded into the weights.
        weight = (self.tensor(f"{scope}.depthwise_conv.weight") * gain[:, None, None])[:, :, None]
        widened = self.linear(self.norm(x, f"{layer}.norm_conv"), f"{scope}.pointwise_conv1", bias=False)
        content, gate = self.split(widened, 2)
        gated = op("Mul", content, op("Sigmoid", gate))
        image = op("Unsqueeze", op("Transpose", op("Concat", earlier, gated, axis=0)), np.array([0, 2]))
        image = op("Conv", image, weight, shift - mean * gain, group=len(weight), pads=[0, 0, 0, weight.shape[-1] // 2])
        mixed = self.silu(op("Transpose", op("Squeeze", image, np.array([0, 2]))))
        return op("Add", x, self.linear(mixed, f"{scope}.pointwise_conv2", bias=False)), gated


def _distances(width: int) -> np.ndarray:
    """The encoding of each distance from `-REACH` up."""
    angles = np.outer(np.arange(-REACH, REACH), 1e4 ** (-np.arange(0, width, 2) / width))
    return np.stack([np.sin(angles), np.cos(angles)], 2).reshape(-1, width).astype(np.float32)


def _inputs(kept: dict[str, str]) -> dict[str, int]:
    return {f"earlier_{name}": FLOAT for name in kept} | {"distances": INTEGER, "pairs": INTEGER}


def _write_predictor(graph: _Conformer, layers: int) -> None:
    """An LSTM. Its `state` is each layer's output and cell, side by side."""
    op, states = graph.op, graph.split("state", 2 * layers)
    embeddings = graph.tensor("decoder.embedding.weight").astype(np.float16)
    x = op("Cast", op("Gather", embeddings, "token"), to=FLOAT)
    for layer in range(layers):
        weights, biases = (
            [graph.tensor(f"decoder.lstm.{kind}_{source}_l{layer}") for source in ("ih", "hh")]
            for kind in ("weight", "bias")
        )
        joined = op("Concat", x, states[2 * layer], axis=1)
        gates = graph.split(graph.product(joined, np.hstack(weights), np.add(*biases)), 4)
        admit, keep, emit = (op("Sigmoid", gates[number]) for number in (0, 1, 3))
        cell = op("Add", op("Mul", keep, states[2 * layer + 1]), op("Mul", admit, op("Tanh", gates[2])))
        x = op("Mul", emit, op("Tanh", cell))
        states[2 * layer : 2 * layer + 2] = x, cell
    outputs = {"prediction": graph.linear(x, "decoder.decoder_projector"), "next_state": op("Concat", *states, axis=1)}
    graph.save({"token": INTEGER, "state": FLOAT}, outputs)
