"""Checkpoints of the routines that have not ended."""

import logging
import time
from functools import partial
from typing import Any, Literal

from pydantic import BaseModel

from voiced.store.announcements import Announcements
from voiced.store.database import Database

log = logging.getLogger(__name__)


class Effect(BaseModel):
    """A tool's call that took effect, or may have."""

    step: int
    name: str
    arguments: dict[str, Any]
    result: str | None
    error: str | None


class Checkpoint(BaseModel):
    """All that a run of a routine needs to go on after a restart."""

    key: str
    routine: str
    started: float
    steps: str
    """A fingerprint of the steps. A routine that has changed since cannot go on from here."""
    state: dict[str, Any]
    position: int = 0
    stage: Literal["ready", "working", "checking", "correcting"] = "ready"
    results: dict[int, Any] = {}
    """The results of the steps that have no field to fill, by step."""
    effects: list[Effect] = []
    untrusted: bool = False
    paused: bool = False
    trace: list[dict[str, Any]] = []


class Checkpoints:
    """Stores checkpoints. Its writes do not block: they are left to the database's own thread."""

    def __init__(self, database: Database, announcements: Announcements, enabled: bool) -> None:
        """Only a daemon goes on with a run after a restart, so only its checkpoints are `enabled`."""
        self._database, self._run, self._announcements, self._enabled = database, database.run, announcements, enabled
        self.flush = database.flush

    def save(self, checkpoint: Checkpoint) -> None:
        if self._enabled:
            text = checkpoint.model_dump_json()
            self._database.later(partial(self._run, "REPLACE INTO runs VALUES (?, ?)", checkpoint.key, text))

    def remove(self, key: str, announcement: str = "") -> None:
        if announcement:
            self._database.later(partial(self._announcements.add, "voiced", time.time(), announcement))
        self._database.later(partial(self._run, "DELETE FROM runs WHERE key = ?", key))

    def all(self) -> list[Checkpoint]:
        found = []
        for key, text in self._run("SELECT key, checkpoint FROM runs"):
            try:
                found.append(Checkpoint.model_validate_json(text))
            except ValueError:
                log.warning("A routine's checkpoint is damaged, so its run is dropped.")
                self.remove(key)
        return sorted(found, key=lambda checkpoint: checkpoint.started)
