"""Names the files that hold a safetensors checkpoint."""

import json
from pathlib import Path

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
