"""The parts of an agent that last from turn to turn: its profile, models, tools, hooks and history."""

from dataclasses import dataclass, field, replace
from typing import Any, Self

from pydantic import BaseModel

from voiced.agent.history import History
from voiced.agent.toolbox import Toolbox, Tools
from voiced.common.event_bus import Publish
from voiced.common.screen_lock import ScreenLock
from voiced.config.schema import Profile
from voiced.llm.fallback import ModelFallback
from voiced.llm.prompt import Situation, system_prompt
from voiced.masking import Masker
from voiced.plugins.hooks import Hooks
from voiced.store.traces import Traces


@dataclass(frozen=True, eq=False)
class AgentCore:
    """All that a turn needs to answer. The public `Agent` wraps one of these."""

    profile: Profile
    system_prompt: str
    models: ModelFallback
    toolbox: Toolbox
    hooks: Hooks
    history: History
    traces: Traces
    publish: Publish
    masker: Masker
    reply_shape: type[BaseModel] | None = None
    """The form that a reply must have. One that does not fit goes back to the model."""
    reply_schema: dict[str, Any] | None = None
    """The JSON Schema that the model's server is asked to enforce."""
    delegated_by: tuple[str, ...] = ()
    """The ids of the agents that delegated the work to this one, the earliest first."""
    stops_at_a_no: bool = False
    """Whether a call that the user or a plugin refuses ends the turn, and is not put to the model."""

    one_request_at_a_time: bool = False
    """The process ends with each request, so a question that it asks is kept for the next."""
    situation: Situation | None = None
    lock: ScreenLock = field(default_factory=ScreenLock)
    """Heeded in the user's conversation, and not by a program's agent or a job."""

    @property
    def spoken_name(self) -> str:
        """Empty unless the user has named it."""
        return "" if self.profile.name == Profile().name else self.profile.name

    @property
    def tools(self) -> Tools:
        return self.toolbox.tools

    def specialist(self, profile: Profile, models: ModelFallback) -> Self:
        """A copy with another profile and models, which shares this agent's conversation."""
        toolbox = self.toolbox.of(profile.tools)
        return replace(self, profile=profile, system_prompt=system_prompt(profile), models=models, toolbox=toolbox)
