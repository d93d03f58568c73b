"""Parakeet, with Whisper standing in until it is downloaded, and for talk that it makes nothing of."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial
from importlib.resources import files

import numpy as np
from onnxruntime import RunOptions

from voiced.backends import LiveTranscript, Transcriber, Transcript
from voiced.common.inference import Workers
from voiced.common.resident import Resident
from voiced.common.samples import Samples
from voiced.config import Config
from voiced.stt.parakeet import ending
from voiced.stt.parakeet.decoder import Decoder, Token, words_of
from voiced.stt.parakeet.encoder import LONGEST, Encoder
from voiced.stt.parakeet.languages import Languages, scripts
from voiced.stt.parakeet.names import Names
from voiced.stt.parakeet.reader import Reader, Reading
from voiced.stt.whisper.transcriber import WhisperTranscriber
from voiced.weights.large import PARAKEET

IDLE_SECONDS = 300
MOST_WAIT = 0.25
"""Seconds that a request waits for Parakeet to be loaded again. After that, Whisper takes it."""
GUESSED = 0.4
"""A word or two with a token under this chance may well be in another language, as "Ja" is for "yeah"."""
SECOND_LOOK = 9600
"""Samples of silence that are added for another pass. That costs far less than waiting for more words."""

workers = Workers("parakeet", 2)


class ParakeetTranscriber(Transcriber):
    """It takes over once its model is on the disk, and lets its memory go when nobody has spoken for a while."""

    def __init__(self, config: Config) -> None:
        self._config, self._whisper = config, WhisperTranscriber(config)
        self._model = Resident(self._load, workers, IDLE_SECONDS)

    async def start(self) -> None:
        await self._whisper.start()
        if self._config.listen.transcriber == "parakeet":
            await workers.run(PARAKEET.get)
        await self._reader()

    async def close(self) -> None:
        self._model.release()

    async def transcribe(self, audio: Samples) -> Transcript:
        return await _Live(self, patience=None).text(audio)

    def follow(self) -> LiveTranscript:
        if PARAKEET.is_downloaded:
            self._model.wake()
        return _Live(self, MOST_WAIT)

    async def voices(self, audio: Samples) -> Samples | None:
        """The encoder's fourth layer, standardised by `benchmarks/fit_voices.py`, so no other model is needed.

        On ten readers its equal error rate was 3%, and a mel spectrum's 30%.
        """
        if not (reader := await self._reader(MOST_WAIT)):
            return None
        usual, spread = np.load(str(files(__package__) / "voices.npy")).astype(np.float32)
        pieces = (audio[start : start + LONGEST] for start in range(0, len(audio), LONGEST))
        rows = [(await workers.run(reader.encoder.lower_frames, piece) - usual) / spread for piece in pieces]
        return np.concatenate(rows) if rows else None

    async def _reader(self, patience: float | None = None) -> Reader | None:
        if not PARAKEET.is_downloaded:
            self._model.release()
            return None
        return await self._model.get(patience)

    def _load(self) -> Reader:
        folder, spoken = PARAKEET.checked_folder(), self._config.listen.languages
        self._languages = Languages(spoken)
        return Reader(Encoder(folder), Decoder(folder, scripts(spoken)))


class _Live(LiveTranscript):
    def __init__(self, owner: ParakeetTranscriber, patience: float | None) -> None:
        self._owner, self._patience, self._whisper = owner, patience, owner._whisper.follow()
        self._reading, self._running = Reading(), RunOptions()
        self.expect(())

    def expect(self, names: Sequence[str]) -> None:
        self._names = cache(partial(Names, names=[*self._owner._config.listen.vocabulary, *names]))
        self._whisper.expect(names)

    async def advance(self, audio: Samples) -> str | None:
        if not PARAKEET.is_downloaded:
            return await self._whisper.advance(audio)
        if reader := await self._owner._reader(self._patience):
            await self._read(reader, Reader.go_on, audio)
        return _text(self._reading.tokens) or None

    async def text(self, audio: Samples) -> Transcript:
        self._running.terminate = True
        if not (reader := await self._owner._reader(self._patience)):
            return await self._by_whisper(audio)
        await self._read(reader, Reader.finish, audio)
        tokens = judged = self._reading.tokens
        if self._patience and tokens and ending.needs_a_second_look(tokens, audio):
            again = await workers.run(reader.finish, self._reading, np.pad(audio, (0, SECOND_LOOK)))
            judged = ending.within(again.tokens, audio) or tokens  # A mended name would always look like a guess.
            tokens = self._names(reader.decoder).mended(judged, tokens)
        words = words_of(tokens)
        language = self._owner._languages.of(text := _text(tokens))
        is_a_guess = len(words) <= 2 and any(token.chance < GUESSED for token in judged if token.is_sounded)
        if language is None or is_a_guess or not words:
            return await self._by_whisper(audio)
        if self._patience and ending.broke_off(judged, audio):
            return Transcript(text.rstrip(".?!,"), language, unfinished=True, words=words)
        return Transcript(text.removesuffix(",") if self._patience else text, language, words=words)

    async def _by_whisper(self, audio: Samples) -> Transcript:
        return Transcript.of(await (self._whisper.text if self._patience else self._owner._whisper.transcribe)(audio))

    async def _read(self, reader: Reader, read: Callable[[Reader, Reading, Samples], Reading], audio: Samples) -> None:
        """A pass that is overtaken by `text` ends early, and changes nothing."""

        def work(earlier: Reading) -> Reading:
            return read(replace(reader, names=self._names(reader.decoder), options=options), earlier, audio)

        self._running = options = RunOptions()
        options.log_severity_level = 4  # It would log its own termination as an error.
        try:
            reading = await workers.run(work, self._reading)
            self._reading = self._reading if options.terminate else reading
        except Exception:
            if not options.terminate:
                raise
        finally:
            options.terminate = True


def _text(tokens: list[Token]) -> str:
    return " ".join("".join(token.text for token in tokens).split())
