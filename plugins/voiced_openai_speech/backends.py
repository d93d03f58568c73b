"""The `/audio/transcriptions` and `/audio/speech` routes."""

import io
import wave
from collections.abc import AsyncGenerator, AsyncIterator, Sequence
from contextlib import aclosing, asynccontextmanager
from typing import Any

import httpx
import numpy as np
from numpy.typing import NDArray
from pydantic import SecretStr

from voiced import Phrase, Synthesizer, Transcriber, VoicedError
from voiced_openai_speech.settings import SECTION, Settings

RATE, SHORTEST = 16_000, 0.1
LONGEST_HEADER = 4096

Samples = NDArray[np.float32]


class Connection:
    """One server's client, and its faults in plain words."""

    local: bool = False

    def __init__(self, url: str, key: SecretStr) -> None:
        self._url, secret = httpx.URL(url), key.get_secret_value().strip()
        self._http = httpx.AsyncClient(
            base_url=self._url if self._url.path.strip("/") else self._url.copy_with(path="/v1"),
            headers={b"Authorization": f"Bearer {secret}".encode()} if secret else {},
            limits=httpx.Limits(keepalive_expiry=120),
        )

    async def start(self) -> None:
        if not self._url.host:
            raise VoicedError(
                f"The speech server has no address. Set {SECTION}.url, or run `voiced setup openai_speech`."
            )

    async def close(self) -> None:
        await self._http.aclose()

    @asynccontextmanager
    async def _post(self, route: str, asked_for: str, **request: Any) -> AsyncIterator[httpx.Response]:
        """The answer's own text is never shown, as it may quote the key or the user."""
        server = f"The speech server at {self._url.host}"
        try:
            async with self._http.stream("POST", route, **request) as response:
                if response.status_code in (401, 403):
                    raise VoicedError(f"{server} refused the key. Check it in [{SECTION}].")
                if not response.is_success:
                    raise VoicedError(f"{server} answered {response.status_code}. Check its url and {asked_for}.")
                yield response
        except httpx.HTTPError as error:
            raise VoicedError(f"{server} does not answer ({type(error).__name__}). Check that it is running.") from None
        except (ValueError, LookupError, TypeError, wave.Error):
            raise VoicedError(f"{server} sent something that I cannot read. Check {SECTION}.url.") from None


class ServerTranscriber(Connection, Transcriber):
    """Sends each utterance as a WAV file."""

    def __init__(self, settings: Settings, languages: Sequence[str] = (), vocabulary: Sequence[str] = ()) -> None:
        super().__init__(settings.url, settings.api_key)
        language, self._seconds = languages[0] if len(languages) == 1 else "", settings.timeout_seconds
        form = {"model": settings.transcription_model, "language": language, "prompt": ", ".join(vocabulary)[:800]}
        self._form = {name: value for name, value in form.items() if value}

    async def transcribe(self, audio: Samples) -> str:
        if len(audio) < SHORTEST * RATE:  # OpenAI refuses less.
            return ""
        with wave.open(file := io.BytesIO(), "wb") as sound:
            sound.setparams((1, 2, RATE, 0, "NONE", ""))
            sound.writeframes((audio.clip(-1, 1) * 32767).astype("<i2").tobytes())
        files, seconds = {"file": ("speech.wav", file.getvalue(), "audio/wav")}, self._seconds + len(audio) / RATE / 2
        asking = self._post(
            "audio/transcriptions", "transcription_model", data=self._form, files=files, timeout=seconds
        )
        async with asking as response:
            await response.aread()
            return str(response.json()["text"] or "").strip()


class ServerVoice(Connection, Synthesizer):
    """Streams each phrase. It asks for WAV, which every server has and which tells its own rate."""

    def __init__(self, settings: Settings, voice: str = "") -> None:
        second = settings.speech_url
        super().__init__(second or settings.url, settings.speech_api_key if second else settings.api_key)
        self._body = {"model": settings.speech_model, "voice": voice or settings.voice, "response_format": "wav"}
        self._seconds = settings.timeout_seconds

    async def synthesize(self, phrase: Phrase) -> AsyncGenerator[Samples, None]:
        body = self._body | {"input": phrase.text} | ({} if phrase.pace == 1 else {"speed": phrase.pace})
        async with self._post("audio/speech", "speech_model and voice", json=body, timeout=self._seconds) as response:
            pending, channels = b"", 0
            async for chunk in response.aiter_bytes():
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
        if isinstance(backend, ServerTranscriber):
            await backend.transcribe(np.zeros(RATE, np.float32))
            return f"{settings.transcription_model} answers"
        async with aclosing(backend.synthesize(Phrase("Hello."))) as chunks:
            if not sum([len(chunk) async for chunk in chunks]):
                raise VoicedError(f"The speech server sent no sound. Check {SECTION}.voice.")
        return f"{settings.speech_model} speaks at {backend.sample_rate} Hz"
    finally:
        await backend.close()
