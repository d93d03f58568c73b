"""The plugins in use. Each loads by itself, so that a broken one is named and the rest still work."""

import asyncio
import logging
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from voiced.common.threads import LoopThread
from voiced.config import Config
from voiced.errors import ConfigError, VoicedError, nearest
from voiced.masking import vouched
from voiced.plugins import builtin
from voiced.plugins.hooks import Hooks
from voiced.plugins.plugin import CLOSING_SECONDS, Plugin, Services
from voiced.plugins.sources import Source, discover, warn_of_strays
from voiced.routines.faults import faults
from voiced.routines.tool import RoutineTool
from voiced.tools.builtin import builtin_requests
from voiced.tools.tool import ToolSpec

log = logging.getLogger(__name__)

Factory = Callable[[Config], Any]
PROGRAMS_OWN = "agent"
"""The name under which a program's own tools are kept, as if they were a plugin's."""
CONNECT_SECONDS = 10
"""How long the first turn waits for MCP servers."""


class Plugins:
    """Loads and reloads the plugins, and gathers their tools, hooks and backends."""

    def __init__(
        self,
        config: Config,
        sources: Iterable[Source] | None,
        project: Path | None,
        services: Services,
    ) -> None:
        """Blocks while they load. With no sources, it finds what the user has installed.

        `project` is a plugin under development.
        """
        self._config, self._project, self._services = config, project, services
        self.generation = 0
        """It goes up whenever a plugin is replaced."""
        self.all: dict[str, Plugin] = {}
        self.disabled: list[Source] = []
        self.tools: dict[str, tuple[ToolSpec, Plugin]] = {}
        self._connecting: list[asyncio.Future[None]] | None = None
        for name, table in (config.plugins.model_extra or {}).items():
            services.masker.withhold(name, table)  # Until the plugin's schema has vouched for it.
        if sources is None:
            warn_of_strays(config, sources := discover(config, project))
        for source in [Source("voiced", lambda: builtin), *sources]:
            if source.name in self.all or source.name == PROGRAMS_OWN:  # Or one would silently replace the other.
                source = replace(source, name=f"{source.name}_{len(self.all)}")
            if source.name in config.plugins.disable and self.all:
                self.disabled.append(source)
            else:
                self._admit(self._loaded(source))
        self.hooks = Hooks(self.all.values(), config.plugins.order, config.plugins.timeout_seconds)

    @property
    def working(self) -> list[Plugin]:
        return [plugin for plugin in self.all.values() if not plugin.error]

    @property
    def errors(self) -> list[str]:
        """A message for each plugin that could not be loaded."""
        return [f"The plugin {plugin.name}: {plugin.error}" for plugin in self.all.values() if plugin.error]

    @property
    def shown_settings(self) -> dict[str, Any]:
        """Each `[plugins.NAME]`, with every value masked that the plugin's schema has not found to be plain."""
        checked = {name: plugin.checked_settings for name, plugin in self.all.items()}
        tables = self._config.plugins.model_extra or {}
        return {name: vouched(table, checked.get(name)) for name, table in tables.items()}

    def routine_faults(self, plugin: Plugin) -> list[str]:
        """The mistakes in a user's plugin's routines. An MCP server's tools count once it has been connected."""
        tools = {name: spec for name, (spec, _) in self.tools.items()}
        routine_tools = [spec.tool for spec in plugin.specs if isinstance(spec.tool, RoutineTool)]
        unsure = plugin.error or plugin.gives_way or (self._config.mcp and self._connecting is None)
        return (
            []
            if unsure
            else [fault for routine_tool in routine_tools for fault in faults(routine_tool, tools, optional_too=True)]
        )

    def add_tools(self, tools: Sequence[object]) -> None:
        """Add a program's own tools. A mistake in one is raised, as the program can handle it."""
        plugin = self._new(Source(PROGRAMS_OWN, object), LoopThread(borrowed=True))
        plugin.offer([ToolSpec.of(given) for given in tools])
        if clash := self._clash(plugin):
            raise VoicedError(clash)
        self._admit(plugin)

    def set_builtin_tools(self, name: str, tools: Sequence[object]) -> None:
        """Offer built-in tools under this plugin name, in place of any earlier ones. An empty list removes them."""
        self.all.pop(name, None)
        if tools:
            self.all[name] = plugin = self._new(Source(name, object), LoopThread(borrowed=True))
            plugin.offer([ToolSpec.of(given, builtin_requests(*self._config.listen.languages)) for given in tools])
        self._gather_tools()

    def factories(self, hook: str) -> dict[str, Factory]:
        return {name: factory for plugin in self.working for name, factory in plugin.backends.get(hook, {}).items()}

    def factory(self, hook: str, key: str, name: str) -> Factory:
        """The factory that the setting `key` names."""
        found = self.factories(hook)
        if name not in found:
            raise ConfigError(f'{key}: no plugin offers "{name}". Did you mean "{nearest(name, found)}"?')
        return found[name]

    async def connect(self) -> None:
        """Start the MCP servers, and wait for each one's first answer or failure."""
        if self._connecting is None:
            self._connecting = [self._connect_server(name) for name in self._config.mcp]
        if waiting := [first for first in self._connecting if not first.done()]:
            await asyncio.wait(waiting, timeout=CONNECT_SECONDS)
            self._connecting = []

    async def reload(self, changed: Sequence[Path]) -> list[str]:
        """Says what happened to each plugin that these files belong to. One that is now broken stays as it was."""
        sources, notes = {source.name: source for source in discover(self._config, self._project)}, []
        for name in dict.fromkeys([*self.all, *sources]):
            old, source = self.all.get(name), sources.get(name)
            paths = [known.path for known in (source, old and old.source) if known and known.path]
            if name in ("voiced", *self._config.plugins.disable) or not any(
                f.is_relative_to(p) for f in changed for p in paths
            ):
                continue
            new = await asyncio.to_thread(self._loaded, source) if source else None
            if new and new.error and old and not old.error:
                old.note_fault("reloading", new.error)
                notes.append(f"Kept the last working {name}.")
                continue
            await self._replace(name, old, new)
            notes.append(f"Removed {name}." if not new else f"Left out {name}." if new.error else f"Loaded {name}.")
        return notes

    def report(self) -> list[dict[str, Any]]:
        rows = [
            {
                "name": plugin.name,
                "version": plugin.source.version,
                "health": "faulty" if (unmet := self.routine_faults(plugin)) else plugin.health,
                "tools": [spec.name for spec in plugin.specs if not plugin.error],
                "parameters": {spec.name: spec.signature.brief_schema for spec in plugin.specs if not plugin.error},
                "hooks": sorted(plugin.hooks),
                "commands": [] if plugin.error else list(plugin.commands),
                "faults": plugin.faults + len(unmet),
                "error": plugin.error or plugin.last_fault or " ".join(unmet) or None,
            }
            for plugin in list(self.all.values())[1:]
            if not plugin.thread.borrowed
        ]
        blank = {
            "health": "disabled",
            "tools": [],
            "parameters": {},
            "hooks": [],
            "commands": [],
            "faults": 0,
            "error": None,
        }
        return rows + [{"name": source.name, "version": source.version, **blank} for source in self.disabled]

    def close(self) -> None:
        """Deliver the last events, and stop the plugins' threads. Blocks briefly."""
        self.hooks.event_queue.drain(CLOSING_SECONDS)
        self.hooks.event_queue.send(None)
        for plugin in self.all.values():
            plugin.thread.close(CLOSING_SECONDS)

    def _new(self, source: Source, thread: LoopThread | None = None) -> Plugin:
        return Plugin(source, (self._config.plugins.model_extra or {}).get(source.name, {}), self._services, thread)

    def _loaded(self, source: Source) -> Plugin:
        plugin = self._new(source)
        plugin.load()
        if not plugin.error and (clash := self._clash(plugin)):
            plugin.drop(clash)
        return plugin

    def _clash(self, plugin: Plugin) -> str:
        rivals = {name: owner for name, (_, owner) in self.tools.items() if owner.gives_way == plugin.gives_way}
        owners = {name: owner.name for name, owner in rivals.items() if owner.name != plugin.name}
        for spec in plugin.specs:
            taken = self.tools.get(spec.name)
            if (
                taken
                and taken[1].name != plugin.name
                and isinstance(spec.tool, RoutineTool) != isinstance(taken[0].tool, RoutineTool)
            ):
                return f"{spec.name} names both a routine and a tool, one of them from {taken[1].name}. Rename one."
            if spec.name in owners:
                return f"The tool {spec.name} is already offered by {owners[spec.name]}. Rename or disable one."
            owners[spec.name] = plugin.name
        return ""

    def _admit(self, plugin: Plugin) -> None:
        if plugin.error:
            log.warning("The plugin %s was left out. %s", plugin.name, plugin.error)
        self.all[plugin.name] = plugin
        self._gather_tools()

    def _gather_tools(self) -> None:
        tools: dict[str, tuple[ToolSpec, Plugin]] = {}
        for plugin in sorted(self.working, key=lambda plugin: plugin.gives_way):
            for spec in plugin.specs:
                tools.setdefault(spec.name, (spec, plugin))
        self.tools = tools

    async def _replace(self, name: str, old: Plugin | None, new: Plugin | None) -> None:
        if old:
            await self.hooks.stop(old)
        if new:
            self._admit(new)
        else:
            del self.all[name]
            self._gather_tools()
        self.hooks.load(self.all.values())
        self.generation += 1
        if old:
            old.thread.close()
        if new:
            await self.hooks.start(new)

    def _connect_server(self, name: str) -> asyncio.Future[None]:
        """Connect an MCP server, as a plugin whose tools come and go. The future is its first answer or failure."""
        loop = asyncio.get_running_loop()
        plugin, first = self._new(Source(f"mcp.{name}", object)), loop.create_future()

        def changed(specs: list[ToolSpec] | None, fault: str) -> None:
            plugin.connecting = False
            plugin.specs = plugin.specs if specs is None else specs
            if fault := fault or self._clash(plugin):
                plugin.note_fault("connecting", fault)
            else:
                plugin.last_fault = ""
            self._gather_tools()
            if not first.done():
                first.set_result(None)

        async def keep() -> None:
            from voiced.tools.mcp import Connection

            await Connection(
                name, self._config.mcp[name], lambda *news: loop.call_soon_threadsafe(changed, *news)
            ).keep()

        plugin.connecting = True
        self._admit(plugin)
        plugin.thread.start(keep())
        return first
