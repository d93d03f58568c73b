"""Each part tried by itself, for `voiced doctor` and `voiced setup`. One that fails raises `VoicedError`."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager
from dataclasses import dataclass

import numpy as np

from voiced.audio.capture import Capture
from voiced.audio.card import SoundCard
from voiced.audio.microphone import ONLY_ZEROS, STOPPED
from voiced.audio.portaudio import PortAudioCard
from voiced.audio.speaker import Speaker
from voiced.audio.track import Track
from voiced.audio.vad import FRAME, first_speech
from voiced.backends import ModelRequest, Phrase, Transcript
from voiced.common.samples import RATE, Samples, silence
from voiced.config import Config
from voiced.diagnostics.room import Room, RoomCapture, decibels
from voiced.errors import VoicedError, explain
from voiced.intents.encoder import shared_encoder
from voiced.language import say, speaking
from voiced.llm.fallback import ModelHandle
from voiced.llm.thoughts import ThoughtFilter
from voiced.runtime import Runtime
from voiced.tts.voice import Voice

FIRST_SOUND = 4
"""Seconds that a microphone may take to begin."""
CLIPPED = 0.01
MOST_TOKENS = 1024
"""Room for a model that must think before it says hello."""
MOST_LEAK = 0.8
"""Seconds of the sample that may pass for a person's voice. The canceller is new to the room."""


@dataclass(frozen=True)
class Recording:
    """Sound from a trial of the microphone."""

    device: str
    audio: Samples

    def level(self) -> str:
        if not self.audio.any():
            raise VoicedError(ONLY_ZEROS)
        if np.mean(np.abs(self.audio) > 0.99) > CLIPPED:
            raise VoicedError("The microphone is clipping. Turn its volume down in the sound settings.")
        return f"{decibels(self.audio):.0f} dB"

    def from_first_word(self) -> Samples:
        if (start := first_speech(self.audio)) is None:
            raise VoicedError(f"No speech was heard, at {self.level()}. Come closer, or turn the microphone up.")
        return self.audio[max(0, start - 20 * FRAME) :]


class Checks:
    """Tries the devices, the speech backends and the models, one at a time."""

    def __init__(self, runtime: Runtime) -> None:
        self.runtime, self.speech = runtime, runtime.speech
        self._config: Config = self.speech.config
        self._card: SoundCard = PortAudioCard(self._config.listen.device, self._config.voice.device)

    async def record(self, seconds: float) -> Recording:
        blocks: list[Samples] = []
        stream = await self._card.record(blocks.append)
        try:
            async with asyncio.timeout(FIRST_SOUND + seconds):
                while sum(map(len, blocks)) < seconds * RATE:
                    await asyncio.sleep(0.05)
        except TimeoutError:
            raise VoicedError(STOPPED) from None
        finally:
            await stream.close()
        return Recording(stream.name, np.concatenate(blocks))

    async def transcribe(self, audio: Samples | None = None) -> str:
        heard = await (await self.speech.transcriber()).transcribe(silence(RATE) if audio is None else audio)
        if faults := self.speech.faults:  # The local fallback must not hide them.
            raise VoicedError(" ".join(faults))
        return Transcript.of(heard).text

    async def synthesize(self, text: str) -> Track:
        """Synthesise with the chosen voice alone, so that the local fallback cannot hide a fault."""
        voice, track = Voice(self.speech.synthesizer(self.speech.voice_config())), Track()
        try:
            await voice.start()
            async for chunk in voice.say(Phrase(text)):
                track.add(chunk)
        finally:
            await voice.close()
        track.finished = True
        return track

    async def play(self, track: Track, capture: Capture | None = None) -> None:
        speaker = Speaker(self._card, capture, self._config.voice.lead_in_seconds)
        try:
            await speaker.play(track)
            await asyncio.sleep(0.3)  # For the last word to leave the device.
        finally:
            await speaker.close()

    async def echo(self, sample: Track, quiet: Recording) -> tuple[Room, bool]:
        """The room, and whether the sample passed for a person's voice."""
        edges: list[float] = []
        capture = RoomCapture(lambda: edges.append(time.monotonic()), edges.append)
        stream = await self._card.record(capture.heard)
        try:
            await self.play(sample, capture)
        finally:
            await stream.close()
            capture.close()
        leak = sum(np.diff([*edges, time.monotonic()])[::2])
        return capture.room(quiet.audio), leak > MOST_LEAK

    async def encode(self) -> None:
        """Load the sentence encoder, which downloads it if need be."""
        try:
            await asyncio.to_thread(lambda: shared_encoder().encode([say("voice-sample")]))
        except Exception as error:
            raise VoicedError(
                f"Without the sentence encoder, requests match only a tool's own sentences. {explain(error)}"
            ) from error

    async def answer(self, handle: ModelHandle) -> str:
        """Says how long the model takes to its first word. Thoughts do not count."""
        model, began = await handle.backend(), time.monotonic()
        messages = [
            {"role": "system", "content": self.runtime.agent.system_prompt},
            {"role": "user", "content": "Say hello."},
        ]
        thoughts = ThoughtFilter()
        async with aclosing(model.stream(ModelRequest(messages, max_tokens=MOST_TOKENS))) as pieces:
            async for piece in pieces:
                if isinstance(piece, str) and thoughts.feed(piece).strip():
                    return f"{handle.name} answers in {time.monotonic() - began:.1f} s"
        raise VoicedError(
            f"{handle.name} answered with no text. If it only thinks, turn that off in llm.options or on its server,"
            " or choose another llm.model."
        )


@asynccontextmanager
async def checks_for(config: Config) -> AsyncIterator[Checks]:
    runtime = Runtime(config)
    try:
        with speaking(runtime.language):
            yield Checks(runtime)
    finally:
        await runtime.close()
