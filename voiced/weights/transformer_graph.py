"""The parts of a transformer as ONNX nodes, from a CTranslate2 model's variables."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from voiced.weights import model_bin
from voiced.weights.model_bin import Variables
from voiced.weights.onnx_graph import Graph


class TransformerGraph(Graph):
    """One part of a model. A scope is the name of some of its variables."""

    def __init__(self, variables: Variables, part: str, folder: Path) -> None:
        """`part` is "encoder" or "decoder", and names the files in `folder`."""
        super().__init__(folder / f"{part}.onnx")
        self.variables, self.layers, self._part = variables, model_bin.layers(variables, part), part
        self._heads, self._width = int(variables[f"{part}/num_heads"]), len(variables[f"{part}/layer_norm/gamma"])

    def norm(self, x: str, scope: str) -> str:
        gamma, beta = (self.variables[f"{scope}/layer_norm/{name}"].astype(np.float32) for name in ("gamma", "beta"))
        return self.op("LayerNormalization", x, gamma, beta)

    def linear(self, x: str, scope: str) -> str:
        return self.product(x, model_bin.weight(self.variables, scope), self.variables.get(f"{scope}/bias"))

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
