"""A decoder's token embeddings, which stay in a file, as only the rows in use need be in memory."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from voiced.weights import model_bin

FILE = "embeddings.bin"


def save(variables: model_bin.Variables, folder: Path) -> None:
    model_bin.weight(variables, "decoder/embeddings").astype(np.float16).tofile(folder / FILE)


def read(folder: Path, tokens: Sequence[int], width: int) -> np.ndarray:
    rows = [np.fromfile(folder / FILE, np.float16, width, offset=2 * width * token) for token in tokens]
    return np.array(rows, np.float32)
