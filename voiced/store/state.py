"""What a plugin keeps across restarts."""

import json
from collections.abc import Iterator, MutableMapping
from typing import Any

from voiced.store.database import Database


class PluginState(MutableMapping[str, Any]):
    """A dict of JSON values. An assignment is written at once, and a change inside a list or dict at `save`."""

    def __init__(self, database: Database, plugin: str) -> None:
        self._run, self._plugin = database.run, plugin
        self._lent: dict[str, tuple[Any, str]] = {}
        """The values that the plugin may be holding, each with its JSON as it was last stored."""

    def __getitem__(self, key: str) -> Any:
        if not (rows := self._run("SELECT value FROM plugin_state WHERE plugin = ? AND key = ?", self._plugin, key)):
            raise KeyError(key)
        if key not in self._lent or self._lent[key][1] != rows[0][0]:  # A command in another process changed it.
            self._lent[key] = json.loads(rows[0][0]), rows[0][0]
        return self._lent[key][0]

    def __setitem__(self, key: str, value: Any) -> None:
        self._run("REPLACE INTO plugin_state VALUES (?, ?, ?)", self._plugin, key, text := json.dumps(value))
        self._lent[key] = value, text

    def __delitem__(self, key: str) -> None:
        self._lent.pop(key, None)
        if not self._run("DELETE FROM plugin_state WHERE plugin = ? AND key = ? RETURNING key", self._plugin, key):
            raise KeyError(key)

    def __iter__(self) -> Iterator[str]:
        return (key for [key] in self._run("SELECT key FROM plugin_state WHERE plugin = ? ORDER BY key", self._plugin))

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def save(self) -> None:
        for key, (value, text) in list(self._lent.items()):
            if json.dumps(value) != text:
                self[key] = value
