"""A transcriber, a voice and a wake detector, each on a Wyoming server."""

from collections.abc import AsyncGenerator, Iterator
from contextlib import aclosing
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from voiced import Config, Phrase, Synthesizer, Transcriber, VoicedError, WakeDetector, require_extra
from voiced_wyoming.server import Server
from voiced_wyoming.settings import SECTION, Settings
from voiced_wyoming.wake_words import names_for

if TYPE_CHECKING:
    from wyoming.event import Event

RATE, CHUNK = 16_000, 1024
WAKE_PADDING = RATE, RATE // 2
"""Samples of silence before and after. A wake model scores a window that is longer than the word."""
SECONDS_TO_DETECT = 0.4
"""wyoming-openwakeword 1 says "not detected" as soon as the sound stops, whether or not it has looked at it yet."""

Samples = NDArray[np.float32]


class OnServer:
    """What the three have in common."""

    local: bool = False
    key: str

    def __init__(self, settings: Settings, config: Config) -> None:
        self._settings, self._config, self._server = settings, config, Server(settings, self.key)

    async def start(self) -> None:
        if not self._server.address:
            raise VoicedError(
                f"The Wyoming server has no address. Set {SECTION}.{self.key}, or run `voiced setup wyoming`."
            )
        require_extra("wyoming")


class ServerTranscriber(OnServer, Transcriber):
    key = "transcriber"

    async def transcribe(self, audio: Samples) -> str:
        from wyoming.asr import Transcribe

        languages = self._config.listen.languages
        events = [Transcribe(language=languages[0] if len(languages) == 1 else None).event(), *_as_events(audio)]
        answer = await self._server.first(events, "transcript", more_seconds=len(audio) / RATE / 2)
        return str(answer.data.get("text") or "").strip()


class ServerWakeDetector(OnServer, WakeDetector):
    key = "wake_detector"

    async def detect(self, opening: Samples) -> bool:
        from wyoming.wake import Detect

        # Asked each time, as a server that was restarted with other models would not say so.
        names = await names_for(self._settings.wake_word or self._config.listen.wake_phrase, self._server)
        asking = Detect(names).event()
        *sound, stop = _as_events(np.pad(opening, WAKE_PADDING))
        answer = await self._server.first([asking, *sound, SECONDS_TO_DETECT, stop], "detection", "not-detected")
        return answer.type == "detection"


class ServerVoice(OnServer, Synthesizer):
    key = "synthesizer"

    async def synthesize(self, phrase: Phrase) -> AsyncGenerator[Samples, None]:
        from wyoming.audio import AudioChunk
        from wyoming.tts import Synthesize, SynthesizeVoice

        name = self._config.agent.voice or self._settings.voice
        asking = Synthesize(phrase.text, SynthesizeVoice(name) if name else None).event()
        async with aclosing(self._server.exchange([asking])) as answers:
            while (answer := await anext(answers)).type != "audio-stop":
                if answer.type == "audio-chunk":
                    chunk = AudioChunk.from_event(answer)
                    self.sample_rate = chunk.rate
                    pcm = np.frombuffer(chunk.audio, f"<i{chunk.width}").reshape(-1, chunk.channels)
                    yield (pcm.mean(1) / 2 ** (8 * chunk.width - 1)).astype(np.float32)


def _as_events(audio: Samples) -> Iterator["Event"]:
    from wyoming.audio import AudioChunk, AudioStart, AudioStop

    pcm = (audio.clip(-1, 1) * 32767).astype("<i2")
    yield AudioStart(RATE, 2, 1).event()
    for start in range(0, len(pcm), CHUNK):
        yield AudioChunk(RATE, 2, 1, pcm[start : start + CHUNK].tobytes()).event()
    yield AudioStop().event()
