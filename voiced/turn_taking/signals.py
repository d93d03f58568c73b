"""The signals that tell the floor what has happened."""

from dataclasses import dataclass

from voiced.backends import Transcript


@dataclass(frozen=True)
class SpeechStarted:
    """A voice began, or went on after a pause."""


@dataclass(frozen=True)
class NearerSpeech:
    """Someone has begun to talk over talk that is further away."""


@dataclass(frozen=True)
class SpeechPaused:
    """The voice has been quiet since `since`, which is only a few frames ago."""

    since: float


@dataclass(frozen=True)
class CallerPaused:
    """Since `since`, only other people have talked."""

    since: float


@dataclass(frozen=True)
class CallerWentOn:
    """After a `CallerPaused`."""


@dataclass(frozen=True)
class Crowded:
    """Others are talking nearby. For the rest of this conversation, talk must be shown to be the caller's."""


@dataclass(frozen=True)
class Stranger:
    """The talk under way is not the caller's, and has no wake phrase."""


@dataclass(frozen=True)
class WakeChecked:
    check: int
    heard: bool
    is_caller: bool = False


@dataclass(frozen=True)
class Transcribed:
    take: int
    heard: Transcript


@dataclass(frozen=True)
class Typed:
    text: str
    ticket: int
    """Comes back on the turn that answers this text."""
    saw_question: bool = True
    """The client that sent it was shown the question that is waiting, if one is."""
    language: str = ""
    """Its code, if it is known, as for a recording."""


@dataclass(frozen=True)
class Announce:
    """Say this in the next gap, and again if it is cut short before the user has heard or dismissed it."""

    text: str
    ticket: int
    once: bool = False
    """It gets one try, as its sender repeats it or would rather give up."""
    aloud: bool = True
    language: str = ""
    """Its code, if it is not the user's first language."""
    for_guest: bool = False
    """It is another program's question."""


@dataclass(frozen=True)
class Retract:
    """An announcement is no longer wanted."""

    ticket: int


@dataclass(frozen=True)
class Recording:
    """A meeting is being taken down, so talk after a reply is no follow-up."""

    on: bool


@dataclass(frozen=True)
class Working:
    """While it is on, there is work in the background that "cancel that" may mean."""

    on: bool


@dataclass(frozen=True)
class Pushed:
    """The hotkey: start a turn, or end the one under way."""


@dataclass(frozen=True)
class Hushed:
    """Stop whatever is being said."""


@dataclass(frozen=True)
class Muted:
    """While it is on, nothing is heard and nothing is said. Typing and alarms still work."""

    on: bool


@dataclass(frozen=True)
class Ringing:
    on: bool


@dataclass(frozen=True)
class Dictating:
    on: bool
    by_hotkey: bool = False
    """It cuts off the reply under way. A tool's own reply goes on."""


@dataclass(frozen=True)
class Dictated:
    """Words have been dictated."""


@dataclass(frozen=True)
class DraftMatched:
    """The draft's words are a whole request for a tool."""

    turn: int
    only_reads: bool = False


@dataclass(frozen=True)
class ReplySounded:
    turn: int


@dataclass(frozen=True)
class ReplyActed:
    """The reply is running a tool, so its request can no longer be taken back."""

    turn: int


@dataclass(frozen=True)
class QuestionBegan:
    turn: int
    yes_or_no: bool
    restartable: bool = False
    """Nothing has been changed yet, so the request can still be taken back."""


@dataclass(frozen=True)
class QuestionEnded:
    """The question has been asked to its end."""

    turn: int
    played: bool
    """All of it came out of the speaker."""


@dataclass(frozen=True)
class ReplyEnded:
    turn: int


@dataclass(frozen=True)
class Tick:
    """The floor's deadline has come."""


Signal = (
    SpeechStarted
    | NearerSpeech
    | SpeechPaused
    | CallerPaused
    | CallerWentOn
    | Crowded
    | Stranger
    | WakeChecked
    | Transcribed
    | Typed
    | Announce
    | Retract
    | Recording
    | Working
    | Pushed
    | Hushed
    | Muted
    | Ringing
    | Dictating
    | Dictated
    | DraftMatched
    | ReplySounded
    | ReplyActed
    | QuestionBegan
    | QuestionEnded
    | ReplyEnded
    | Tick
)
