"""Transcribes a long utterance while it is spoken, so that the pass after its last word is always a short one.

Words that are well behind the speaker are *settled*: their audio is cut off, and their text prompts the rest.
A cut costs some accuracy, so a short utterance is never cut.
"""

import threading
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from faster_whisper.vad import VadOptions, collect_chunks, get_speech_timestamps

from voiced.backends import LiveTranscript, Transcriber
from voiced.common.samples import RATE, Samples
from voiced.config import Config
from voiced.stt.whisper import hints
from voiced.stt.whisper.ending import broke_off
from voiced.stt.whisper.engine import WINDOW, Engine, Hypothesis
from voiced.stt.whisper.shared import load_engine, workers

SETTLE_AFTER = 5.0
"""Seconds of unsettled speech that call for a cut."""
KEEP = 1.5
"""Whisper may still change its mind about words this recent."""
RETRY_AFTER = 1.0
LONGEST_PIECE = 12
"""Seconds. In a longer one, each second costs more."""
CAREFUL = 15
"""Seconds that a clip is padded to when no reply waits for it. It takes 0.1 s more, and fewer words are wrong."""


class WhisperTranscriber(Transcriber):
    """The local transcriber."""

    def __init__(self, config: Config) -> None:
        self._config = config

    async def start(self) -> None:
        self._engine = await load_engine(self._config)

    async def transcribe(self, audio: Samples) -> str:
        pieces = await workers.run(_pieces, audio) if len(audio) > WINDOW * RATE else [audio]
        decode = partial(self._engine.decode, prompt=hints.prompt(self._config.listen.vocabulary), padded_to=CAREFUL)
        return "".join([(await workers.run(decode, piece)).text for piece in pieces]).strip()

    def follow(self) -> LiveTranscript:
        return SettlingTranscript(self, self._engine, self._config.listen.vocabulary)


@dataclass(frozen=True)
class Settled:
    """The opening of an utterance whose text is final."""

    text: str = ""
    samples: int = 0
    language: str | None = None


class SettlingTranscript(LiveTranscript):
    """Follows one utterance, settling its older words as it grows."""

    def __init__(self, transcriber: Transcriber, engine: Engine, vocabulary: Sequence[str] = ()) -> None:
        super().__init__(transcriber)
        self._engine, self._vocabulary = engine, vocabulary
        self._names: Sequence[str] = vocabulary
        self._settled = Settled()
        self._tried_at = 0

    def expect(self, names: Sequence[str]) -> None:
        self._names = [*self._vocabulary, *names]

    async def advance(self, audio: Samples) -> None:
        if len(audio) >= max(self._settled.samples + SETTLE_AFTER * RATE, self._tried_at + RETRY_AFTER * RATE):
            self._tried_at = len(audio)
            self._settled = await workers.run(self._settle, self._settled, audio)

    async def text(self, audio: Samples) -> str:
        unwanted = threading.Event()
        try:
            return await workers.run(self._finish, self._settled, audio, unwanted)
        finally:
            unwanted.set()

    def _settle(self, settled: Settled, audio: Samples) -> Settled:
        rest = audio[settled.samples :][: int(WINDOW * RATE)]
        heard = self._read(rest, settled)
        words = self._engine.words(heard) if heard.tokens else []
        if not (old := [word for word in words if word.end <= heard.seconds - KEEP]):
            return settled
        text = settled.text + "".join(word.text for word in old)
        return Settled(text, settled.samples + int(old[-1].end * RATE), heard.language)

    def _finish(self, settled: Settled, audio: Samples, unwanted: threading.Event) -> str:
        rest = audio[settled.samples :]
        if len(rest) > WINDOW * RATE:
            pieces = (self._engine.decode(piece, "", settled.language, unwanted) for piece in _pieces(rest))
            return (settled.text + "".join(heard.text for heard in pieces)).strip()
        heard = self._read(rest, settled, unwanted)
        text = (settled.text + heard.text).strip()
        trails = heard.language == "en" and broke_off(self._engine, heard, rest)
        return f"{text.rstrip('.?!,')}..." if trails else text

    def _read(self, audio: Samples, settled: Settled, unwanted: threading.Event | None = None) -> Hypothesis:
        before = hints.last_words(settled.text) if self._vocabulary else settled.text
        heard = self._engine.decode(audio, hints.prompt(self._vocabulary, before), settled.language, unwanted)
        if near := hints.near_misses(heard, self._names):
            again = self._engine.reread(heard, hints.prompt(near, hints.last_words(settled.text)), unwanted)
            return again if hints.only_mends(heard, again) else heard
        return heard


def _pieces(audio: Samples) -> list[Samples]:
    """A long recording's speech, cut in its pauses."""
    pauses = VadOptions(min_silence_duration_ms=200, speech_pad_ms=300, max_speech_duration_s=WINDOW - 1)
    pieces, _ = collect_chunks(audio, get_speech_timestamps(audio, pauses), max_duration=LONGEST_PIECE)
    return [piece for piece in pieces if len(piece)]
