"""CTranslate2's `model.bin`, for which it has no reader in Python."""

import mmap
import struct
from pathlib import Path
from typing import BinaryIO

import ml_dtypes
import numpy as np

Variables = dict[str, np.ndarray]

VERSION = 6
"""The newest format that is understood here."""
TYPES = [np.dtype(kind) for kind in (np.float32, np.int8, np.int16, np.int32, np.float16, ml_dtypes.bfloat16)]
"""In the order of CTranslate2's numbers for them."""


def read(path: Path) -> tuple[bytes, Variables]:
    """The header and the variables. Their values stay on the disk until they are used."""
    with path.open("rb") as opened:
        file = mmap.mmap(opened.fileno(), 0, access=mmap.ACCESS_READ)

    def number(form: str) -> int:
        return int(struct.unpack(form, file.read(struct.calcsize(form)))[0])

    def text() -> str:
        return file.read(number("H"))[:-1].decode()

    if (version := number("I")) > VERSION:
        raise ValueError(f"model.bin has format {version}, and voiced reads up to {VERSION}")
    text(), number("I")  # The architecture's name and version.
    header, variables = file[: file.tell()], {}
    for _ in range(number("I")):
        name, shape = text(), [number("I") for _ in range(number("B"))]
        kind, size = TYPES[number("B")], number("I")
        variables[name] = np.frombuffer(file, kind, size // kind.itemsize, file.tell()).reshape(shape)
        file.seek(file.tell() + size)
    for _ in range(number("I")):
        alias, original = text(), text()
        variables[alias] = variables[original]
        if (scale := variables.get(f"{original}_scale")) is not None:
            variables[f"{alias}_scale"] = scale
    return header, variables


def write(file: BinaryIO, header: bytes, variables: Variables) -> None:
    file.write(header + struct.pack("I", len(variables)))
    for name, value in variables.items():
        form = f"=H{len(name) + 1}sB{value.ndim}IBI"
        fields = len(name) + 1, name.encode(), value.ndim, *value.shape, TYPES.index(value.dtype), value.nbytes
        file.write(struct.pack(form, *fields) + value.tobytes())
    file.write(struct.pack("I", 0))  # No aliases.


def decoder_layers(variables: Variables) -> list[str]:
    """The prefix of each layer's variables, in order."""
    layers = (f"decoder/layer_{number}" for number in range(len(variables)))
    return [layer for layer in layers if f"{layer}/ffn/linear_0/weight" in variables]
