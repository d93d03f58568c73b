"""One stretch of talk, pauses included, and what its words mean for the floor."""

from dataclasses import dataclass, field
from enum import Enum, auto

from voiced.backends import Transcript
from voiced.turn_taking import rules
from voiced.turn_taking.commands import TurnRequest
from voiced.turn_taking.merging import TypedText


class Addressing(Enum):
    """Whether an utterance is meant for voiced."""

    UNDECIDED = auto()
    """Waiting for the wake detector."""
    ADDRESSED = auto()
    IGNORED = auto()


class Meaning(Enum):
    """What an utterance's words ask of the floor. `NAME` is the wake phrase alone."""

    NOTHING = auto()
    """Noise, or a listener's "mm-hm": whatever was going on goes on."""
    NAME = auto()
    STOP = auto()
    ANSWER = auto()
    REQUEST = auto()


@dataclass
class Utterance:
    """What the floor knows of the talk under way."""

    started: float
    addressing: Addressing
    take: int
    """The current take's number. It changes when the user speaks again, so that an earlier transcript is dropped."""
    woken: bool = False
    """The wake detector heard the phrase at its start."""
    invited: bool = False
    """It follows the phrase alone, or the hotkey."""
    overheard: bool = False
    """Nobody invited it. Without the wake phrase it can only stop a sound, snooze an alarm or answer a question."""
    may_follow_up: bool = False
    """In a crowd: it needs no wake phrase if it is the caller's."""
    gap: float = rules.TALK_GAP
    """The silence that ends it, if it is ignored."""
    quiet_since: float | None = None
    closed: bool = False
    """Ended by the hotkey or by its length, whatever the voice does next."""
    held: bool = False
    """The caller has paused, and the voice that goes on is someone else's."""

    asked: bool = False
    """This take has gone to the wake detector or, once addressed, to the transcriber."""
    check: int | None = None
    """The wake check that is under way."""
    opening_checked: bool = False
    onsets: list[float] = field(default_factory=list)
    """When a nearer voice began in it. The wake phrase is looked for at each in turn."""
    transcript: Transcript | None = None
    transcribed_at: float = 0

    earlier: TurnRequest | None = None
    """A request that this one adds to."""
    typed_texts: list[TypedText] = field(default_factory=list)

    @property
    def text(self) -> str:
        return self.transcript.text if self.transcript else ""

    def with_earlier(self, request: str) -> str:
        return f"{self.earlier.transcript if self.earlier else ''} {request}".strip()

    def go_on(self, take: int) -> None:
        self.take, self.quiet_since, self.asked, self.transcript = take, None, False, None
        self.held = False

    def close(self, now: float) -> None:
        self.closed = True
        if self.quiet_since is None:
            self.quiet_since = now
