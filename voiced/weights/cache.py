"""The models that voiced uses, each as a folder in the cache: downloaded, converted, or both."""

import hashlib
import json
import logging
import shutil
import struct
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

from voiced.errors import VoicedError
from voiced.weights.folders import cached as cached
from voiced.weights.inspection import readable
from voiced.weights.integrity import files_in
from voiced.weights.pins import HASHES
from voiced.weights.pins import REVISIONS as REVISIONS
from voiced.weights.shards import SHARD_INDEX, shards

log = logging.getLogger(__name__)

Family = Literal["whisper", "llama"]

CONVERTERS = {"ctranslate2": 1, "onnx": 1, "aligned": 1, "piper": 1, "stages": 1}
"""The version of each conversion. Raise it when its output changes, and what it has made is made again."""
SMALL_FILES = "config.json generation_config.json preprocessor_config.json tokenizer.json".split()
VOCABULARIES = ["vocabulary.json", "vocabulary.txt"]


def converted(source: Path, convert: Callable[[Path], None], kind: str, tools: str = "") -> Path:
    """The cached conversion of a local file or folder. It is made again when that, or its converter, changes.

    `kind` is one of `CONVERTERS`. `tools` names anything else that the result depends on.
    """
    files = files_in(source) if source.is_dir() else [source]
    state = [(file.resolve(), file.stat().st_size, file.stat().st_mtime_ns) for file in files]
    return cached(
        f"{kind}/{source.stem}-{_digest(source.resolve())}",
        lambda _, target: convert(target),
        version=f"{CONVERTERS[kind]} {tools} {_digest(state)}",
        source=source.resolve(),
    )


def downloaded(repository: str, revision: str, files: Sequence[str]) -> Path:
    """A cached folder with these files of a Hugging Face repository. For a pinned one, "main" means its pin."""
    wanted = REVISIONS.get(repository, revision) if revision == "main" else revision
    hashes = HASHES[repository] if wanted == REVISIONS.get(repository) else {}

    def fetch(scratch: Path, target: Path) -> None:
        from voiced.weights.hub import Repository

        log.info("Downloading %s. This happens once.", repository)
        Repository(repository, wanted, files[0]).download(files, scratch)
        _copy(scratch, target)

    name = f"{repository}-{_digest((revision, sorted(files)))}"
    return cached(name, fetch, adopt=lambda folder: readable(folder, files, hashes))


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
        return converted(local, lambda target: fill(local, target), "ctranslate2", family)
    if name.startswith(("/", "~", ".")):
        raise VoicedError(f"There is no model folder at {local}. Check the path in the config.")
    needed = ["model.bin", "config.json", *["tokenizer.json"] * (family == "llama")]
    return cached(name, fetch, str(CONVERTERS["ctranslate2"]), adopt=lambda folder: readable(folder, needed))


def onnx_model(folder: Path, family: Family) -> Path:
    """A CTranslate2 folder's model as ONNX graphs."""

    def convert(target: Path) -> None:
        from voiced.weights import llama, whisper

        log.info("Preparing %s for this processor. This happens once.", folder.name)
        with _reading(folder, family):
            (whisper if family == "whisper" else llama).convert(folder, target)

    return converted(folder, convert, "onnx", family)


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
        for file in files_in(folder):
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


def _digest(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()[:12]


def _copy(source: Path, target: Path) -> None:
    shutil.copytree(source, target, dirs_exist_ok=True, ignore=shutil.ignore_patterns(".parts"))


@contextmanager
def _reading(folder: Path, family: Family) -> Iterator[None]:
    try:
        yield
    except (KeyError, IndexError, ValueError, FileNotFoundError, struct.error) as error:
        key = "whisper.model" if family == "whisper" else "llm.model"
        raise VoicedError(f"{folder} is not a whole {family.title()} model ({error!r}). Check {key}.") from error
