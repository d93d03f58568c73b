"""What `Agent.on`, plugins and the control socket are told. Only what was addressed to us appears here."""

from dataclasses import asdict, dataclass
from typing import Any, ClassVar


@dataclass(frozen=True)
class Event:
    """The base of all events. `type` is its name in JSON."""

    type: ClassVar[str]

    def to_json(self) -> dict[str, Any]:
        return {"type": self.type, **asdict(self)}


@dataclass(frozen=True)
class StateChanged(Event):
    type = "state"
    state: str


@dataclass(frozen=True)
class MicrophoneChanged(Event):
    type = "microphone"
    name: str | None
    """None while it is closed."""
    fault: str | None
    """Why nothing can be heard."""


@dataclass(frozen=True)
class RecordingChanged(Event):
    """All talk is being taken down, as for a meeting's notes, or no longer is."""

    type = "recording"
    on: bool


@dataclass(frozen=True)
class Woke(Event):
    """The wake phrase was heard."""

    type = "wake"


@dataclass(frozen=True)
class PauseWanted(Event):
    """With `voice.other_programs = "pause"`: media players should pause for a turn or an alarm, or may go on."""

    type = "pause_wanted"
    on: bool


@dataclass(frozen=True)
class Ringing(Event):
    """An alarm has begun to ring. It is over when the state changes from `ringing`."""

    type = "ringing"
    text: str
    """What every alarm that is ringing is for."""
    offers: tuple[str, ...]
    """Requests besides "Stop" that fit it, such as "Snooze"."""


@dataclass(frozen=True)
class Hearing(Event):
    """The words so far, while the user talks. Each replaces the last, and an empty one ends them. Do not store them."""

    type = "hearing"
    text: str


@dataclass(frozen=True)
class Transcript(Event):
    """Speech as it was heard, before typed text joined it or a hook changed it."""

    type = "transcript"
    text: str


@dataclass(frozen=True)
class UserMessage(Event):
    """A request, or the answer to a question."""

    type = "user_message"
    text: str
    spoken: bool


@dataclass(frozen=True)
class ReplyDelta(Event):
    type = "reply_delta"
    text: str


@dataclass(frozen=True)
class Replied(Event):
    """A reply is over. If it was interrupted, `text` is the part that reached the user."""

    type = "reply"
    text: str
    interrupted: bool
    stages: dict[str, int]
    """Milliseconds from the user's last word to each stage that the turn reached."""
    unprompted: bool = False
    """It was an announcement."""
    ephemeral: bool = False
    """It may hold an ephemeral tool's result, such as the clipboard. Show it, but do not store it."""


@dataclass(frozen=True)
class Interrupted(Event):
    """The user cut a reply off. Its `Replied` follows."""

    type = "interruption"


@dataclass(frozen=True)
class ConfirmationAsked(Event):
    type = "tool_confirmation"
    id: str
    name: str
    arguments: dict[str, Any]
    question: str


@dataclass(frozen=True)
class ToolStarted(Event):
    type = "tool_start"
    id: str
    name: str
    arguments: dict[str, Any]


@dataclass(frozen=True)
class ToolEnded(Event):
    """Every call ends with one, even if it was refused and never started."""

    type = "tool_end"
    id: str
    name: str
    result: str | None
    error: str | None


@dataclass(frozen=True)
class RoutineProgress(Event):
    """A routine has begun a step, a repair or a correction, or has paused or ended."""

    type = "routine"
    id: str
    name: str
    status: str
    """`running`, `paused`, `done`, `failed` or `cancelled`."""
    step: int
    steps: int
    text: str
    """What it is doing, its result, or why it failed."""


@dataclass(frozen=True)
class AgentChanged(Event):
    """The rest of this reply is another agent's. Each reply begins as the default agent's."""

    type = "agent"
    id: str
    name: str


@dataclass(frozen=True)
class TaskChanged(Event):
    type = "task"
    id: int
    agent: str
    status: str
    """`queued`, `running`, `done`, `failed` or `cancelled`."""
    result: str
    """The task's result, or why it failed."""


@dataclass(frozen=True)
class Failed(Event):
    type = "error"
    message: str
