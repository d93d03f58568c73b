"""Reads a safetensors checkpoint, which may be split over several files."""

import json
from pathlib import Path

import numpy as np
from safetensors import safe_open

from voiced.errors import VoicedError

SHARD_INDEX = "model.safetensors.index.json"


def shards(folder: Path) -> list[str]:
    """The files of a checkpoint's weights. Some come with a second copy in fp32, which is left out."""
    if (folder / "model.safetensors").is_file():
        return ["model.safetensors"]
    if not (folder / SHARD_INDEX).is_file():
        return [file.name for file in folder.glob("model*.safetensors")]
    try:
        return sorted(set(json.loads((folder / SHARD_INDEX).read_bytes())["weight_map"].values()))
    except (KeyError, ValueError) as error:
        raise VoicedError(f"{folder / SHARD_INDEX} names no weights. Choose another model.") from error


class Tensors:
    """A checkpoint's tensors by name. Each is read when it is asked for, so that all need not fit in memory."""

    def __init__(self, folder: Path) -> None:
        import ml_dtypes  # noqa: F401  Teaches NumPy bfloat16.

        self._files: dict[str, Path] = {}
        for name in shards(folder):
            with safe_open(folder / name, "numpy") as file:
                self._files |= dict.fromkeys(file.keys(), folder / name)
        self.unread = set(self._files)

    def __contains__(self, name: str) -> bool:
        return name in self._files

    def __getitem__(self, name: str) -> np.ndarray:
        self.unread.discard(name)
        with safe_open(self._files[name], "numpy") as file:  # Opened for each, or the whole file would stay mapped.
            return np.asarray(file.get_tensor(name), np.float32)
