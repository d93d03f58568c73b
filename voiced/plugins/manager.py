"""Loads plugins one at a time, so that a broken one is named and the rest still work."""

import logging
from collections.abc import Callable
from importlib.metadata import entry_points
from typing import Any

import pluggy

from voiced import hookspecs
from voiced.config import Config
from voiced.errors import VoicedError, nearest
from voiced.plugins import builtin

log = logging.getLogger(__name__)

Factory = Callable[[Config], Any]


class Plugins:
    def __init__(self) -> None:
        self._manager = pluggy.PluginManager("voiced")
        self._manager.add_hookspecs(hookspecs)
        self.add("voiced", lambda: builtin)
        for entry in entry_points(group="voiced"):
            self.add(entry.name, entry.load)

    def add(self, name: str, load: Callable[[], object]) -> None:
        plugin = None
        try:
            self._manager.register(plugin := load(), name)
            self._manager.check_pending()
        except (Exception, SystemExit) as error:
            if plugin and self._manager.is_registered(plugin):  # A failed `register` leaves its hooks behind.
                self._manager.unregister(plugin)
            log.warning("The plugin %s was left out: %r.", name, error)

    def factories(self, hook: str) -> dict[str, Factory]:
        found: dict[str, Factory] = {}
        for implementation in getattr(self._manager.hook, hook).get_hookimpls():
            try:
                found |= {name.lower(): factory for name, factory in implementation.function().items()}
            except (Exception, SystemExit) as error:
                self._manager.unregister(implementation.plugin)
                log.warning("The plugin %s was left out: %r.", implementation.plugin_name, error)
        return found

    def factory(self, hook: str, key: str, name: str) -> Factory:
        """The factory that the setting `key` names."""
        found = self.factories(hook)
        if name not in found:
            raise VoicedError(f'{key}: no plugin offers "{name}". Did you mean "{nearest(name, found)}"?')
        return found[name]
