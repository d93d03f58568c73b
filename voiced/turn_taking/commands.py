"""The commands that the floor gives, and the session carries out."""

from dataclasses import dataclass
from enum import Enum, IntEnum, StrEnum, auto
from typing import Literal

from voiced.language import Language


class Engagement(IntEnum):
    """Why the room should be quiet."""

    NONE = 0
    UNASKED = 1
    """voiced is making a sound by itself, or hearing talk that may not be for it."""
    ASKED = 2
    """The user has called on it."""


class State(StrEnum):
    """What voiced is doing, as the user is shown it."""

    IDLE = "idle"
    LISTENING = "listening"
    THINKING = "thinking"
    SPEAKING = "speaking"
    RINGING = "ringing"
    DICTATING = "dictating"
    MUTED = "muted"

    @property
    def is_in_conversation(self) -> bool:
        return self in (State.LISTENING, State.THINKING, State.SPEAKING)


class Talker(Enum):
    """Whose talk an utterance is taken to be."""

    CALLING = auto()
    """They used the wake phrase or the hotkey, and are now the caller."""
    CALLER = auto()
    """Known by their voice."""
    UNNAMED = auto()
    """It counts only if it is the caller's."""
    ANYONE = auto()
    """In open mode, all talk counts."""
    OVERHEARD = auto()
    """Anyone's, over a sound that voiced began by itself."""


@dataclass(frozen=True)
class TurnRequest:
    """What a reply is to answer or say, and how."""

    id: int
    text: str
    language: Language
    aloud: bool
    """Whether the reply is spoken."""
    asked_at: float
    """When the last word was said, or the text was sent."""
    transcribed_at: float | None = None
    """None for a turn that was not spoken."""
    verbatim: bool = False
    """`text` is the reply itself, and no model is asked."""
    tickets: tuple[int, ...] = ()
    transcript: str = ""
    """The spoken part of `text`."""


@dataclass(frozen=True)
class StartRecording:
    """Keep what is heard from now on, and the moment before. Forget any earlier recording."""


@dataclass(frozen=True)
class DropRecording:
    """Drop the recording."""


@dataclass(frozen=True)
class Skip:
    """Drop the start of the recording."""

    seconds: float


@dataclass(frozen=True)
class CheckWake:
    check: int
    or_caller: bool = False
    """The caller's voice will do in place of the phrase."""


@dataclass(frozen=True)
class Follow:
    """The recording is meant for us, so the transcriber may have it."""

    talker: Talker
    woken: bool = False


@dataclass(frozen=True)
class Transcribe:
    take: int


@dataclass(frozen=True)
class Abandon:
    """The voice went on, so the transcript that was asked for is not wanted."""


@dataclass(frozen=True)
class Prepare:
    """Work on a reply, with no sound, event or history until it is committed."""

    turn: TurnRequest


@dataclass(frozen=True)
class Commit:
    """Let a prepared reply sound, and run its tools."""

    turn: int


@dataclass(frozen=True)
class Pause:
    turn: int


@dataclass(frozen=True)
class Resume:
    turn: int


@dataclass(frozen=True)
class Answer:
    """Give a reply the answer to its question. `text` is None if the user gave none."""

    turn: int
    text: str | None
    spoken: bool = False
    tickets: tuple[int, ...] = ()
    """The tickets of the typed answer, which the reply now settles too."""


@dataclass(frozen=True)
class ShowQuestion:
    """A client agreed to a question that it has not seen. Send it the question in place of a reply."""

    turn: int
    ticket: int


@dataclass(frozen=True)
class Finish:
    """A reply ran to its end. History keeps all of it."""

    turn: int


@dataclass(frozen=True)
class Interrupt:
    """End a reply. History keeps the request and the words that were heard."""

    turn: int


@dataclass(frozen=True)
class Postpone:
    """End an announcement that was cut short. Its tickets come back on a later turn."""

    turn: int


@dataclass(frozen=True)
class Withdraw:
    """End a reply and leave no history: its request was only a draft, or is part of the next."""

    turn: int


@dataclass(frozen=True)
class Chime:
    kind: Literal["listening", "not_understood"]


@dataclass(frozen=True)
class Duck:
    """Hold the bell for a moment, so that the user can be heard."""


@dataclass(frozen=True)
class StopRinging:
    """The user has dealt with the alarm."""


@dataclass(frozen=True)
class StopDictating:
    finish: bool
    """Whether the words that have not been written yet should be."""


@dataclass(frozen=True)
class Show:
    """Publish the new state."""

    state: State


ListenerCommand = StartRecording | DropRecording | Skip | CheckWake | Follow | Transcribe | Abandon
ReplyCommand = Prepare | Commit | Pause | Resume | Answer | ShowQuestion | Finish | Interrupt | Postpone | Withdraw
Command = ListenerCommand | ReplyCommand | Duck | StopRinging | StopDictating | Chime | Show
