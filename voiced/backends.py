"""What a transcriber, a synthesiser, a model and a wake detector do. Ours subclass these as a plugin's would.

Methods run on the conversation's loop: move blocking work to a thread. Raise `VoicedError` for a fault
that the user can fix.
"""

from abc import ABC, abstractmethod
from collections.abc import AsyncGenerator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Self

from voiced.common.samples import Samples


class Backend:
    """A part that is loaded before use and closed after it."""

    async def start(self) -> None:
        """Load and warm up. Called once, before any other method."""

    async def close(self) -> None:
        """Let go of connections."""


@dataclass(frozen=True)
class Word:
    """A word with its punctuation, and when it was said, in seconds from the start of the audio."""

    text: str
    start: float
    end: float


@dataclass(frozen=True)
class Transcript:
    """What a transcriber heard."""

    text: str
    language: str = ""
    """Its code, as in `listen.languages`. Empty if it is not known."""
    unfinished: bool = False
    """The speaker seems to have more to say, so a longer silence is needed to end their turn."""
    words: Sequence[Word] = field(default=(), compare=False)
    """The same text word by word, if the transcriber knows their times."""

    @classmethod
    def of(cls, heard: str | Self) -> Self:
        """A transcriber may give the words alone, and end them with "..." if they are unfinished."""
        if not isinstance(heard, str):
            return heard
        trails = heard.rstrip().endswith(("...", "…"))
        return cls(heard.rstrip().rstrip(".…") if trails else heard, unfinished=trails)


class Transcriber(Backend, ABC):
    """Turns speech into text."""

    local: bool = True
    """False if a call leaves the machine or costs money: it is then asked less eagerly."""

    @abstractmethod
    async def transcribe(self, audio: Samples) -> str | Transcript:
        """The words in 16 kHz audio; empty if there are none."""

    def follow(self) -> "LiveTranscript":
        """Begin an utterance. Override this to work while the user is still talking."""
        return LiveTranscript(self)

    async def voices(self, audio: Samples) -> Samples | None:
        """A vector for each 80 ms, such that one speaker's point the same way. None if it cannot tell voices apart."""
        return None


class LiveTranscript:
    """Transcribes one utterance as it is spoken. Each call is given all of its audio so far."""

    def __init__(self, transcriber: Transcriber) -> None:
        self._transcriber = transcriber

    def expect(self, names: Sequence[str]) -> None:
        """Take a hint: the user may say one of these, such as a list's or an application's name."""

    async def advance(self, audio: Samples) -> str | None:
        """The user is still talking: get ahead, and give the words so far if they are known.

        Calls do not overlap, but `text` may overlap one.
        """
        return None

    async def text(self, audio: Samples) -> str | Transcript:
        """The user has gone quiet, and may go on. Mark it `unfinished` if they seem to have more to say."""
        return await self._transcriber.transcribe(audio)


class WakeDetector(Backend, ABC):
    """Listens for the wake phrase."""

    local: bool = True
    """False if it asks a server. That gets the opening of all talk, so the user must have chosen it."""

    @abstractmethod
    async def detect(self, opening: Samples) -> bool:
        """Whether the opening of an utterance, at 16 kHz, holds the wake phrase."""


@dataclass(frozen=True)
class Phrase:
    """A sentence, or part of one. `before` and `after` are its neighbours in that sentence: context, not to be said."""

    text: str
    before: str = ""
    after: str = ""
    pace: float = 1
    """A multiple of the voice's usual speed, which the user has asked for."""


class Synthesizer(Backend, ABC):
    """Turns text into speech."""

    local: bool = True
    """False if the text leaves the machine."""
    sample_rate: int
    """Known by a phrase's first chunk."""

    @abstractmethod
    def synthesize(self, phrase: Phrase) -> AsyncGenerator[Samples, None]:
        """Mono float32 chunks, each as soon as it exists."""


@dataclass(frozen=True)
class ModelRequest:
    """One call of a language model."""

    messages: Sequence[Mapping[str, Any]]
    """In OpenAI's chat format, the system prompt first."""
    tools: Sequence[Mapping[str, Any]] = ()
    """In OpenAI's format too."""
    temperature: float | None = None
    max_tokens: int | None = None
    json: bool = False
    """The reply must be JSON."""
    local: bool = False
    """It is going to a model on this machine."""
    schema: Mapping[str, Any] | None = None
    """The JSON Schema that the reply must fit. The prompt says so too."""
    only_if_sure: bool = False
    """The last message is the user's own request, which is better left unanswered than guessed at."""


@dataclass(frozen=True)
class ToolCall:
    """A request to run a tool with these arguments."""

    name: str
    arguments: Mapping[str, Any] | str = field(default_factory=dict)
    """JSON text is parsed, and a mistake in it goes back to the model."""
    id: str = ""


@dataclass(frozen=True)
class Usage:
    """The tokens that one request took."""

    input_tokens: int
    output_tokens: int


class Model(Backend, ABC):
    """A language model."""

    local: bool = False
    """True if requests never leave the machine."""
    supports_tools: bool = True
    supports_images: bool = False
    """A message's content may hold images, in OpenAI's format. Known once `start` has returned."""
    context_tokens: int = 4096
    """How much a request and its reply can hold."""

    @abstractmethod
    def stream(self, request: ModelRequest) -> AsyncGenerator[str | ToolCall | Usage, None]:
        """The reply's text as it is written, then any calls. Closing the generator must stop the work."""
