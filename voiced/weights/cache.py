"""The models that voiced uses, each as a folder in the cache: downloaded, converted, or both."""

import hashlib
import json
import logging
import shutil
import struct
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from safetensors import SafetensorError

from voiced.errors import VoicedError
from voiced.weights import DownloadError
from voiced.weights.folders import cached as cached
from voiced.weights.folders import earlier_download, folder_of, remove_earlier_download, version_of
from voiced.weights.inspection import readable
from voiced.weights.integrity import files_in
from voiced.weights.pins import HASHES
from voiced.weights.pins import REVISIONS as REVISIONS
from voiced.weights.shards import SHARD_INDEX, shards

log = logging.getLogger(__name__)

CONVERTERS = {"ctranslate2": 1, "onnx": 3, "aligned": 1, "stages": 1, "llama": 2, "bert": 1}
"""The version of each conversion. Raise it when its output changes, and what it has made is made again."""
SAFETENSORS = ["model.safetensors", SHARD_INDEX]
WHISPER_FILES = "config.json generation_config.json preprocessor_config.json tokenizer.json".split()
CHAT_FILES = "config.json generation_config.json tokenizer.json tokenizer_config.json chat_template.jinja".split()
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


def whisper_model(name: str) -> Path:
    """A Whisper for CTranslate2, from a local folder or a repository, in that format or in safetensors."""
    if (local := _local(name)) and (local / "model.bin").is_file():
        return local
    return _whisper(name, "ctranslate2", partial(_for_ctranslate2, name))


def onnx_whisper(name: str) -> Path:
    """The same as ONNX graphs, for which CTranslate2's format is only a step on the way."""

    def convert(source: Path, target: Path) -> None:
        from voiced.weights import whisper

        log.info("Preparing %s for this processor. This happens once.", name)
        if not (source / "model.bin").is_file():
            (step := target.with_name("ctranslate2")).mkdir()
            _for_ctranslate2(name, source, step)
            source = step
        with _reading(name):
            whisper.convert(source, target)

    return _whisper(name, "onnx", convert)


def language_model(name: str) -> Path:
    """A local folder's or a repository's safetensors as an ONNX graph. Of a download, only that is kept."""

    def convert(source: Path, target: Path) -> None:
        from voiced.weights import llama

        with _converting(name):
            llama.convert(source, target, name)

    def check(scratch: Path) -> None:
        from voiced.weights import llama

        with _converting(name):
            llama.check(name, scratch)

    def fetch(scratch: Path, target: Path) -> None:
        _download_model(name, scratch, SAFETENSORS, CHAT_FILES, check)
        convert(scratch, target)

    if local := _local(name):
        return converted(local, partial(convert, local), "llama")
    if version_of(folder := cached(name, fetch, version := str(CONVERTERS["llama"]))) != version:
        raise DownloadError(f"This release must download {name} again, and could not. Check the network.")
    return folder


def bert_model(name: str) -> Path:
    """A repository's BERT or RoBERTa, as an ONNX graph."""

    def fetch(scratch: Path, target: Path) -> None:
        from voiced.weights import bert
        from voiced.weights.tokenizing import PIECES

        tokenizer = PIECES if PIECES in HASHES.get(name, ()) else "tokenizer.json"  # Others may number it otherwise.
        _download_model(name, scratch, SAFETENSORS, ["config.json", tokenizer])
        with _converting(name):
            bert.convert(scratch, target, tokenizer)

    return cached(name, fetch, str(CONVERTERS["bert"]))


def with_valid_alignment_heads(folder: Path) -> Path:
    """This CTranslate2 Whisper, or links to it beside a corrected config."""
    from voiced.weights import model_bin

    with _reading(folder):
        config = json.loads((folder / "config.json").read_bytes())
        heads = model_bin.alignment_heads(model_bin.read(folder / "model.bin"), config)
        if heads == config.get("alignment_heads"):
            return folder

    def correct(target: Path) -> None:
        for file in files_in(folder):
            if file.name != "config.json":
                (target / file.name).symlink_to(file.resolve())
        (target / "config.json").write_text(json.dumps(config | {"alignment_heads": heads}))

    return converted(folder, correct, "aligned")


def _whisper(name: str, kind: str, convert: Callable[[Path, Path], None]) -> Path:
    """Of a download, only this kind is kept. Nothing is downloaded if the cache has it in CTranslate2's format."""

    def fetch(scratch: Path, target: Path) -> None:
        held = folder_of(f"ctranslate2/{name}")
        source = held if kind == "onnx" and version_of(held) else earlier_download(name, ["model.bin", "config.json"])
        if not source:
            _download_model(name, scratch, ["model.bin", *SAFETENSORS], WHISPER_FILES)
        convert(source or scratch, target)

    if local := _local(name):
        return converted(local, partial(convert, local), kind, "whisper")
    folder = cached(f"{kind}/{name}", fetch, str(CONVERTERS[kind]))
    remove_earlier_download(name)
    return folder


def _for_ctranslate2(name: str, source: Path, target: Path) -> None:
    if (source / "model.bin").is_file():
        _copy(source, target)
    elif any(source.glob("model*.safetensors")):
        from voiced.weights.transformers import convert_whisper

        with _converting(name):
            convert_whisper(source, target)
    else:
        raise VoicedError(f"{name} holds neither model.bin nor model.safetensors. Choose another model.")


def _local(name: str) -> Path | None:
    if (local := Path(name).expanduser()).is_dir():
        return local
    if name.startswith(("/", "~", ".")):
        raise VoicedError(f"There is no model folder at {local}. Check the path in the config.")
    return None


def _download_model(
    name: str, folder: Path, formats: list[str], small: list[str], check: Callable[[Path], None] = lambda _: None
) -> None:
    """The weights, in the first of the formats that it has. The small files come first, for `check` to refuse it."""
    from voiced.weights.hub import Repository

    log.info("Downloading %s. This happens once.", name)
    repository = Repository(name, REVISIONS.get(name, "main"), "config.json")
    if not (weights := next(filter(repository.has, formats), None)):
        raise VoicedError(f"{name} holds no {' or '.join(formats[:-1])}. Choose another model.")
    repository.download(filter(repository.has, small + VOCABULARIES * (weights == "model.bin")), folder)
    check(folder)
    repository.download([weights], folder)
    if weights == SHARD_INDEX:
        repository.download(shards(folder), folder)


def _digest(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()[:12]


def _copy(source: Path, target: Path) -> None:
    shutil.copytree(source, target, dirs_exist_ok=True, ignore=shutil.ignore_patterns(".parts"))


@contextmanager
def _converting(name: str) -> Iterator[None]:
    try:
        yield
    except (KeyError, ValueError, FileNotFoundError, SafetensorError) as error:
        raise VoicedError(f"{name} is not the kind of model needed here ({error!r}). Check the name.") from error


@contextmanager
def _reading(model: Path | str) -> Iterator[None]:
    try:
        yield
    except (KeyError, IndexError, ValueError, FileNotFoundError, struct.error) as error:
        raise VoicedError(f"{model} is not a whole Whisper model ({error!r}). Check whisper.model.") from error
