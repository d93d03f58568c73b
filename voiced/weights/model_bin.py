"""CTranslate2's `model.bin`, for which it has no reader in Python."""

import mmap
import struct
from pathlib import Path
from typing import Any

import numpy as np

Variables = dict[str, np.ndarray]

VERSION = 6
"""The newest format that is understood here."""
TYPES = "float32 int8 int16 int32 float16 bfloat16".split()
"""In the order of CTranslate2's numbers for them."""


def read(path: Path) -> Variables:
    """The variables, whose values stay on the disk until they are used."""
    with path.open("rb") as opened:
        file = mmap.mmap(opened.fileno(), 0, access=mmap.ACCESS_READ)

    def number(form: str) -> int:
        return int(struct.unpack(form, file.read(struct.calcsize(form)))[0])

    def text() -> str:
        return file.read(number("H"))[:-1].decode()

    if (version := number("I")) > VERSION:
        raise ValueError(f"model.bin has format {version}, and voiced reads up to {VERSION}")
    text(), number("I")  # The architecture's name and version.
    variables = {}
    for _ in range(number("I")):
        name, shape = text(), [number("I") for _ in range(number("B"))]
        kind, size = _dtype(TYPES[number("B")]), number("I")
        variables[name] = np.frombuffer(file, kind, size // kind.itemsize, file.tell()).reshape(shape)
        file.seek(file.tell() + size)
    for _ in range(number("I")):
        alias, original = text(), text()
        variables[alias] = variables[original]
        if (scale := variables.get(f"{original}_scale")) is not None:
            variables[f"{alias}_scale"] = scale
    return variables


def layers(variables: Variables, part: str) -> list[str]:
    """The prefix of each layer's variables in the "encoder" or the "decoder", in order."""
    prefixes = (f"{part}/layer_{number}" for number in range(len(variables)))
    return [layer for layer in prefixes if f"{layer}/ffn/linear_0/weight" in variables]


def alignment_heads(variables: Variables, config: dict[str, Any]) -> list[list[int]]:
    """Each layer and head that times Whisper's words: those that the config names, or else the upper half.

    A distilled model often names its teacher's heads, in layers that it lacks, and timing a word then crashes.
    """
    depth, heads = len(layers(variables, "decoder")), int(variables["decoder/num_heads"])
    named: list[list[int]] | None = config.get("alignment_heads")
    if named and all(layer < depth and head < heads for layer, head in named):
        return named
    return [[layer, head] for layer in range(depth // 2, depth) for head in range(heads)]


def whisper_sizes(variables: Variables) -> dict[str, int]:
    """How many tokens it knows, and how many bands its spectrogram has."""
    return {"tokens": len(variables["decoder/embeddings/weight"]), "bands": variables["encoder/conv1/weight"].shape[1]}


def weight(variables: Variables, scope: str) -> np.ndarray:
    """A weight in floating point, however it is stored."""
    scale = variables.get(f"{scope}/weight_scale", np.float32(1))
    return np.asarray((variables[f"{scope}/weight"].astype(np.float32).T / scale).T, np.float32)


def _dtype(name: str) -> np.dtype:
    if name == "bfloat16":
        import ml_dtypes  # noqa: F401  Teaches NumPy that name, and takes over a second.
    return np.dtype(name)
