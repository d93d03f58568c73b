"""The parts of a transformer as ONNX nodes, from a CTranslate2 model's variables."""

import copy
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from onnx import external_data_helper, helper, numpy_helper

from voiced.weights import model_bin
from voiced.weights.model_bin import Variables

FLOAT, INTEGER = onnx.TensorProto.FLOAT, onnx.TensorProto.INT64
LARGE = 1 << 16
"""Bytes from which a constant goes straight to a file beside the graph. A graph cannot hold over 2 GB."""
LARGEST_WEIGHT = 63
"""Seven bits. With eight, AVX2's sums of products would overflow."""


class Graph:
    """Builds an ONNX graph. A value is the name of a node's output, and has a row for each token or frame."""

    def __init__(self, variables: Variables, part: str, folder: Path) -> None:
        """`part` is "encoder" or "decoder", and names the files in `folder`."""
        self._file = folder / f"{part}.onnx"
        self.variables, self.layers, self._part = variables, model_bin.layers(variables, part), part
        self._heads, self._width = int(variables[f"{part}/num_heads"]), len(variables[f"{part}/layer_norm/gamma"])
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[onnx.TensorProto] = []

    def op(self, kind: str, *inputs: Any, **attributes: Any) -> str:
        return self.ops(kind, inputs, 1, attributes)[0]

    def split(self, x: str, parts: int) -> list[str]:
        return self.ops("Split", [x], parts, {"axis": 1, "num_outputs": parts})

    def norm(self, x: str, scope: str) -> str:
        gamma, beta = (self.variables[f"{scope}/layer_norm/{name}"].astype(np.float32) for name in ("gamma", "beta"))
        return self.op("LayerNormalization", x, gamma, beta)

    def linear(self, x: str, scope: str) -> str:
        """Each row is levelled first, as one scale is shared by all that are multiplied together."""
        weight = model_bin.weight(self.variables, scope)
        scale = np.maximum(np.abs(weight).max(1), 1e-12) / LARGEST_WEIGHT
        quantised = np.round(weight / scale[:, None]).astype(np.int8).T
        level = self.op("ReduceMax", self.op("Abs", x), np.array([1]))
        product = self.op("DynamicQuantizeMatMul", self.op("Div", x, level), quantised, scale, domain="com.microsoft")
        y, bias = self.op("Mul", product, level), self.variables.get(f"{scope}/bias")
        return y if bias is None else self.op("Add", y, bias.astype(np.float32))

    def convolution(self, x: str, scope: str, stride: int) -> str:
        weight, bias = model_bin.weight(self.variables, scope), self.variables[f"{scope}/bias"].astype(np.float32)
        return self.op("Gelu", self.op("Conv", x, weight, bias, pads=[1, 1], strides=[stride]))

    def placed(self, x: str) -> str:
        """With the encodings of the input `positions` added."""
        encodings = self.variables[f"{self._part}/position_encodings/encodings"].astype(np.float32)
        return self.op("Add", x, self.op("Gather", encodings, "positions"))

    def feed_forward(self, x: str, layer: str) -> str:
        hidden = self.op("Gelu", self.linear(self.norm(x, f"{layer}/ffn"), f"{layer}/ffn/linear_0"))
        return self.op("Add", x, self.linear(hidden, f"{layer}/ffn/linear_1"))

    def heads(self, x: str, order: Sequence[int] = (1, 0, 2)) -> str:
        return self.op("Transpose", self.op("Reshape", x, np.array([0, self._heads, -1])), perm=order)

    def scores(self, query: str, keys: str) -> str:
        scaled = self.op("Mul", query, np.float32((self._width / self._heads) ** -0.5))
        return self.op("MatMul", self.heads(scaled), keys)

    def attended(self, scores: str, values: str) -> str:
        mixed = self.op("MatMul", self.op("Softmax", scores), values)
        return self.op("Reshape", self.op("Transpose", mixed, perm=[1, 0, 2]), np.array([0, -1]))

    def save(self, inputs: dict[str, Any], outputs: dict[str, str]) -> None:
        nodes = self._nodes + [helper.make_node("Identity", [value], [name]) for name, value in outputs.items()]
        given = [helper.make_tensor_value_info(name, kind, None) for name, kind in inputs.items()]
        made = [helper.make_tensor_value_info(name, FLOAT, None) for name in outputs]
        opsets = [helper.make_opsetid("", 20), helper.make_opsetid("com.microsoft", 1)]
        graph = helper.make_graph(nodes, self._part, given, made, self._constants)
        self._file.write_bytes(helper.make_model(graph, opset_imports=opsets, ir_version=9).SerializeToString())

    def ops(self, kind: str, inputs: Sequence[Any], count: int, attributes: dict[str, Any]) -> list[str]:
        """A node with `count` outputs."""
        names = [value if isinstance(value, str) else self.constant(value) for value in inputs]
        outputs = [f"v{len(self._nodes)}.{number}" for number in range(count)]
        self._nodes.append(helper.make_node(kind, names, outputs, **attributes))
        return outputs

    def constant(self, value: Any) -> str:
        tensor = numpy_helper.from_array(array := np.asarray(value), name := f"c{len(self._constants)}")
        if array.nbytes >= LARGE:
            with (path := self._file.with_suffix(".weights")).open("ab") as file:
                external_data_helper.set_external_data(tensor, path.name, file.tell(), array.nbytes)
                file.write(tensor.raw_data)
            tensor.ClearField("raw_data")
            tensor = copy.deepcopy(tensor)  # Protobuf frees a cleared field only with its message.
        self._constants.append(tensor)
        return name
