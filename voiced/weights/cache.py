"""The model cache. A model's folder appears in one rename, so it is either whole or absent."""

import hashlib
import json
import logging
import shutil
import struct
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

import platformdirs
from filelock import FileLock

from voiced.errors import VoicedError
from voiced.weights import DownloadError
from voiced.weights.shards import SHARD_INDEX, shards

log = logging.getLogger(__name__)

Family = Literal["whisper", "llama"]

REVISIONS = {
    "openai/whisper-base": "e37978b90ca9030d5170a5c07aadb050351a65bb",
    "HuggingFaceTB/SmolLM2-360M-Instruct": "a10cc1512eabd3dde888204e902eca88bddb4951",
    "rhasspy/piper-voices": "787e2bde51f316fdd6727dbe37b765f37c766413",
}
"""The default models, as voiced is tested with them. A model that is already in the cache is not replaced."""
SMALL_FILES = "config.json generation_config.json preprocessor_config.json tokenizer.json".split()
VOCABULARIES = ["vocabulary.json", "vocabulary.txt"]


def cached(name: str, build: Callable[[Path, Path], None]) -> Path:
    """The folder called `name`, made on first use by `build(scratch, target)`.

    `scratch` is for downloads. It outlasts a broken download, a full disk or a kill, so that the next try can resume.
    """
    root = platformdirs.user_cache_path("voiced") / "models"
    folder = root / name.replace("/", "--")
    if folder.is_dir():
        return folder
    scratch, target = root / ".downloads" / folder.name, root / ".staging"
    try:
        root.mkdir(parents=True, exist_ok=True)
        with FileLock(root / ".lock"):
            if not folder.is_dir():
                shutil.rmtree(target, ignore_errors=True)  # What a killed process left.
                target.mkdir()
                try:
                    build(scratch, target)
                    target.rename(folder)
                except VoicedError as error:
                    if not isinstance(error, DownloadError):  # The wrong model: its files are of no use.
                        shutil.rmtree(scratch, ignore_errors=True)
                    raise
                finally:
                    shutil.rmtree(target, ignore_errors=True)
                shutil.rmtree(scratch, ignore_errors=True)
    except OSError as error:
        raise VoicedError(f"Could not store {name} in {root}: {error}. Check its space and permissions.") from error
    return folder


def converted(source: Path, convert: Callable[[Path], None], kind: str = "local") -> Path:
    """The cached conversion of a local file or folder, made again when that changes. `kind` keeps two of them apart."""
    files = sorted(source.iterdir()) if source.is_dir() else [source]
    state = repr([(file.resolve(), file.stat().st_mtime_ns) for file in files])
    digest = hashlib.sha256(state.encode()).hexdigest()[:12]
    return cached(f"{kind}/{source.stem}-{digest}", lambda _, target: convert(target))


def downloaded(repository: str, revision: str, files: Sequence[str]) -> Path:
    """A cached folder with these files of a Hugging Face repository, at this revision."""

    def fetch(scratch: Path, target: Path) -> None:
        from voiced.weights.hub import Repository

        log.info("Downloading %s. This happens once.", repository)
        Repository(repository, revision, files[0]).download(files, scratch)
        _copy(scratch, target)

    digest = hashlib.sha256(repr((revision, sorted(files))).encode()).hexdigest()[:12]
    return cached(f"{repository}-{digest}", fetch)


def ctranslate2_model(name: str, family: Family) -> Path:
    """A CTranslate2 folder for a local folder or a repository, in that format or in safetensors."""

    def fill(source: Path, target: Path) -> None:
        if (source / "model.bin").is_file():
            _copy(source, target)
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
        _download_model(name, scratch)
        fill(scratch, target)

    local = Path(name).expanduser()
    if (local / "model.bin").is_file():
        return local
    if local.is_dir():
        return converted(local, lambda target: fill(local, target))
    if name.startswith(("/", "~", ".")):
        raise VoicedError(f"There is no model folder at {local}. Check the path in the config.")
    return cached(name, fetch)


def onnx_model(folder: Path, family: Family) -> Path:
    """A CTranslate2 folder's model as ONNX graphs."""

    def convert(target: Path) -> None:
        from voiced.weights import llama, whisper

        log.info("Preparing %s for this processor. This happens once.", folder.name)
        with _reading(folder, family):
            (whisper if family == "whisper" else llama).convert(folder, target)

    return converted(folder, convert, "onnx")


def with_valid_alignment_heads(folder: Path) -> Path:
    """This CTranslate2 Whisper, or links to it beside a corrected config.

    A distilled model often names its teacher's heads, in layers that it lacks, and timing a word then crashes.
    """
    from voiced.weights import model_bin

    with _reading(folder, "whisper"):
        config = json.loads((folder / "config.json").read_bytes())
        variables = model_bin.read(folder / "model.bin")
        layers, heads = len(model_bin.layers(variables, "decoder")), int(variables["decoder/num_heads"])
        named = config.get("alignment_heads")
        if named and all(layer < layers and head < heads for layer, head in named):
            return folder

    def correct(target: Path) -> None:
        for file in folder.iterdir():
            if file.name != "config.json":
                (target / file.name).symlink_to(file.resolve())
        upper_half = [(layer, head) for layer in range(layers // 2, layers) for head in range(heads)]
        (target / "config.json").write_text(json.dumps(config | {"alignment_heads": upper_half}))

    return converted(folder, correct, "aligned")


def _download_model(name: str, folder: Path) -> None:
    """One copy of the weights, in CTranslate2's format if the repository has it, and the small files that go along."""
    from voiced.weights.hub import Repository

    log.info("Downloading %s. This happens once.", name)
    repository = Repository(name, REVISIONS.get(name, "main"), "config.json")
    if weights := next(filter(repository.has, ["model.bin", "model.safetensors", SHARD_INDEX]), None):
        small = SMALL_FILES + VOCABULARIES if weights == "model.bin" else SMALL_FILES
        repository.download([*filter(repository.has, small), weights], folder)
        if weights == SHARD_INDEX:
            repository.download(shards(folder), folder)


def _copy(source: Path, target: Path) -> None:
    shutil.copytree(source, target, dirs_exist_ok=True, ignore=shutil.ignore_patterns(".parts"))


@contextmanager
def _reading(folder: Path, family: Family) -> Iterator[None]:
    try:
        yield
    except (KeyError, IndexError, ValueError, FileNotFoundError, struct.error) as error:
        key = "whisper.model" if family == "whisper" else "llm.model"
        raise VoicedError(f"{folder} is not a whole {family.title()} model ({error!r}). Check {key}.") from error
