"""A decoder's token embeddings, which stay in a file, as only the rows in use need be in memory."""

import os
import weakref
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from voiced.weights import model_bin

FILE = "embeddings.bin"


def save(variables: model_bin.Variables, folder: Path) -> None:
    model_bin.weight(variables, "decoder/embeddings").astype(np.float16).tofile(folder / FILE)


class Embeddings:
    """Keeps the file open, so that it outlasts a clearing of the cache."""

    def __init__(self, folder: Path, width: int) -> None:
        self._file, self._size = os.open(folder / FILE, os.O_RDONLY), 2 * width
        weakref.finalize(self, os.close, self._file)

    def of(self, tokens: Sequence[int]) -> np.ndarray:
        rows = b"".join(os.pread(self._file, self._size, self._size * token) for token in tokens)
        return np.frombuffer(rows, np.float16).reshape(len(tokens), -1).astype(np.float32)
