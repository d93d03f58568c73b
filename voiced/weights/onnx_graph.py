"""Writes an ONNX graph node by node, with its large constants in a file beside it."""

import copy
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from onnx import external_data_helper, helper, numpy_helper

FLOAT, INTEGER = onnx.TensorProto.FLOAT, onnx.TensorProto.INT64
LARGE = 1 << 16
"""Bytes from which a constant goes straight to a file beside the graph. A graph cannot hold over 2 GB."""
LARGEST_WEIGHT = 63
"""Seven bits. With eight, AVX2's sums of products would overflow."""


class Graph:
    """Builds an ONNX graph. A value is the name of a node's output, and has a row for each token or frame."""

    def __init__(self, file: Path) -> None:
        self._file = file
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[onnx.TensorProto] = []

    def op(self, kind: str, *inputs: Any, **attributes: Any) -> str:
        return self.ops(kind, inputs, 1, attributes)[0]

    def split(self, x: str, parts: int) -> list[str]:
        return self.ops("Split", [x], parts, {"axis": 1, "num_outputs": parts})

    def product(self, x: str, weight: np.ndarray, bias: np.ndarray | None = None) -> str:
        """A linear layer in integers. Each row is levelled first, as one scale is shared by all of them."""
        scale = np.maximum(np.abs(weight).max(1), 1e-12) / LARGEST_WEIGHT
        quantised = np.round(weight / scale[:, None]).astype(np.int8).T
        level = self.op("Max", self.op("ReduceMax", self.op("Abs", x), np.array([1])), np.float32(1e-12))
        product = self.op("DynamicQuantizeMatMul", self.op("Div", x, level), quantised, scale, domain="com.microsoft")
        y = self.op("Mul", product, level)
        return y if bias is None else self.op("Add", y, bias.astype(np.float32))

    def product_in_four_bits(self, x: str, weight: np.ndarray) -> str:
        """A linear layer at half the size, and so twice the speed for one token. Each block of weights has a scale."""
        size, half = 32, 8
        packed = np.empty((len(weight), weight.shape[1] // size, size // 2), np.uint8)
        scales = np.empty(packed.shape[:2], np.float32)
        for start in range(0, len(weight), 128):  # So few rows stay in the processor's cache.
            rows = slice(start, start + 128)
            blocks = weight[rows].reshape(-1, packed.shape[1], size)
            # There is one more level below zero than above, so the largest weight goes there.
            peaks = np.take_along_axis(blocks, np.abs(blocks).argmax(2)[..., None], 2)
            levels = np.clip(np.round(blocks * (-half / np.where(peaks == 0, 1, peaks))), -half, half - 1)
            scales[rows] = np.vecdot(blocks, levels) / np.maximum(np.vecdot(levels, levels), 1)
            codes = (levels + half).astype(np.uint8)
            packed[rows] = codes[..., ::2] | codes[..., 1::2] << 4
        shape = {"N": len(weight), "K": weight.shape[1], "bits": 4, "block_size": size}
        return self.op("MatMulNBits", x, packed, scales, **shape, accuracy_level=4, domain="com.microsoft")

    def save(self, inputs: dict[str, Any], outputs: dict[str, str]) -> None:
        nodes = self._nodes + [helper.make_node("Identity", [value], [name]) for name, value in outputs.items()]
        given = [helper.make_tensor_value_info(name, kind, None) for name, kind in inputs.items()]
        made = [helper.make_tensor_value_info(name, FLOAT, None) for name in outputs]
        opsets = [helper.make_opsetid("", 20), helper.make_opsetid("com.microsoft", 1)]
        graph = helper.make_graph(nodes, self._file.stem, given, made, self._constants)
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
