"""Each turn's record, masked and written off the loop. `docs/traces.md` describes the format."""

import json
import re
import time
from contextlib import suppress
from typing import Any

from voiced.config.schema import Trace
from voiced.errors import VoicedError
from voiced.masking import MASK, SECRET_NAME, Masker
from voiced.store.database import Database

WORDS = frozenset({"input", "transcript", "reply", "text", "arguments", "result", "error"})
"""The fields that can hold what was said."""


class Traces:
    """Reads and writes the table of traces, and deletes old ones."""

    def __init__(self, database: Database, settings: Trace, masker: Masker) -> None:
        self._run, self._settings, self._masker = database.run, settings, masker
        self._later = database.later

    def add(self, started: float, turn: dict[str, Any]) -> None:
        self._later(lambda: self._write(started, turn))

    def latest(self, count: int) -> list[dict[str, Any]]:
        return self._read("ORDER BY id DESC LIMIT ?", count)[::-1]

    def get(self, number: int) -> dict[str, Any]:
        if not (found := self._read("WHERE id = ?", number)):
            raise VoicedError(f"There is no turn {number}. `voiced trace` lists them.")
        return found[0]

    def of_task(self, started: float) -> dict[str, Any] | None:
        return next((trace for trace in self._read("WHERE started = ?", started) if trace["route"] == "task"), None)

    def expire(self) -> None:
        self._run("DELETE FROM traces WHERE started < ?", time.time() - self._settings.keep_days * 86_400)

    def _read(self, clause: str, value: float) -> list[dict[str, Any]]:
        with suppress(VoicedError):  # A disk that takes no writes can still be read.
            self.expire()
        rows = self._run(f"SELECT id, started, turn FROM traces {clause}", value)
        return [{"id": number, "started": started, **json.loads(turn)} for number, started, turn in rows]

    def _write(self, started: float, turn: dict[str, Any]) -> None:
        self.expire()
        if self._settings.enabled:
            self._run("INSERT INTO traces VALUES (NULL, ?, ?)", started, json.dumps(self.masked(turn), default=str))

    def masked(self, value: Any, name: str = "", words: bool = False) -> Any:
        words, mask = words or name in WORDS, self._settings.mask
        if value and words and (mask is True or SECRET_NAME.search(name)):
            return MASK
        if isinstance(value, dict):
            return {key: self.masked(inner, str(key), words) for key, inner in value.items()}
        if isinstance(value, list):
            return [self.masked(inner, name, words) for inner in value]
        if not words or value is None:
            return value
        text = self._masker(str(value))
        for pattern in () if isinstance(mask, bool) else mask:
            text = re.sub(pattern, MASK, text)
        return value if text == str(value) else text
