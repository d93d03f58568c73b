"""What a plugin can ask of the assistant itself."""

from collections.abc import AsyncGenerator, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from voiced.common.screen_lock import screen_is_locked
from voiced.errors import VoicedError

NO_DAEMON = "That only works while voiced is running. Start it with `voiced run`."


@dataclass(frozen=True)
class Excerpt:
    """The words of a text that come nearest to answering a question."""

    words: str
    start: int
    """Where in the text they begin."""
    sureness: float
    """The log odds that they do answer it, from about -15 to 15."""


@dataclass(frozen=True)
class PastTurn:
    """A request that the user made, and its reply, as the history keeps them."""

    at: datetime
    request: str
    reply: str
    tools: tuple[str, ...]
    """The names of those that were called."""


@dataclass(frozen=True)
class SpokenLine:
    """A sentence of a recording, or part of a long one."""

    at: datetime
    seconds: float
    source: Literal["microphone", "computer"]
    text: str
    """Empty where something was said that could not be transcribed."""


@dataclass(frozen=True)
class WritingModel:
    """The model that `ask_model` would ask now."""

    name: str
    local: bool
    context_tokens: int
    """The text may fill half of them."""


class Controls:
    """`context.assistant`, from any thread. Without a daemon, those that need one raise `VoicedError`."""

    @property
    def skills(self) -> dict[str, str]:
        """A line about each plugin that has tools."""
        return {}

    @property
    def examples(self) -> dict[str, str]:
        """For each plugin that is set up, something that the user could say to it, in the turn's language."""
        raise VoicedError(NO_DAEMON)

    def start_over(self) -> None:
        """Begin a new conversation."""
        raise VoicedError(NO_DAEMON)

    def mute(self) -> None:
        """Mute as `voiced mute` does, once the reply under way is over."""
        raise VoicedError(NO_DAEMON)

    async def unmute(self) -> None:
        raise VoicedError(NO_DAEMON)

    @property
    def state(self) -> str:
        """As `voiced status` gives it, such as "idle" or "muted"."""
        raise VoicedError(NO_DAEMON)

    async def listen(self) -> None:
        """Start a turn or end the one under way, as `voiced listen` does."""
        raise VoicedError(NO_DAEMON)

    def quit(self) -> None:
        """End the daemon. The service starts again at the next login."""
        raise VoicedError(NO_DAEMON)

    @property
    def voice(self) -> str:
        """A Piper voice's name, or an ElevenLabs voice's id."""
        raise VoicedError(NO_DAEMON)

    @property
    def voices(self) -> dict[str, str]:
        """The Piper voices of the turn's language, by what the user may call them. Empty for another synthesiser."""
        raise VoicedError(NO_DAEMON)

    async def set_voice(self, name: str) -> None:
        """Use this voice until a restart or a reload. If it cannot be loaded, the old one stays."""
        raise VoicedError(NO_DAEMON)

    def set_pace(self, pace: float) -> None:
        """Speak at this multiple of the configured speed, from 0.5 to 2, until a restart or a reload."""
        raise VoicedError(NO_DAEMON)

    async def synthesize(self, texts: Sequence[str], voice: str | None = None) -> list[bytes]:
        """A WAV file for each text, with nothing played. It gives way to the conversation."""
        raise VoicedError(NO_DAEMON)

    @property
    def remote_services(self) -> list[str]:
        """The models and the voice that are not on this machine. A tool's result may reach any of them."""
        return []

    async def is_locked(self) -> bool:
        """Whether the screen is locked."""
        return await screen_is_locked()

    async def likeness(self, text: str, others: Sequence[str]) -> list[float]:
        """How near in meaning each of the others is to the text, from about 0 to 1. Nothing leaves the machine."""
        raise VoicedError(NO_DAEMON)

    async def find_answer(self, question: str, texts: Sequence[str]) -> list[Excerpt]:
        """For each short text, the words that answer the question best. Nothing leaves the machine."""
        raise VoicedError(NO_DAEMON)

    async def relevance(self, question: str, texts: Sequence[str]) -> list[float]:
        """The log odds that each short text answers the question. It is several times as quick as `find_answer`."""
        raise VoicedError(NO_DAEMON)

    async def past_turns(self, before: datetime | None = None, count: int = 500) -> list[PastTurn]:
        """The latest stored turns, of any conversation, the oldest first."""
        return []

    async def can_see(self) -> bool:
        """Whether `ask_model` may be given an image."""
        return False

    async def writing_model(self) -> WritingModel | None:
        """None if `ask_model` would refuse."""
        raise VoicedError(NO_DAEMON)

    async def ask_model(self, instruction: str, text: str, image: bytes | None = None) -> str:
        """Have the model follow an instruction on a text and a PNG image, with no tools and no history."""
        raise VoicedError(NO_DAEMON)

    async def ring(self, text: str, offers: Sequence[str] = (), private: bool = True) -> None:
        """Sound an alarm at once, and say why. Returns when the user has stopped it. Cancelling stops it too.

        `offers` are requests besides "Stop" that a notification may show as buttons, such as "Snooze".
        While the screen is locked the bell still sounds, but a `private` text waits.
        """
        raise VoicedError(NO_DAEMON)

    async def submit(self, text: str) -> None:
        """Make a request as if the user had typed it, as for a button. Not for a tool, which it would wait for."""
        raise VoicedError(NO_DAEMON)

    async def start_typing(self) -> None:
        """Start typing what the user says, as `voiced dictate` does."""
        raise VoicedError(NO_DAEMON)

    async def stop_typing(self) -> None:
        """End that, once the words so far have been typed."""
        raise VoicedError(NO_DAEMON)

    async def dictation(self) -> AsyncGenerator[str, None]:
        """Start taking down speech in place of answering it. Each piece comes at a pause, until the user ends it."""
        raise VoicedError(NO_DAEMON)

    async def start_recording(self) -> AsyncGenerator[SpokenLine, None]:
        """Start taking down all that the microphone hears and the computer plays. Get the user's yes first.

        The lines come in order, up to half a minute late. What is said to voiced or by it is left out, and no sound is
        kept. Closing the generator ends the recording.
        """
        raise VoicedError(NO_DAEMON)

    async def stop_recording(self) -> None:
        """End that. Its generator gives the words so far, and then ends."""
        raise VoicedError(NO_DAEMON)

    @property
    def is_recording(self) -> bool:
        return False

    @property
    def hears_the_computer(self) -> bool:
        """Whether a recording has what the computer plays, which takes PulseAudio or PipeWire."""
        return False

    @property
    def remote_transcriber(self) -> str:
        """The transcriber's name, if sound goes to another machine for it."""
        return ""
