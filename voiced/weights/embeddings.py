"""A model's token embeddings, which stay in a file, as only the rows in use need be in memory."""

import os
import weakref
from collections.abc import Sequence
from pathlib import Path

import numpy as np

FILE = "embeddings.bin"


def save(table: np.ndarray, folder: Path) -> None:
    rows = np.zeros(len(table), _row(table.shape[1]))
    rows["scale"] = np.maximum(np.maximum(table.max(1), -table.min(1)), 1e-12) / 127
    for start in range(0, len(table), 4096):  # A large model's table is a gigabyte.
        some = slice(start, start + 4096)
        rows["values"][some] = np.round(table[some] / rows["scale"][some, None])
    rows.tofile(folder / FILE)


class Embeddings:
    """Keeps the file open, so that it outlasts a clearing of the cache."""

    def __init__(self, folder: Path, width: int) -> None:
        self._file, self._row = os.open(folder / FILE, os.O_RDONLY), _row(width)
        weakref.finalize(self, os.close, self._file)

    def of(self, tokens: Sequence[int]) -> np.ndarray:
        size = self._row.itemsize
        rows = np.frombuffer(b"".join(os.pread(self._file, size, size * token) for token in tokens), self._row)
        return np.asarray(rows["values"] * rows["scale"][:, None], np.float32)


def _row(width: int) -> np.dtype[np.void]:
    return np.dtype([("scale", np.float32), ("values", np.int8, width)])
