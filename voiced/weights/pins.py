"""The revision of each default model, and the SHA-256 of its files, from `pins.toml`."""

import hashlib
import tomllib
from pathlib import Path

_PINS = tomllib.loads(Path(__file__).with_suffix(".toml").read_text())

REVISIONS: dict[str, str] = {name: pin["revision"] for name, pin in _PINS.items()}
LICENCES: dict[str, str] = {name: pin["licence"] for name, pin in _PINS.items()}
HASHES: dict[str, dict[str, str]] = {name: pin["files"] for name, pin in _PINS.items()}


def sha256(file: Path) -> str:
    with file.open("rb") as content:
        return hashlib.file_digest(content, "sha256").hexdigest()
