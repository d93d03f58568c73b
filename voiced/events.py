"""What the daemon tells its clients. Only committed turns, and only speech addressed to it, appear here."""

from dataclasses import asdict, dataclass
from typing import Any, ClassVar


@dataclass(frozen=True)
class Event:
    type: ClassVar[str]

    def to_json(self) -> dict[str, Any]:
        return {"type": self.type, **asdict(self)}


@dataclass(frozen=True)
class StateChanged(Event):
    type = "state"
    state: str


@dataclass(frozen=True)
class Woke(Event):
    type = "wake"


@dataclass(frozen=True)
class UserMessage(Event):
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


@dataclass(frozen=True)
class Failed(Event):
    type = "error"
    message: str
