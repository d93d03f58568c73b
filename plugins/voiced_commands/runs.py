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

Outcome = Literal["running", "succeeded", "failed", "stopped", "lost"]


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
    def output(self) -> str:
        with suppress(OSError):
            return (self.folder / watcher.OUTPUT).read_bytes().decode(errors="replace")
        return ""

    def stop(self) -> bool:
        """Blocks until it has ended. Returns whether it has."""
        (self.folder / watcher.STOP).touch()
        deadline = time.monotonic() + 2 * watcher.GRACE_SECONDS
        while _is_watched(self.folder) and time.monotonic() < deadline:
            time.sleep(0.02)
        return not _is_watched(self.folder)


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
def recorded(name: str, values: dict[str, str]) -> Iterator[tuple[Path, int]]:
    """A new run's folder, and a descriptor. It counts as running for as long as any process holds that."""
    try:
        _forget_the_old(name)
        (folder := made_home() / f"{time.time_ns()}-{os.getpid()}").mkdir()
        fcntl.flock(held := os.open(folder, os.O_RDONLY), fcntl.LOCK_EX)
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
        start, is_watched = json.loads((folder / START).read_text()), _is_watched(folder)
        if not (folder / watcher.ENDING).exists():  # Asked second, as a watcher writes it before it lets go.
            return Run(folder, **start, outcome="running" if is_watched else "lost")
        ending = json.loads((folder / watcher.ENDING).read_text())
        outcome: Outcome = "stopped" if ending["stopped"] else "failed" if ending["status"] else "succeeded"
        return Run(folder, **start, outcome=outcome, status=ending["status"], ended=ending["at"])
    return None


def _is_watched(folder: Path) -> bool:
    try:
        descriptor = os.open(folder, os.O_RDONLY)
    except OSError:
        return False
    try:
        fcntl.flock(descriptor, fcntl.LOCK_SH | fcntl.LOCK_NB)
    except BlockingIOError:
        return True
    finally:
        os.close(descriptor)
    return False
