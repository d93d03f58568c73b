"""The model cache. A model's folder appears in one rename, so it is either whole or absent."""

import hashlib
import logging
import shutil
import struct
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Literal

import platformdirs
from filelock import FileLock

from voiced.errors import VoicedError

log = logging.getLogger(__name__)

CTRANSLATE2_FILES = ["*.json", "vocabulary.txt", "model.bin", "model*.safetensors"]


def cached(name: str, build: Callable[[Path, Path], None]) -> Path:
    """The folder called `name`, made on first use by `build(scratch, target)`."""
    root = platformdirs.user_cache_path("voiced") / "models"
    folder = root / name.replace("/", "--")
    if folder.is_dir():
        return folder
    staging = root / ".staging"
    try:
        root.mkdir(parents=True, exist_ok=True)
        with FileLock(root / ".lock"):
            if not folder.is_dir():
                shutil.rmtree(staging, ignore_errors=True)  # What a killed process left.
                staging.mkdir()
                with tempfile.TemporaryDirectory(dir=staging) as work:
                    target = Path(work, "target")
                    target.mkdir()
                    build(Path(work, "scratch"), target)
                    target.rename(folder)
    except OSError as error:
        raise VoicedError(f"Could not store {name} in {root}: {error}. Check its space and permissions.") from error
    return folder


def converted(source: Path, convert: Callable[[Path], None]) -> Path:
    """The cached conversion of a local file or folder, made again when that changes."""
    files = sorted(source.iterdir()) if source.is_dir() else [source]
    state = repr([(file.resolve(), file.stat().st_mtime_ns) for file in files])
    digest = hashlib.sha256(state.encode()).hexdigest()[:12]
    return cached(f"local/{source.stem}-{digest}", lambda _, target: convert(target))


def download(repository: str, patterns: list[str], folder: Path) -> None:
    """Fetch a Hugging Face repository's matching files, with a progress bar."""
    from huggingface_hub import snapshot_download

    log.info("Downloading %s. This happens once.", repository)
    try:
        snapshot_download(repository, allow_patterns=patterns, local_dir=folder)
    except Exception as error:  # The hub client raises its own errors, its HTTP library's and OSError.
        reason = str(error).strip().partition("\n")[0].rstrip(".")
        raise VoicedError(f"Could not download {repository} ({reason}). Check the name and the network.") from error


def ctranslate2_model(name: str, family: Literal["whisper", "llama"]) -> Path:
    """A CTranslate2 folder for a local folder or a repository, in that format or in safetensors."""

    def fill(source: Path, target: Path) -> None:
        if (source / "model.bin").is_file():
            shutil.copytree(source, target, dirs_exist_ok=True, ignore=shutil.ignore_patterns(".cache"))
        elif any(source.glob("model*.safetensors")):
            from safetensors import SafetensorError

            from voiced.weights.transformers import convert_llama, convert_whisper

            log.info("Converting %s.", name)
            convert = convert_whisper if family == "whisper" else convert_llama
            try:
                convert(source, target)
            except (KeyError, ValueError, FileNotFoundError, SafetensorError) as error:
                raise VoicedError(
                    f"{name} is not the kind of model needed here ({error!r}). Check the name."
                ) from error
        else:
            raise VoicedError(f"{name} holds neither model.bin nor model.safetensors. Choose another model.")

    def fetch(scratch: Path, target: Path) -> None:
        download(name, CTRANSLATE2_FILES, scratch)
        fill(scratch, target)

    local = Path(name).expanduser()
    if (local / "model.bin").is_file():
        return local
    if local.is_dir():
        return converted(local, lambda target: fill(local, target))
    if name.startswith(("/", "~", ".")):
        raise VoicedError(f"There is no model folder at {local}. Check the path in the config.")
    return cached(name, fetch)


def whisper_halves(folder: Path) -> Path:
    def convert(target: Path) -> None:
        from voiced.weights.whisper import split

        try:
            split(folder, target)
        except (KeyError, IndexError, ValueError, struct.error) as error:
            raise VoicedError(f"{folder} is not a whole Whisper model ({error!r}). Check whisper.model.") from error

    return converted(folder, convert)
