"""ElevenLabs' voices."""

import asyncio
from collections.abc import AsyncGenerator

from elevenlabs import VoiceSettings
from elevenlabs.core import ApiError

from voiced.backends import Phrase, Synthesizer
from voiced.common.samples import Samples, from_pcm
from voiced.config import Config
from voiced.errors import VoicedError
from voiced.providers.elevenlabs import Connection, explained, status_of

SPEECH_TIMEOUT = 5
"""Seconds by which the sound may lag behind its playing. Past this the local voice is the better answer."""
STOCK_VOICE = "6WwXjDDEMyNmFG95zycZ"
"""Eldrin, which succeeds the voice in ElevenLabs' own examples. It is for a key that may not list voices."""


class ElevenLabsVoice(Connection, Synthesizer):
    """Streams each phrase from ElevenLabs."""

    local = False
    sample_rate = 24_000

    def __init__(self, config: Config) -> None:
        super().__init__(config, SPEECH_TIMEOUT)
        self._voice = self._settings.voice

    async def synthesize(self, phrase: Phrase) -> AsyncGenerator[Samples, None]:
        settings = self._settings
        in_context = not settings.model.startswith("eleven_v3")  # These models refuse neighbouring text.
        deadline = asyncio.get_running_loop().time() + SPEECH_TIMEOUT
        with explained():
            async with asyncio.timeout_at(deadline):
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
            while True:
                async with asyncio.timeout_at(deadline):
                    if (chunk := await anext(stream, None)) is None:
                        return
                deadline += len(chunk) / 2 / self.sample_rate
                pcm = spare + chunk
                whole = len(pcm) // 2 * 2
                spare = pcm[whole:]
                yield from_pcm(pcm[:whole])

    async def _first_voice(self) -> str:
        """ElevenLabs retires voices, so the account's own list is surer than an id that is built in."""
        try:
            found = await self._client.voices.search(page_size=1, request_options={"max_retries": 0})
        except ApiError as error:
            if status_of(error) != "missing_permissions":
                raise
            return STOCK_VOICE
        if not found.voices:
            raise VoicedError("The ElevenLabs account has no voices. Set elevenlabs.voice to a voice's id.")
        return str(found.voices[0].voice_id)
