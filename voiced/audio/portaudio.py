"""The real sound card. A device is opened at our rate if it has it, and resampled if not."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

import numpy as np
import pyaudio
import soxr

from voiced.audio.card import INPUT_BLOCK, OUTPUT_BLOCK, Stream
from voiced.audio.devices import KEYS, NOUNS, Device, Direction, choose, devices, hushed, portaudio
from voiced.errors import VoicedError
from voiced.samples import PLAY_RATE, RATE, Samples, from_pcm, silence, to_pcm

Exchange = Callable[[bytes, int], bytes | None]
"""One callback: the bytes that were recorded and the frames that are wanted, to the bytes to play."""

_thread = ThreadPoolExecutor(1, "portaudio")  # Opening and closing block, and are not thread-safe.


class PortAudioStream:
    def __init__(self, stream: pyaudio.Stream, resources: ExitStack) -> None:
        self._stream, self._resources = stream, resources

    def alive(self) -> bool:
        return bool(self._stream.is_active())

    async def close(self) -> None:
        with suppress(OSError):  # The device may be gone already.
            await asyncio.wrap_future(_thread.submit(self._resources.close))


class PortAudioCard:
    def __init__(self, microphone: str = "", speaker: str = "") -> None:
        self._names = {"input": microphone, "output": speaker}

    async def record(self, deliver: Callable[[Samples], None]) -> Stream:
        return await asyncio.wrap_future(_thread.submit(self._open, "input", lambda *form: recorder(deliver, *form)))

    async def play(self, fill: Callable[[int], Samples]) -> Stream:
        return await asyncio.wrap_future(_thread.submit(self._open, "output", lambda *form: player(fill, *form)))

    def _open(self, direction: Direction, adapt: Callable[[int, int], Exchange]) -> PortAudioStream:
        with ExitStack() as resources:
            audio = resources.enter_context(portaudio())
            device = choose(devices(audio, direction), self._names[direction], direction)
            for rate in (RATE if direction == "input" else PLAY_RATE, device.rate):
                for channels in (1, 2, device.channels):
                    with suppress(OSError), hushed():
                        stream = _start(audio, device, rate, channels, adapt(rate, channels))
                        return PortAudioStream(stream, resources.pop_all())
        noun, key = NOUNS[direction], KEYS[direction]
        raise VoicedError(f'Cannot open the {noun} "{device.name}". Close what is using it, or set {key} to another.')


def _start(audio: pyaudio.PyAudio, device: Device, rate: int, channels: int, exchange: Exchange) -> pyaudio.Stream:
    return audio.open(
        rate,
        channels,
        pyaudio.paInt16,
        frames_per_buffer=round(rate * (INPUT_BLOCK if device.direction == "input" else OUTPUT_BLOCK)),
        stream_callback=lambda recorded, frames, *_: (exchange(recorded, frames), pyaudio.paContinue),
        **{device.direction: True, f"{device.direction}_device_index": device.index},
    )


def recorder(deliver: Callable[[Samples], None], rate: int, channels: int) -> Exchange:
    resampler = soxr.ResampleStream(rate, RATE, 1, quality="LQ")  # The better ones add more delay.

    def exchange(recorded: bytes, _: int) -> None:
        samples = from_pcm(recorded) if channels == 1 else from_pcm(recorded).reshape(-1, channels).mean(1)
        deliver(samples if rate == RATE else resampler.resample_chunk(samples))

    return exchange


def player(fill: Callable[[int], Samples], rate: int, channels: int) -> Exchange:
    resampler, ready = soxr.ResampleStream(PLAY_RATE, rate, 1, quality="LQ"), silence(0)

    def exchange(_: bytes, frames: int) -> bytes:
        nonlocal ready
        while len(ready) < frames:
            block = fill(round(PLAY_RATE * OUTPUT_BLOCK))
            ready = np.concatenate([ready, block if rate == PLAY_RATE else resampler.resample_chunk(block)])
        samples, ready = ready[:frames], ready[frames:]
        return to_pcm(samples.repeat(channels))

    return exchange
