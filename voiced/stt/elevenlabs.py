"""ElevenLabs' transcriber, Scribe."""

import asyncio

from voiced.backends import Transcriber
from voiced.common.samples import RATE, Samples, to_pcm
from voiced.config import Config
from voiced.providers.elevenlabs import Connection, explained

TRANSCRIPT_TIMEOUT = 30


class Scribe(Connection, Transcriber):
    """Sends each utterance to ElevenLabs to be transcribed."""

    local = False

    def __init__(self, config: Config) -> None:
        super().__init__(config, TRANSCRIPT_TIMEOUT)
        self._languages = config.listen.languages

    async def transcribe(self, audio: Samples) -> str:
        if len(audio) < RATE // 10:  # Scribe refuses less.
            return ""
        with explained():
            async with asyncio.timeout(TRANSCRIPT_TIMEOUT):
                result = await self._client.speech_to_text.convert(
                    model_id=self._settings.transcription_model,
                    file=("speech.pcm", to_pcm(audio)),
                    file_format="pcm_s16le_16",
                    language_code=self._languages[0] if len(self._languages) == 1 else None,
                    tag_audio_events=False,
                    request_options={"max_retries": 0},  # The client's own retries lose the form's fields.
                )
        return str(getattr(result, "text", "")).strip()
