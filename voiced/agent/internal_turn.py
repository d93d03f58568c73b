"""A turn that a routine, a task or the router takes. It has a prompt and tools of its own, and leaves no history."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from pydantic import BaseModel

from voiced import events
from voiced.agent.audience import Audience
from voiced.agent.core import AgentCore
from voiced.agent.history import History
from voiced.agent.timeline import Timeline
from voiced.agent.tool_calls import Precedents
from voiced.agent.toolbox import Tools
from voiced.agent.turn import Turn
from voiced.agent.turn_io import TurnIO, User
from voiced.common.screen_lock import ScreenLock
from voiced.llm.fallback import ModelFallback
from voiced.plugins.plugin import GUARDS


@dataclass(frozen=True)
class Role:
    """How an agent differs from its usual self for one internal turn."""

    prompt: str = ""
    tools: Tools = field(default_factory=dict)
    shape: type[BaseModel] | None = None
    """The pydantic model that the reply must fit."""
    hooks: Sequence[str] = ()
    """The names of the hooks to run. The guard hooks always run."""
    settings: Mapping[str, Any] = field(default_factory=dict)
    """Overrides for the agent's profile."""


def in_role(agent: AgentCore, models: ModelFallback, role: Role) -> AgentCore:
    """A copy of the agent for an internal turn. It publishes only its tools' events."""

    def publish(event: events.Event) -> None:
        if isinstance(event, events.ToolStarted | events.ToolEnded):
            agent.publish(event)

    return replace(
        agent,
        profile=agent.profile.model_copy(update=role.settings),
        system_prompt=role.prompt,
        models=models,
        toolbox=agent.toolbox.of(fixed=role.tools),
        hooks=agent.hooks.only(*GUARDS, *role.hooks),
        history=History(),
        publish=publish,
        reply_shape=role.shape,
        reply_schema=role.shape.model_json_schema() if role.shape else None,
        stops_at_a_no=True,
        situation=None,
        lock=ScreenLock(),
    )


async def internal_turn(
    agent: AgentCore, text: str, audience: Audience, timeline: Timeline, precedents: Precedents | None = None
) -> Turn:
    """Take the turn, and return it once it is over."""
    turn = Turn(agent, InternalIO(agent, audience, text, timeline), precedents=precedents)
    try:
        await turn.run()
    finally:
        turn.calls.close()
    return turn


class InternalIO(TurnIO):
    """An internal turn's I/O. The reply goes to nobody: only the tools' words and questions reach the audience."""

    def __init__(self, agent: AgentCore, audience: Audience, text: str, timeline: Timeline) -> None:
        super().__init__(agent.publish, _ToolLinesOnly(audience), text, timeline=timeline)
        self._audience = audience
        self.commit()

    async def ask(self, question: str, confirming: events.ConfirmationAsked | None = None) -> str | None:
        return await self._audience.ask(question, confirming)


@dataclass(frozen=True)
class _ToolLinesOnly(User):
    """Passes on what tools say, and discards the reply."""

    audience: Audience

    def tell(self, line: str) -> None:
        self.audience.tell(line)
