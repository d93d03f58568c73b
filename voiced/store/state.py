"""What a plugin keeps across restarts."""

import json
from collections.abc import Iterator, MutableMapping
from typing import Any

from voiced.store.database import Database


class State(MutableMapping[str, Any]):
    """A dict of JSON values. Each assignment is written at once; each read is a fresh copy."""

    def __init__(self, database: Database, plugin: str) -> None:
        self._run, self._plugin = database.run, plugin

    def __getitem__(self, key: str) -> Any:
        if not (rows := self._run("SELECT value FROM plugin_state WHERE plugin = ? AND key = ?", self._plugin, key)):
            raise KeyError(key)
        return json.loads(rows[0][0])

    def __setitem__(self, key: str, value: Any) -> None:
        self._run("REPLACE INTO plugin_state VALUES (?, ?, ?)", self._plugin, key, json.dumps(value))

    def __delitem__(self, key: str) -> None:
        if not self._run("DELETE FROM plugin_state WHERE plugin = ? AND key = ? RETURNING key", self._plugin, key):
            raise KeyError(key)

    def __iter__(self) -> Iterator[str]:
        return (key for [key] in self._run("SELECT key FROM plugin_state WHERE plugin = ? ORDER BY key", self._plugin))

    def __len__(self) -> int:
        return sum(1 for _ in self)
