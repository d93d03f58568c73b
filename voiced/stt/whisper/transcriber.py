"""Transcribes an utterance while it is spoken, so that the pass after its last word has little that is new.

Each pass carries on from the one before, but reads all the words again. So in a long utterance, words that are well
behind the speaker are *settled*: their audio is cut off, and their text prompts the rest. A cut costs some accuracy.
"""

import threading
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeVar

from faster_whisper.vad import VadOptions, collect_chunks, get_speech_timestamps

from voiced.backends import LiveTranscript, Transcriber, Transcript
from voiced.common.samples import RATE, Samples
from voiced.config import Config
from voiced.stt.whisper import hints
from voiced.stt.whisper.ending import broke_off
from voiced.stt.whisper.engine import WINDOW, Engine, Hypothesis
from voiced.stt.whisper.shared import load_engine, workers

T = TypeVar("T")

SETTLE_AFTER = 10.0
"""Seconds of unsettled speech that call for a cut."""
KEEP = 2.5
"""Whisper may still change its mind about words this recent."""
LONGEST_PIECE = 12
"""Seconds. In a longer one, each second costs more."""


class WhisperTranscriber(Transcriber):
    """The local transcriber."""

    def __init__(self, config: Config) -> None:
        self._config = config

    async def start(self) -> None:
        self._engine = await load_engine(self._config)

    async def transcribe(self, audio: Samples) -> Transcript:
        pieces = await workers.run(_pieces, audio) if len(audio) > WINDOW * RATE else [audio]
        decode = partial(self._engine.decode, prompt=hints.prompt(self._config.listen.vocabulary))
        return _joined("", [_words(await workers.run(decode, piece)) for piece in pieces])

    def follow(self) -> LiveTranscript:
        return SettlingTranscript(self, self._engine, self._config.listen.vocabulary)


@dataclass(frozen=True)
class Progress:
    """The opening of an utterance whose text is final, and the last reading of the rest."""

    text: str = ""
    samples: int = 0
    language: str | None = None
    rest: Hypothesis | None = None


class SettlingTranscript(LiveTranscript):
    """Follows one utterance, settling its older words as it grows."""

    def __init__(self, transcriber: Transcriber, engine: Engine, vocabulary: Sequence[str] = ()) -> None:
        super().__init__(transcriber)
        self._engine, self._vocabulary = engine, vocabulary
        self._names: Sequence[str] = vocabulary
        self._progress = Progress()
        self._superseded = threading.Event()

    def expect(self, names: Sequence[str]) -> None:
        self._names = [*self._vocabulary, *names]

    async def advance(self, audio: Samples) -> str | None:
        if self._engine.resumes or len(audio) >= self._progress.samples + SETTLE_AFTER * RATE:
            await self._run(self._advance, audio)
        rest = self._progress.rest
        return (self._progress.text + rest.text).strip() if rest and rest.tokens else None

    async def text(self, audio: Samples) -> Transcript:
        self._superseded.set()
        return await self._run(self._finish, audio)

    async def _run(self, work: Callable[[Progress, Samples, threading.Event], T], audio: Samples) -> T:
        self._superseded = unwanted = threading.Event()
        try:
            return await workers.run(work, self._progress, audio, unwanted)
        finally:
            unwanted.set()

    def _advance(self, progress: Progress, audio: Samples, unwanted: threading.Event) -> None:
        heard = self._read(progress, audio[progress.samples :][: int(WINDOW * RATE)], unwanted)
        if heard.seconds < SETTLE_AFTER or not heard.tokens:
            return
        heard = self._mended(progress, heard, unwanted)
        old = [word for word in self._engine.words(heard) if word.end <= heard.seconds - KEEP]
        if old and not unwanted.is_set():
            text = progress.text + "".join(word.text for word in old)
            self._progress = Progress(text, progress.samples + int(old[-1].end * RATE), heard.language)

    def _finish(self, progress: Progress, audio: Samples, unwanted: threading.Event) -> Transcript:
        rest = audio[progress.samples :]
        if len(rest) > WINDOW * RATE:
            pieces = (self._engine.decode(piece, "", progress.language, unwanted) for piece in _pieces(rest))
            return _joined(progress.text, map(_words, pieces))
        heard = self._mended(progress, self._read(progress, rest, unwanted), unwanted)
        whole = _joined(progress.text, [_words(heard)])
        if not unwanted.is_set() and broke_off(self._engine, heard, rest):
            return Transcript(whole.text.rstrip(".?!,"), whole.language, unfinished=True)
        return whole

    def _read(self, progress: Progress, audio: Samples, unwanted: threading.Event) -> Hypothesis:
        prompt = hints.prompt(self._vocabulary, hints.last_words(progress.text) if self._vocabulary else progress.text)
        heard = self._engine.decode(audio, prompt, progress.language, unwanted, earlier=progress.rest)
        if self._progress.samples == progress.samples:  # Even a pass that was cut short has encoded the sound.
            self._progress = replace(progress, rest=heard)
        return heard

    def _mended(self, progress: Progress, heard: Hypothesis, unwanted: threading.Event) -> Hypothesis:
        if near := hints.near_misses(heard, self._names):
            again = self._engine.reread(heard, hints.prompt(near, hints.last_words(progress.text)), unwanted)
            return again if hints.only_mends(heard, again) else heard
        return heard


def _words(heard: Hypothesis) -> Transcript:
    return Transcript(heard.text, heard.language)


def _joined(settled: str, pieces: Iterable[Transcript]) -> Transcript:
    """One transcript, in the language of its longest piece."""
    heard = list(pieces)
    longest = max(heard, key=lambda piece: len(piece.text), default=Transcript(""))
    text = settled + "".join(piece.text for piece in heard)
    return replace(Transcript.of(text.strip()), language=longest.language)


def _pieces(audio: Samples) -> list[Samples]:
    """A long recording's speech, cut in its pauses."""
    pauses = VadOptions(min_silence_duration_ms=200, speech_pad_ms=300, max_speech_duration_s=WINDOW - 1)
    pieces, _ = collect_chunks(audio, get_speech_timestamps(audio, pauses), max_duration=LONGEST_PIECE)
    return [piece for piece in pieces if len(piece)]
