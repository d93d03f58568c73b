"""Which models are on the disk, which of them a config uses, and which larger ones would suit."""

import re
from dataclasses import dataclass
from pathlib import Path

from voiced.config import Config
from voiced.diagnostics.machine import this_machine
from voiced.language import load
from voiced.llm.embedded.model import repository_of
from voiced.paths import models_path
from voiced.stt.choice import why_not_parakeet
from voiced.stt.whisper.names import model_source
from voiced.tts.choice import voice_for
from voiced.weights import folders
from voiced.weights.integrity import record_of
from voiced.weights.large import LARGE, PARAKEET, LargeModel
from voiced.weights.pins import LICENCES

ROLES = {"encoder": "matching requests", "reader": "finding answers in notes and pages", "ranker": "searching pages"}


@dataclass(frozen=True)
class Entry:
    """A model, with the copies that were converted from it."""

    name: str
    folders: list[Path]
    size: int
    """In bytes."""
    licence: str
    use: str
    """What the config uses it for. Empty if it does not."""


def on_disk(config: Config) -> list[Entry]:
    by_origin: dict[Path, list[Path]] = {}
    for folder in sorted(models_path().glob("[!.]*")):
        by_origin.setdefault(_origin(folder), []).append(folder)
    uses, large = _uses(config), {model.folder: model.name for model in LARGE}
    licences = LICENCES | {"piper": LICENCES["rhasspy/piper-voices"]}
    entries = []
    for origin, copies in by_origin.items():
        name = origin.name.replace("--", "/") if origin.parent == models_path() else str(origin)
        name = next((known for known in (*uses, *LICENCES) if _is_from(name, known)), name)
        licence = licences.get(name) or licences.get(name.partition("/")[0], "see its source")
        size = sum(map(folders.size_of, copies))
        entries.append(Entry(large.get(origin, name), copies, size, licence, uses.get(name, "")))
    return entries


def why_not(model: LargeModel, config: Config) -> str:
    """Empty if it suits this machine and these settings."""
    if (memory := this_machine().memory) < model.least_memory:
        return f"it needs {model.least_memory:g} GB of memory, and this machine has {memory:.1f}"
    if model is PARAKEET:
        return why_not_parakeet(config)
    uses_it = {config.llm.model, config.llm.fallback_model} & {"embedded", f"embedded/{model.repository}"}
    return "" if uses_it else f'llm.model is "{config.llm.model}"'


def wanted(config: Config) -> list[LargeModel]:
    """Those that suit, and have not been downloaded."""
    return [model for model in LARGE if not (model.is_downloaded or why_not(model, config))]


def _uses(config: Config) -> dict[str, str]:
    has_parakeet = PARAKEET.is_downloaded and not why_not_parakeet(config)
    uses = {
        model_source(config.whisper.model): "the wake phrase" if has_parakeet else "hearing",
    }
    for language in map(load, config.listen.languages):
        uses[f"piper/{voice_for(config, language)}"] = "the voice"
        uses |= {language.data["models"][role]: use for role, use in ROLES.items() if language.data["models"][role]}
    uses |= {PARAKEET.repository: "hearing"} if has_parakeet else {}
    return uses | ({repository_of(config.llm.model): "answers"} if config.llm.model.startswith("embedded") else {})


def _origin(folder: Path) -> Path:
    if (record := record_of(folder)) and record.source:
        return _origin(Path(record.source))
    return folder.with_name(re.sub(r"^(ctranslate2|onnx|stages)--(?=.+--)", "", folder.name))


def _is_from(folder: str, repository: str) -> bool:
    """A folder with some of a repository's files has a digest after its name."""
    return folder.casefold() == repository.casefold() or folder[:-13] == repository
