"""A CTranslate2 Whisper in two halves: the encoder as it was, and the decoder as ONNX graphs.

`memory.onnx` turns the encoder's output into each layer's keys and values. `step.onnx` takes any number of tokens
further. Their embeddings are in `embeddings.bin`, as only the rows in use need be in memory.
"""

import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from onnx import helper, numpy_helper

from voiced.weights import model_bin
from voiced.weights.model_bin import Variables

LARGEST_WEIGHT = 63
"""Seven bits. With eight, AVX2's sums of products would overflow."""


def split(source: Path, target: Path) -> None:
    header, variables = model_bin.read(source / "model.bin")
    for small in [*source.glob("*.json"), *source.glob("vocabulary.txt")]:
        shutil.copyfile(small, target / small.name)
    with (target / "model.bin").open("wb") as file:  # CTranslate2 insists on a decoder, but a stump of one will do.
        stump = {k: v[:8] if k.startswith("decoder") and v.ndim else v for k, v in variables.items()}
        model_bin.write(file, header, stump)
    _weight(variables, "decoder/embeddings").astype(np.float16).tofile(target / "embeddings.bin")
    layers = model_bin.decoder_layers(variables)
    onnx.save(_memory(_Graph(variables), layers), target / "memory.onnx")
    onnx.save(_step(_Graph(variables), layers), target / "step.onnx")


def _memory(graph: "_Graph", layers: list[str]) -> onnx.ModelProto:
    outputs = {}
    for number, layer in enumerate(layers):
        keys, values = graph.split(graph.linear("encoded", f"{layer}/attention/linear_1"), 2)
        outputs[f"heard_keys{number}"] = graph.heads(keys, [1, 2, 0])
        outputs[f"heard_values{number}"] = graph.heads(values)
    return graph.model({"encoded": onnx.TensorProto.FLOAT}, outputs)


def _step(graph: "_Graph", layers: list[str]) -> onnx.ModelProto:
    """Build `step.onnx`. Its input `rows` picks the tokens whose successors are wanted."""
    op, outputs = graph.op, {}
    positions = graph.variables["decoder/position_encodings/encodings"].astype(np.float32)
    x = op("Add", "embedded", op("Gather", positions, "positions"))
    for n, layer in enumerate(layers):
        own, cross, ffn = (f"{layer}/{part}" for part in ("self_attention", "attention", "ffn"))
        query, keys, values = graph.split(graph.linear(graph.norm(x, own), f"{own}/linear_0"), 3)
        keys = outputs[f"next_keys{n}"] = op("Concat", f"keys{n}", graph.heads(keys, [1, 2, 0]), axis=2)
        values = outputs[f"next_values{n}"] = op("Concat", f"values{n}", graph.heads(values), axis=1)
        scores = op("Add", graph.scores(query, keys), "mask")
        x = op("Add", x, graph.linear(graph.attended(scores, values), f"{own}/linear_1"))

        query = graph.linear(graph.norm(x, cross), f"{cross}/linear_0")
        scores = outputs[f"scores{n}"] = graph.scores(query, f"heard_keys{n}")
        x = op("Add", x, graph.linear(graph.attended(scores, f"heard_values{n}"), f"{cross}/linear_2"))

        hidden = op("Gelu", graph.linear(graph.norm(x, ffn), f"{ffn}/linear_0"))
        x = op("Add", x, graph.linear(hidden, f"{ffn}/linear_1"))
    logits = graph.linear(graph.norm(op("Gather", x, "rows"), "decoder"), "decoder/projection")
    states = [f"{kind}{n}" for n in range(len(layers)) for kind in ("keys", "values", "heard_keys", "heard_values")]
    inputs = dict.fromkeys(["embedded", "mask", *states], onnx.TensorProto.FLOAT)
    return graph.model(
        inputs | dict.fromkeys(["positions", "rows"], onnx.TensorProto.INT64), {"logits": logits} | outputs
    )


class _Graph:
    """Builds an ONNX graph. A value is the name of a node's output, and has a row for each token."""

    def __init__(self, variables: Variables) -> None:
        self.variables = variables
        self._heads, self._width = int(variables["decoder/num_heads"]), len(variables["decoder/layer_norm/gamma"])
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[onnx.TensorProto] = []

    def op(self, kind: str, *inputs: Any, **attributes: Any) -> str:
        return self._add(kind, inputs, 1, attributes)[0]

    def split(self, x: str, parts: int) -> list[str]:
        return self._add("Split", [x], parts, {"axis": 1, "num_outputs": parts})

    def norm(self, x: str, scope: str) -> str:
        gamma, beta = (self.variables[f"{scope}/layer_norm/{name}"].astype(np.float32) for name in ("gamma", "beta"))
        return self.op("LayerNormalization", x, gamma, beta)

    def linear(self, x: str, scope: str) -> str:
        """Each row is levelled first, as one scale is shared by all that are multiplied together."""
        weight = _weight(self.variables, scope)
        scale = np.maximum(np.abs(weight).max(1), 1e-12) / LARGEST_WEIGHT
        quantised = np.round(weight / scale[:, None]).astype(np.int8).T
        level = self.op("ReduceMax", self.op("Abs", x), np.array([1]))
        product = self.op("DynamicQuantizeMatMul", self.op("Div", x, level), quantised, scale, domain="com.microsoft")
        y, bias = self.op("Mul", product, level), self.variables.get(f"{scope}/bias")
        return y if bias is None else self.op("Add", y, bias.astype(np.float32))

    def heads(self, x: str, order: Sequence[int] = (1, 0, 2)) -> str:
        return self.op("Transpose", self.op("Reshape", x, np.array([0, self._heads, -1])), perm=order)

    def scores(self, query: str, keys: str) -> str:
        scaled = self.op("Mul", query, np.float32((self._width / self._heads) ** -0.5))
        return self.op("MatMul", self.heads(scaled), keys)

    def attended(self, scores: str, values: str) -> str:
        mixed = self.op("MatMul", self.op("Softmax", scores), values)
        return self.op("Reshape", self.op("Transpose", mixed, perm=[1, 0, 2]), np.array([0, -1]))

    def model(self, inputs: dict[str, Any], outputs: dict[str, str]) -> onnx.ModelProto:
        nodes = self._nodes + [helper.make_node("Identity", [value], [name]) for name, value in outputs.items()]
        given = [helper.make_tensor_value_info(name, kind, None) for name, kind in inputs.items()]
        made = [helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, None) for name in outputs]
        opsets = [helper.make_opsetid("", 20), helper.make_opsetid("com.microsoft", 1)]
        graph = helper.make_graph(nodes, "whisper", given, made, self._constants)
        return helper.make_model(graph, opset_imports=opsets, ir_version=9)

    def _add(self, kind: str, inputs: Sequence[Any], count: int, attributes: dict[str, Any]) -> list[str]:
        names = [value if isinstance(value, str) else self._constant(value) for value in inputs]
        outputs = [f"v{len(self._nodes)}.{number}" for number in range(count)]
        self._nodes.append(helper.make_node(kind, names, outputs, **attributes))
        return outputs

    def _constant(self, value: Any) -> str:
        self._constants.append(numpy_helper.from_array(np.asarray(value), name := f"c{len(self._constants)}"))
        return name


def _weight(variables: Variables, scope: str) -> np.ndarray:
    scale = variables.get(f"{scope}/weight_scale", np.float32(1))
    weight: np.ndarray = variables[f"{scope}/weight"].astype(np.float32) / np.reshape(scale, (-1, 1))
    return weight.astype(np.float32)
