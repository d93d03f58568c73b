"""The `/audio/transcriptions` and `/audio/speech` routes."""

import asyncio
import io
import re
import wave
from collections.abc import AsyncGenerator, AsyncIterator, Sequence
from contextlib import aclosing

import numpy as np
from numpy.typing import NDArray

from voiced import Phrase, Synthesizer, Transcriber, VoicedError
from voiced_openai_speech.connection import Connection
from voiced_openai_speech.settings import SECTION, Settings

RATE, SHORTEST = 16_000, 0.1
LONGEST_HEADER = 4096
PIECE = re.compile(r"(?s)\s*(.{1,200}\Z|.{60,199}[,;:.!?](?=\s)|.{1,200}(?=\s)|.{200})")
"""Groq's voices take 200 characters. A longer phrase is cut after a clause, or failing that after a word."""

Samples = NDArray[np.float32]


class ServerTranscriber(Connection, Transcriber):
    """Sends each utterance as a WAV file."""

    def __init__(self, settings: Settings, languages: Sequence[str] = (), vocabulary: Sequence[str] = ()) -> None:
        super().__init__(settings.url, settings.api_key, settings)
        language = languages[0] if len(languages) == 1 else ""
        form = {"model": settings.transcription_model, "language": language, "prompt": ", ".join(vocabulary)[:800]}
        self._form = {name: value for name, value in form.items() if value}

    async def transcribe(self, audio: Samples) -> str:
        if len(audio) < SHORTEST * RATE:  # OpenAI refuses less.
            return ""
        return await self._text(audio, self._settings.timeout_seconds + len(audio) / RATE / 2)

    async def trial(self, seconds: float) -> str:
        await self._text(np.zeros(RATE, np.float32), seconds)
        return f"{self._settings.transcription_model} answers"

    async def _text(self, audio: Samples, seconds: float) -> str:
        with wave.open(file := io.BytesIO(), "wb") as sound:
            sound.setparams((1, 2, RATE, 0, "NONE", ""))
            sound.writeframes((audio.clip(-1, 1) * 32767).astype("<i2").tobytes())
        request = {"data": self._form, "files": {"file": ("speech.wav", file.getvalue(), "audio/wav")}, "timeout": None}
        deadline = asyncio.get_running_loop().time() + seconds
        async with (
            self._post("audio/transcriptions", "transcription_model", deadline, **request) as response,
            asyncio.timeout_at(deadline),
        ):
            await response.aread()
            return str(response.json()["text"] or "").strip()


class ServerVoice(Connection, Synthesizer):
    """Streams each phrase. It asks for WAV, which every server has and which tells its own rate."""

    def __init__(self, settings: Settings, voice: str = "") -> None:
        second = settings.speech_url
        super().__init__(second or settings.url, settings.speech_api_key if second else settings.api_key, settings)
        self._body = {"model": settings.speech_model, "voice": voice or settings.voice, "response_format": "wav"}

    def synthesize(self, phrase: Phrase) -> AsyncGenerator[Samples, None]:
        return self._speak(phrase, self._settings.timeout_seconds)

    async def trial(self, seconds: float) -> str:
        if not sum([len(chunk) async for chunk in self._speak(Phrase("Hello."), seconds)]):
            raise VoicedError(f"The speech server sent no sound. Check {SECTION}.voice.")
        return f"{self._settings.speech_model} speaks at {self.sample_rate} Hz"

    async def _speak(self, phrase: Phrase, seconds: float) -> AsyncGenerator[Samples, None]:
        """The time limit is for the whole phrase. Sound that arrives extends it by as long as that takes to play."""
        deadline = asyncio.get_running_loop().time() + seconds
        for text in PIECE.findall(phrase.text.strip()):
            body = self._body | {"input": text} | ({} if phrase.pace == 1 else {"speed": phrase.pace})
            async with (
                self._post("audio/speech", "speech_model and voice", deadline, json=body, timeout=seconds) as response,
                aclosing(self._decoded(response.aiter_bytes())) as chunks,
            ):
                while True:
                    async with asyncio.timeout_at(deadline):
                        if (chunk := await anext(chunks, None)) is None:
                            break
                    deadline += len(chunk) / self.sample_rate
                    yield chunk

    async def _decoded(self, wav: AsyncIterator[bytes]) -> AsyncGenerator[Samples, None]:
        pending, channels = b"", 0
        async for chunk in wav:
            pending += chunk
            if not channels and (header := _header(pending)):
                self.sample_rate, channels, length = header
                pending = pending[length:]
            if channels:
                whole = len(pending) - len(pending) % (2 * channels)
                pcm, pending = np.frombuffer(pending[:whole], "<i2"), pending[whole:]
                yield (pcm.reshape(-1, channels).mean(1) / 32768).astype(np.float32)


def _header(start: bytes) -> tuple[int, int, int] | None:
    """A WAV stream's rate, its channels, and where its sound begins. None until enough of it has come."""
    if (length := start.find(b"data") + 8) < 8 or length > len(start):
        if len(start) > LONGEST_HEADER:
            raise ValueError("no WAV header")
        return None
    with wave.open(io.BytesIO(start[:4] + b"\xff" * 4 + start[8:length])) as sound:  # A stream may give no size.
        if sound.getsampwidth() != 2 or not sound.getframerate():
            raise ValueError("not 16-bit sound")
        return sound.getframerate(), sound.getnchannels(), length


async def trial(settings: Settings, speech: bool) -> str:
    backend = ServerVoice(settings) if speech else ServerTranscriber(settings)
    try:
        await backend.start()
        return await backend.trial(settings.timeout_seconds)
    finally:
        await backend.close()
