"""Asks once whether to fetch the larger models, and fetches them in the background."""

import asyncio
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import typer

from voiced.config import Config
from voiced.diagnostics.models import wanted
from voiced.paths import models_path
from voiced.weights.large import LargeModel

STEPS = 10
"""How many times a download's progress is told."""


def agreed(config: Config, may_ask: bool) -> list[LargeModel]:
    """The models that the user has said yes to, now or before, and that have not all arrived."""
    if not (models := wanted(config)):
        return []
    with suppress(OSError):
        return [model for model in models if model.name in _answer_path().read_text().split()]
    if not may_ask:
        return []
    print(_description(models))
    remember(yes := typer.confirm("Download in the background? The small models serve until then.", False), models)
    return models if yes else []


def hint(config: Config) -> str:
    """For someone who could not be asked. Empty once they have been."""
    models = [] if _answer_path().exists() else wanted(config)
    return f"{_description(models)} `voiced models get` fetches the larger models." if models else ""


def remember(yes: bool, models: list[LargeModel] | None = None) -> None:
    with suppress(OSError):  # It is then only asked again.
        models_path().mkdir(parents=True, exist_ok=True)
        _answer_path().write_text(" ".join(model.name for model in models or () if yes))


def start(models: list[LargeModel], config_file: Path | None, lasting: bool) -> subprocess.Popen[str]:
    """In a process of its own, as converting would hold the assistant up. A `lasting` one outlives the terminal."""
    options = ["--config", str(config_file)] if config_file else []
    return subprocess.Popen(
        [sys.executable, "-m", "voiced", "models", "get", *options, *(model.name for model in models)],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL if lasting else subprocess.PIPE,
        text=True,
        start_new_session=lasting,
    )


async def fetch(models: list[LargeModel], config_file: Path | None, show: Callable[[str], object]) -> None:
    """Cancelling stops the download, and the next one goes on from there."""
    for model in models:
        process, told = start([model], config_file, lasting=False), -1
        ending = asyncio.create_task(asyncio.to_thread(process.communicate))
        try:
            while not (await asyncio.wait([ending], timeout=1))[0]:
                if STEPS > (step := int(model.fetched * STEPS)) > told:
                    show(f"Downloading {model.name}: {(told := step) / STEPS:.0%}.")
        finally:
            process.terminate()
        fault = ending.result()[1].strip().rpartition("\n")[2]
        show(fault if process.returncode else f"{model.name} is ready, and takes over now.")


def _description(models: list[LargeModel]) -> str:
    return " ".join(f"A larger model, {model.name}, {model.purpose}. {model.cost}" for model in models)


def _answer_path() -> Path:
    return models_path() / ".agreed"
