"""The latest runs, each a folder that its watcher fills. They lie beside voiced's socket, and go at logout."""

import fcntl
import json
import os
import shutil
import time
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import platformdirs

from voiced import VoicedError
from voiced_commands import watcher
from voiced_commands.locale import say

START = "start"
MOST = 20

Outcome = Literal["running", "succeeded", "failed", "stopped", "skipped", "lost"]


@dataclass(frozen=True)
class Run:
    folder: Path
    name: str
    values: dict[str, str]
    started: float
    outcome: Outcome
    status: int = 0
    ended: float = 0

    @property
    def is_unstarted(self) -> bool:
        """It waits for another run, or did until that one failed."""
        return (self.folder / watcher.AFTER).exists()

    @property
    def output(self) -> str:
        with suppress(OSError):
            return (self.folder / watcher.OUTPUT).read_bytes().decode(errors="replace")
        return ""

    def stop(self) -> bool:
        """Blocks until it has ended. Returns whether it has."""
        (self.folder / watcher.STOP).touch()
        deadline = time.monotonic() + 2 * watcher.GRACE_SECONDS
        while watcher.is_watched(self.folder) and time.monotonic() < deadline:
            time.sleep(0.02)
        return not watcher.is_watched(self.folder)


def home() -> Path:
    with warnings.catch_warnings(action="ignore"):  # Without XDG_RUNTIME_DIR it warns, and picks a private folder.
        return platformdirs.user_runtime_path("voiced") / "commands"


def made_home() -> Path:
    for folder in ((place := home()).parent, place):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return place


def every() -> list[Run]:
    """The latest to start or end comes first."""
    found = [run for start in home().glob(f"*/{START}") if (run := _read(start.parent))]
    return sorted(found, key=lambda run: run.ended or run.started, reverse=True)


@contextmanager
def recorded(name: str, values: dict[str, str], after: str | None = None) -> Iterator[tuple[Path, int]]:
    """A new run's folder, and a descriptor. It counts as running for as long as any process holds that.

    `after` is the name of the folder of a run that must succeed first.
    """
    try:
        _forget_the_old(name)
        (folder := made_home() / f"{time.time_ns()}-{os.getpid()}").mkdir()
        fcntl.flock(held := os.open(folder, os.O_RDONLY), fcntl.LOCK_EX)
        if after:
            (folder / watcher.AFTER).write_text(after)
        watcher.write(folder / START, {"name": name, "values": values, "started": time.time()})
    except OSError as error:
        raise VoicedError(say("no-room", folder=home(), reason=error.strerror)) from None
    try:
        yield folder, held
    finally:
        os.close(held)


def _forget_the_old(name: str) -> None:
    ended = [run for run in every() if run.outcome != "running"]
    for run in [run for place, run in enumerate(ended) if run.name == name or place >= MOST]:
        shutil.rmtree(run.folder, ignore_errors=True)


def _read(folder: Path) -> Run | None:
    with suppress(OSError, ValueError):
        start, is_watched = json.loads((folder / START).read_text()), watcher.is_watched(folder)
        if not (folder / watcher.ENDING).exists():  # Asked second, as a watcher writes it before it lets go.
            return Run(folder, **start, outcome="running" if is_watched else "lost")
        ending = json.loads((folder / watcher.ENDING).read_text())
        outcome: Outcome = "stopped" if ending["stopped"] else "failed" if ending["status"] else "succeeded"
        if outcome == "failed" and (folder / watcher.AFTER).exists():
            outcome = "skipped"
        return Run(folder, **start, outcome=outcome, status=ending["status"], ended=ending["at"])
    return None
