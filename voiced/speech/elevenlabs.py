"""ElevenLabs' voices, and its Scribe transcriber."""

import os
from collections.abc import AsyncGenerator, Iterator
from contextlib import contextmanager

import httpx
from elevenlabs import AsyncElevenLabs, VoiceSettings
from elevenlabs.core import ApiError

from voiced.backends import Backend, Phrase, Synthesizer, Transcriber
from voiced.config import Config
from voiced.errors import VoicedError
from voiced.samples import RATE, Samples, from_pcm, to_pcm

SPEECH_TIMEOUT = 5
"""Seconds. Past this the local voice is the better answer."""
TRANSCRIPT_TIMEOUT = 30
STOCK_VOICE = "6WwXjDDEMyNmFG95zycZ"
"""Eldrin, which succeeds the voice in ElevenLabs' own examples. It is for a key that may not list voices."""
ADVICE = {
    "missing_permissions": "The ElevenLabs key lacks a permission. Allow it Text to Speech, or Speech to Text.",
    "invalid_api_key": "ElevenLabs refused the key. Check elevenlabs.api_key.",
    "quota_exceeded": "The ElevenLabs quota is spent. Add credit, or wait for it to renew.",
    "payment_required": "That ElevenLabs voice needs a paid plan. Choose another in elevenlabs.voice.",
    "voice_not_found": "ElevenLabs has no such voice. Check elevenlabs.voice.",
}


class Connection(Backend):
    def __init__(self, config: Config, timeout: float) -> None:
        self._settings = settings = config.elevenlabs
        self._key = settings.api_key.get_secret_value() or os.environ.get("ELEVENLABS_API_KEY", "")
        self._http = httpx.AsyncClient(limits=httpx.Limits(keepalive_expiry=120))
        base_url = settings.api_base.rstrip("/").removesuffix("/v1") or None
        self._client = AsyncElevenLabs(api_key=self._key, base_url=base_url, timeout=timeout, httpx_client=self._http)

    async def start(self) -> None:
        if not self._key:
            raise VoicedError("ElevenLabs needs a key. Set elevenlabs.api_key or ELEVENLABS_API_KEY.")

    async def close(self) -> None:
        await self._http.aclose()


class ElevenLabsVoice(Connection, Synthesizer):
    sample_rate = 24_000

    def __init__(self, config: Config) -> None:
        super().__init__(config, SPEECH_TIMEOUT)
        self._voice = self._settings.voice

    async def synthesize(self, phrase: Phrase) -> AsyncGenerator[Samples, None]:
        settings = self._settings
        in_context = not settings.model.startswith("eleven_v3")  # These models refuse neighbouring text.
        with _explained():
            self._voice = self._voice or await self._first_voice()
            stream = self._client.text_to_speech.stream(
                self._voice,
                text=phrase.text,
                model_id=settings.model,
                output_format="pcm_24000",
                voice_settings=VoiceSettings(
                    stability=settings.stability,
                    similarity_boost=settings.similarity,
                    style=settings.style,
                    use_speaker_boost=settings.speaker_boost,
                    **({} if phrase.pace == 1 else {"speed": min(max(phrase.pace, 0.7), 1.2)}),  # All that it accepts.
                ),
                previous_text=(in_context and phrase.before) or None,
                next_text=(in_context and phrase.after) or None,
            )
            spare = b""
            async for chunk in stream:
                pcm = spare + chunk
                whole = len(pcm) // 2 * 2
                spare = pcm[whole:]
                yield from_pcm(pcm[:whole])

    async def _first_voice(self) -> str:
        """ElevenLabs retires voices, so the account's own list is surer than an id that is built in."""
        try:
            found = await self._client.voices.search(page_size=1, request_options={"max_retries": 0})
        except ApiError as error:
            if _status(error) != "missing_permissions":
                raise
            return STOCK_VOICE
        if not found.voices:
            raise VoicedError("The ElevenLabs account has no voices. Set elevenlabs.voice to a voice's id.")
        return str(found.voices[0].voice_id)


class Scribe(Connection, Transcriber):
    local = False

    def __init__(self, config: Config) -> None:
        super().__init__(config, TRANSCRIPT_TIMEOUT)
        self._languages = config.listen.languages

    async def transcribe(self, audio: Samples) -> str:
        if len(audio) < RATE // 10:  # Scribe refuses less.
            return ""
        with _explained():
            result = await self._client.speech_to_text.convert(
                model_id=self._settings.transcription_model,
                file=("speech.pcm", to_pcm(audio)),
                file_format="pcm_s16le_16",
                language_code=self._languages[0] if len(self._languages) == 1 else None,
                tag_audio_events=False,
                request_options={"max_retries": 0},  # The client's own retries lose the form's fields.
            )
        return str(getattr(result, "text", "")).strip()


def _status(error: ApiError) -> str:
    """ElevenLabs' name for the fault."""
    detail = error.body.get("detail") if isinstance(error.body, dict) else None
    return str(detail.get("status")) if isinstance(detail, dict) else ""


@contextmanager
def _explained() -> Iterator[None]:
    """The client's errors carry the request's headers, so their text is never passed on."""
    try:
        yield
    except ApiError as error:
        usual = f"ElevenLabs answered with HTTP {error.status_code}. Check the [elevenlabs] settings, or try later."
        raise VoicedError(
            ADVICE.get(_status(error), ADVICE["invalid_api_key"] if error.status_code == 401 else usual)
        ) from None
    except httpx.HTTPError as error:
        raise VoicedError(f"Cannot reach ElevenLabs ({type(error).__name__}). Check the network.") from None
