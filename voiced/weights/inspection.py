"""Judges a downloaded folder that has no record of its contents, as releases up to 0.2 left them."""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path

from voiced.weights import model_bin
from voiced.weights.pins import sha256


def readable(folder: Path, needed: Iterable[str], hashes: Mapping[str, str] | None = None) -> bool:
    """Whether the needed files are there, and every file has its hash or, with none, can be read to its end."""
    files = {*needed, *(file.name for file in folder.glob("[!.]*.json"))}
    try:
        return all(_is_whole(folder / file, (hashes or {}).get(file)) for file in files)
    except Exception:  # Each format's reader has errors of its own.
        return False


def _is_whole(file: Path, expected: str | None) -> bool:
    if expected:
        return sha256(file) == expected
    if file.name == "model.bin":
        return "" not in (variables := model_bin.read(file)) and bool(variables)
    if file.suffix == ".onnx":
        import onnx

        return bool(onnx.load(file).opset_import)  # It is the last part of the file.
    if file.suffix == ".json":
        json.loads(file.read_bytes())
    return file.is_file()
