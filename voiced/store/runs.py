"""Checkpoints of the routines that have not ended."""

import logging
from typing import Any, Literal

from pydantic import BaseModel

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
    key: str
    routine: str
    started: float
    steps: str
    """Their fingerprint. A routine that has changed since cannot go on from here."""
    state: dict[str, Any]
    position: int = 0
    stage: Literal["ready", "working", "checking", "correcting"] = "ready"
    results: dict[int, Any] = {}
    """Of the steps with no field to fill."""
    effects: list[Effect] = []
    untrusted: bool = False
    paused: bool = False
    trace: list[dict[str, Any]] = []


class Checkpoints:
    def __init__(self, database: Database) -> None:
        self._run = database.run

    def save(self, key: str, checkpoint: str) -> None:
        self._run("REPLACE INTO runs VALUES (?, ?)", key, checkpoint)

    def remove(self, key: str) -> None:
        self._run("DELETE FROM runs WHERE key = ?", key)

    def all(self) -> list[Checkpoint]:
        found = []
        for key, text in self._run("SELECT key, checkpoint FROM runs"):
            try:
                found.append(Checkpoint.model_validate_json(text))
            except ValueError:
                log.warning("A routine's checkpoint is damaged, so its run is dropped.")
                self.remove(key)
        return sorted(found, key=lambda checkpoint: checkpoint.started)
