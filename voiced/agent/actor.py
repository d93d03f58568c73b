"""What lasts from turn to turn: the model, the tools, the history, and those who listen to events."""

import asyncio
import logging
from collections.abc import Callable
from fnmatch import fnmatchcase
from functools import partial
from typing import TYPE_CHECKING, Any

from voiced.agent.history import History
from voiced.agent.models.roster import Roster
from voiced.agent.prompt import Catalogue, system_prompt
from voiced.backends import ToolCall
from voiced.config.schema import Profile
from voiced.events import Event
from voiced.plugins.hooks import Hooks
from voiced.plugins.lane import in_thread
from voiced.plugins.manager import Plugins
from voiced.plugins.plugin import Plugin
from voiced.response import Response
from voiced.store.traces import Traces
from voiced.tools.tool import Skill

if TYPE_CHECKING:
    from voiced.agent.responder import Planner
    from voiced.tools.sentences import Matcher

log = logging.getLogger(__name__)

ALWAYS = ("agent", "voiced.background")
"""The plugins whose tools an agent has without naming them."""


class Actor:
    stops_at_a_no = False
    """Whether a call that the user or a plugin refuses ends the turn, and is not put to the model."""
    team: "Planner | None" = None
    """Those that it can hand a request to."""
    chain: tuple[str, ...] = ()
    """The agents that delegated to it, from the first."""

    def __init__(
        self,
        plugins: Plugins,
        models: Roster | None = None,
        history: History | None = None,
        profile: Profile | None = None,
    ) -> None:
        config = plugins.config
        self.plugins, self.profile = plugins, profile or config.agent
        self.models = models or Roster(plugins)
        self.system_prompt = system_prompt(self.profile)
        self.reply_schema: dict[str, Any] | None = None
        self.history = history or History()
        self.traces = Traces(plugins.database, config.trace, plugins.masker)
        self.subscribers: list[Callable[[Event], object]] = []
        self._known: object = None
        self._matcher: Matcher | None = None

    @property
    def hooks(self) -> Hooks:
        return self.plugins.hooks

    @property
    def tools(self) -> dict[str, tuple[Skill, Plugin]]:
        """Those that this agent may use."""
        self._refresh()
        return self._tools

    @property
    def catalogue(self) -> Catalogue:
        self._refresh()
        return self._catalogue

    async def match(self, text: str) -> ToolCall | None:
        """Off the loop, as it runs the plugins' readers."""
        self._refresh()
        return await asyncio.wrap_future(in_thread(partial(self._matcher.match, text))) if self._matcher else None

    async def objections(self, response: Response) -> list[str]:
        return await self.hooks.objections(response)

    def publish(self, event: Event) -> None:
        self.plugins.hooks.post.send(event)
        for subscriber in tuple(self.subscribers):
            try:
                subscriber(event)
            except Exception as error:
                log.warning("A handler of the %s event failed: %s", event.type, self.plugins.masker(repr(error)))

    async def close(self) -> None:
        await asyncio.gather(self.models.close(), asyncio.to_thread(self._close_stores))

    def _close_stores(self) -> None:
        self.plugins.close()
        self.plugins.database.close()

    def _refresh(self) -> None:
        """A reload or an MCP server replaces the plugins' tools."""
        if self._known is not (offered := self.plugins.tools):
            self._known = offered
            self._tools = {
                name: (skill, plugin)
                for name, (skill, plugin) in offered.items()
                if plugin.name in ALWAYS or any(fnmatchcase(name, pattern) for pattern in self.profile.tools)
            }
            self._matcher = None
            if sentences := [s for skill, p in self._tools.values() for s in p.sentences if s.skill is skill]:
                from voiced.tools.sentences import Matcher

                self._matcher = Matcher(sentences)
            self._catalogue = Catalogue([skill for skill, _ in self._tools.values()])
