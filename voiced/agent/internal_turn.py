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
from voiced.llm.fallback import ModelFallback
from voiced.plugins.plugin import GUARDS


@dataclass(frozen=True)
class Role:
    """How an agent differs from its usual self for one internal turn."""

    prompt: str = ""
    tools: Tools = field(default_factory=dict)
    shape: type[BaseModel] | None = None
    """What the reply must fit."""
    hooks: Sequence[str] = ()
    """Those that run besides the guards, which always do."""
    settings: Mapping[str, Any] = field(default_factory=dict)
    """Keys of the profile."""


def in_role(agent: AgentCore, models: ModelFallback, role: Role) -> AgentCore:
    """The agent for an internal turn. Of its events, only its tools' are published."""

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
    """The reply goes to nobody. Only the tools' words and questions reach the audience."""

    def __init__(self, agent: AgentCore, audience: Audience, text: str, timeline: Timeline) -> None:
        super().__init__(agent.publish, _ToldOnly(audience), text, timeline=timeline)
        self._audience = audience
        self.commit()

    async def ask(self, question: str, confirming: events.ConfirmationAsked | None = None) -> str | None:
        return await self._audience.ask(question, confirming)


@dataclass(frozen=True)
class _ToldOnly(User):
    audience: Audience

    def tell(self, line: str) -> None:
        self.audience.tell(line)
