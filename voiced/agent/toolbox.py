"""The tools that one agent may use."""

import asyncio
from collections.abc import Mapping, Sequence
from fnmatch import fnmatchcase
from functools import partial
from typing import TYPE_CHECKING, Self

from voiced.agent.tool_selector import ToolSelector
from voiced.backends import ToolCall
from voiced.common.threads import in_thread
from voiced.plugins.manager import Plugins
from voiced.plugins.plugin import Plugin
from voiced.tools.tool import ToolSpec

if TYPE_CHECKING:
    from voiced.intents.sentences import Matcher

Tools = Mapping[str, tuple[ToolSpec, Plugin]]

ALWAYS = ("agent", "voiced.background")
"""The plugins whose tools an agent has without naming them."""


class Toolbox:
    """An agent's tools, with the means to match a request to one and to choose those that a model sees."""

    def __init__(self, plugins: Plugins, patterns: Sequence[str] = (), fixed: Tools | None = None) -> None:
        """It holds the plugins' tools whose names fit the patterns, as they come and go; or else the `fixed` ones."""
        self._plugins, self._patterns, self._fixed = plugins, patterns, fixed
        self._known: object = None
        self._matcher: Matcher | None = None

    def of(self, patterns: Sequence[str] = (), fixed: Tools | None = None) -> Self:
        """Another toolbox over the same plugins."""
        return type(self)(self._plugins, patterns, fixed)

    @property
    def tools(self) -> Tools:
        self._refresh()
        return self._tools

    @property
    def selector(self) -> ToolSelector:
        self._refresh()
        return self._selector

    async def connect(self) -> None:
        """Wait for the MCP servers' tools."""
        await self._plugins.connect()

    async def match(self, text: str) -> ToolCall | None:
        """The call that a request's words ask for. It runs on a thread, as plugins' slots may block."""
        self._refresh()
        return await asyncio.wrap_future(in_thread(partial(self._matcher.match, text))) if self._matcher else None

    def _refresh(self) -> None:
        if self._known is (offered := self._plugins.tools if self._fixed is None else self._fixed):
            return
        self._known, self._matcher = offered, None
        self._tools = {
            name: (spec, plugin)
            for name, (spec, plugin) in offered.items()
            if self._fixed or plugin.name in ALWAYS or any(fnmatchcase(name, one) for one in self._patterns)
        }
        self._selector = ToolSelector([spec for spec, _ in self._tools.values()])
        sentences = [one for spec, plugin in self._tools.values() for one in plugin.sentences if one.spec is spec]
        if sentences and not self._fixed:
            from voiced.intents.sentences import Matcher

            self._matcher = Matcher(sentences)
