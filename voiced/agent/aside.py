"""A turn that is no part of the conversation: it has a prompt and tools of its own, and leaves no history."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from pydantic import BaseModel, ValidationError

from voiced import events
from voiced.agent.actor import Actor
from voiced.agent.exchange import Exchange, User
from voiced.agent.models.roster import Roster
from voiced.agent.prompt import Catalogue
from voiced.agent.timeline import Timeline
from voiced.plugins.hooks import Hooks
from voiced.plugins.plugin import GUARDS, Plugin
from voiced.response import Response
from voiced.tools.signature import mistakes
from voiced.tools.tool import Skill

Tools = Mapping[str, tuple[Skill, Plugin]]


class Audience(Protocol):
    """Whoever is following the work."""

    def tell(self, line: str) -> None: ...

    async def ask(self, question: str, confirming: events.ConfirmationAsked | None = None) -> str | None: ...


class Nobody:
    def tell(self, line: str) -> None:
        pass

    async def ask(self, question: str, confirming: events.ConfirmationAsked | None = None) -> str | None:
        return None


@dataclass(frozen=True)
class Brief:
    prompt: str = ""
    tools: Tools = field(default_factory=dict)
    shape: type[BaseModel] | None = None
    """What the reply must fit."""
    hooks: Sequence[str] = ()
    """Those that run besides the guards, which always do."""
    settings: Mapping[str, Any] = field(default_factory=dict)
    """Where its profile differs from the actor's."""
    stops_at_a_no: bool = True


class Aside(Actor):
    def __init__(self, actor: Actor, models: Roster, brief: Brief) -> None:
        super().__init__(actor.plugins, models, profile=actor.profile.model_copy(update=brief.settings))
        self.stops_at_a_no = brief.stops_at_a_no
        self.answer: BaseModel | None = None
        self.objection = ""
        self._actor, self._brief = actor, brief
        self.system_prompt = brief.prompt
        self.reply_schema = brief.shape.model_json_schema() if brief.shape else None
        self._tools, self._matcher = dict(brief.tools), None
        self._catalogue = Catalogue([skill for skill, _ in brief.tools.values()])

    @property
    def hooks(self) -> Hooks:
        return self.plugins.hooks.only(*GUARDS, *self._brief.hooks)

    def publish(self, event: events.Event) -> None:
        if isinstance(event, events.ToolStarted | events.ToolEnded):
            self._actor.publish(event)

    async def objections(self, response: Response) -> list[str]:
        try:
            self.answer = self._brief.shape.model_validate_json(response.text) if self._brief.shape else None
        except ValidationError as error:
            self.objection = f"{mistakes(error)}."
            return [self.objection]
        return []

    def _refresh(self) -> None:
        """Its tools are fixed."""


class Backstage(Exchange):
    """The reply goes to nobody. Only its tools' words and questions reach the audience."""

    def __init__(self, aside: Aside, audience: Audience, text: str, timeline: Timeline) -> None:
        super().__init__(aside, _Unread(audience), text)
        self._audience, self.timeline = audience, timeline
        self.commit()

    async def ask(self, question: str, confirming: events.ConfirmationAsked | None = None) -> str | None:
        return await self._audience.ask(question, confirming)


@dataclass(frozen=True)
class _Unread(User):
    audience: Audience

    def tell(self, line: str) -> None:
        self.audience.tell(line)
