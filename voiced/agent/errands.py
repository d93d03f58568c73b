"""Runs and undoes the errands that plugins hold, outside any turn."""

import asyncio
from collections.abc import Coroutine
from dataclasses import replace
from typing import Any, TypeVar

from voiced import events
from voiced.agent.agreement import target_of
from voiced.agent.core import AgentCore
from voiced.agent.history import History
from voiced.agent.recent import MOST_CHANGES, Change
from voiced.agent.tool_calls import ToolCalls
from voiced.agent.turn_io import TurnIO, User
from voiced.agent.undo import reverse
from voiced.backends import ToolCall
from voiced.errors import VoicedError
from voiced.language import current, load, say, speaking
from voiced.tools.errands import Errand

T = TypeVar("T")


class ErrandRunner:
    """Its methods may be called from any thread."""

    def __init__(self, agent: AgentCore, loop: asyncio.AbstractEventLoop | None) -> None:
        """`loop` is the daemon's."""
        self._agent, self._loop = agent, loop

    async def run(self, errand: Errand) -> Errand:
        with speaking(load(errand.language)):
            return await self._on_the_loop(self._run(errand))

    async def undo(self, errand: Errand) -> str:
        with speaking(load(errand.language)):
            spec, plugin = self._agent.tools.get(errand.tool) or (None, None)
            if not (spec and plugin and spec.tool.undo and errand.change):
                raise VoicedError(say("nothing-to-undo"))
            return await self._on_the_loop(reverse(spec, plugin, Change(**errand.change)))

    async def _run(self, errand: Errand) -> Errand:
        agent = replace(self._agent, history=History())
        if errand.tool in agent.tools and await target_of(agent, errand.tool, errand.arguments) != errand.target:
            raise VoicedError(say("needs-another-yes"))
        io = TurnIO((lambda _: None) if errand.now else self._publish, User(), "")
        io.commit()
        io.questions.prepare(errand.answers)
        async with asyncio.timeout(None) as limit:  # The tool has its own.
            calls = ToolCalls(agent, io, limit, None)
            try:
                [entry] = await calls.run([ToolCall(errand.tool, errand.arguments)], by_model=False)
            finally:
                calls.close()
        if entry.error:
            raise VoicedError(say("needs-another-yes") if entry.declined else entry.error)
        is_silent = entry.value is None or io.timeline.ephemeral
        result = say("done") if is_silent else calls.cut(current().sayable.sayable(entry.value))
        change = next((one.model_dump() for one in agent.history.recent.changes if one.undoable), None)
        if not errand.now:
            changes = [*self._agent.history.recent.changes, *agent.history.recent.changes]
            self._agent.history.remember(changes=changes[-MOST_CHANGES:])
        return errand.model_copy(update={"result": result, "change": change})

    def _publish(self, event: events.Event) -> None:
        if self._loop and isinstance(event, events.ToolStarted | events.ToolEnded):
            self._agent.publish(event)

    async def _on_the_loop(self, work: Coroutine[Any, Any, T]) -> T:
        return await (asyncio.wrap_future(asyncio.run_coroutine_threadsafe(work, self._loop)) if self._loop else work)
