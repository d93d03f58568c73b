"""The real sound card. A device is opened at our rate if it has it, and resampled if not."""

import asyncio
import ctypes
import os
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import ExitStack, closing, contextmanager, suppress
from typing import Any

import numpy as np
import pyaudio
import soxr

from voiced.audio import core_audio
from voiced.audio.card import INPUT_BLOCK, OUTPUT_BLOCK, Stream
from voiced.audio.channels import Downmix, channels_to_record
from voiced.audio.devices import KEYS, NOUNS, Device, choose, devices, instead_of_a_headset, portaudio, stderr_silenced
from voiced.audio.driver_thread import DriverThread
from voiced.audio.system import Direction, Port, SoundServer
from voiced.common.samples import PLAY_RATE, RATE, Samples, from_pcm, silence, to_pcm
from voiced.errors import VoicedError

Callback = Callable[[bytes, int], bytes | None]
"""One callback: the bytes that were recorded and the frames that are wanted, to the bytes to play."""

OPENING, CLOSING = 8, 0.7
"""Seconds that a caller waits for a device to open, and to close."""
DRY_OPENINGS = 2
"""Once the speaker has run dry in this many, it gets twice the buffer. Running dry clicks, and shifts the echo."""
NEVER_OPENING = 40
"""Seconds before a stuck thread is replaced. It outlasts a sound server's timeout, so two seldom share PortAudio."""

_thread = DriverThread()
_callback_thread = threading.local()


class PortAudioStream:
    """An open device. It is made and released on PortAudio's thread."""

    def __init__(self, direction: Direction, wanted: str, buffer: float) -> None:
        """`buffer` is the seconds of sound in one callback."""
        self.name, self.overruns = "", 0
        self._direction, self._wanted, self._buffer = direction, wanted, buffer
        self._resources, self._closed = ExitStack(), False
        self._server = self._resources.enter_context(closing(SoundServer()))
        self.ports = self._server.ports(direction)

    def start(self, adapt: Callable[[int, int], Callback]) -> None:
        audio, direction = self._resources.enter_context(portaudio()), self._direction
        self._device = device = choose(devices(audio, direction, self.ports), self._wanted, direction)
        default = None if self._wanted else next((port for port in self.ports if port.default), None)
        self.name = default.name if default and not device.port else device.name
        if default and device.port and default.muted:  # The mute key acts on the default, and must still deafen us.
            raise VoicedError(
                f'The default microphone, "{default.name}", is muted, so "{device.name}" is not used in its place.'
                " Unmute it, or name one in listen.device."
            )
        self._route = self._route_among(self.ports)
        rates = RATE if direction == "input" else PLAY_RATE, device.rate
        forms = [(rate, channels) for rate in rates for channels in (1, 2, device.channels)]
        if direction == "input" and (every := channels_to_record(device, self.ports)) > 1:
            forms = [(rate, every) for rate in rates] + forms
        for rate, channels in forms:
            with suppress(OSError), stderr_silenced(), _gateway_set_to(device):
                self._stream = self._open(audio, rate, channels, adapt(rate, channels))
                return
        noun, key = NOUNS[direction], KEYS[direction]
        raise VoicedError(f'Cannot open the {noun} "{self.name}". Close what is using it, or set {key} to another.')

    def release(self) -> None:
        with suppress(OSError):  # The device may be gone already.
            self._resources.close()

    def alive(self) -> bool:
        with suppress(OSError):
            return bool(self._stream.is_active())
        return False

    async def rerouted(self) -> bool:
        with suppress(TimeoutError):
            async with asyncio.timeout(CLOSING):
                ports = await asyncio.wrap_future(_thread.submit(lambda: self._server.ports(self._direction)))
                return self._route_among(ports) != self._route
        return False

    async def close(self) -> None:
        self._closed = True  # Nothing more is heard, however long the rest takes.
        releasing = _thread.submit(self.release)
        await asyncio.wait([asyncio.wrap_future(releasing)], timeout=CLOSING)
        if not releasing.done():
            _thread.replace_if_stuck(CLOSING / 2)
            if releasing.cancel():  # It was queued behind what is stuck.
                _thread.submit(self.release)

    def _route_among(self, ports: list[Port]) -> object:
        """The device to use now: a sound server moves a stream whose device has gone, and leaves it there."""
        if self._wanted:
            return [port.serial for port in ports if port.id == self._device.port]
        other = instead_of_a_headset(self._direction, ports)
        serials = [port.serial for port in ports if port.default or port.id == other]
        muted = other and any(port.default and port.muted for port in ports)
        return serials, other, muted, core_audio.default(self._direction)

    def _open(self, audio: pyaudio.PyAudio, rate: int, channels: int, transfer: Callback) -> pyaudio.Stream:
        def callback(recorded: bytes, frames: int, _: Any, flags: int) -> tuple[bytes | None, int]:
            if self._closed:
                return None, pyaudio.paAbort
            self.overruns += bool(flags & (pyaudio.paInputOverflow | pyaudio.paOutputUnderflow))
            return transfer(recorded, frames), pyaudio.paContinue

        direction = self._direction
        return audio.open(
            rate,
            channels,
            pyaudio.paInt16,
            frames_per_buffer=round(rate * self._buffer),
            stream_callback=callback,
            **{direction: True, f"{direction}_device_index": self._device.index},
        )


class PortAudioCard:
    """Opens the configured microphone and speaker through PortAudio."""

    def __init__(self, microphone: str = "", speaker: str = "") -> None:
        self._names = {"input": microphone, "output": speaker}
        self._had_server = False
        self._speaker: PortAudioStream | None = None
        self._dry_openings = 0

    async def record(self, deliver: Callable[[Samples], None]) -> Stream:
        return await self._stream("input", lambda *form: recorder(deliver, *form))

    async def play(self, fill: Callable[[int], Samples]) -> Stream:
        return await self._stream("output", lambda *form: player(fill, *form))

    async def _stream(self, direction: Direction, adapt: Callable[[int, int], Callback]) -> Stream:
        opening = _thread.submit(lambda: self._open(direction, adapt))
        try:
            async with asyncio.timeout(OPENING):
                return await asyncio.wrap_future(opening)
        except (asyncio.CancelledError, TimeoutError) as error:
            opening.add_done_callback(_release_unwanted)
            if isinstance(error, TimeoutError):
                _thread.replace_if_stuck(NEVER_OPENING)
                raise VoicedError(f"The {NOUNS[direction]} does not answer. Restart the sound server.") from None
            raise

    def _open(self, direction: Direction, adapt: Callable[[int, int], Callback]) -> PortAudioStream:
        buffer = INPUT_BLOCK if direction == "input" else self._output_buffer()
        stream = PortAudioStream(direction, self._names[direction], buffer)
        with ExitStack() as undo:
            undo.callback(stream.release)
            if self._had_server and not stream.ports and not self._names[direction]:
                # The default would now be the bare hardware. Taking it would keep the server from coming back.
                raise VoicedError(
                    f"The sound server has stopped, or has no {NOUNS[direction]}. Start it, or plug one in."
                )
            self._had_server |= bool(stream.ports)
            try:
                stream.start(adapt)
            except OSError as error:
                raise VoicedError(f"The sound system failed: {error}. Restart the sound server.") from error
            undo.pop_all()
        if direction == "output":
            self._speaker = stream
        return stream

    def _output_buffer(self) -> float:
        """As short as this machine can keep full, since all that it holds is played after the user has cut in."""
        last, self._speaker = self._speaker, None
        self._dry_openings += bool(last and last.overruns)
        return OUTPUT_BLOCK * (1 if self._dry_openings < DRY_OPENINGS else 2)


def _release_unwanted(opening: Future[PortAudioStream]) -> None:
    if not opening.cancelled() and not opening.exception():
        _thread.submit(opening.result().release)


@contextmanager
def _gateway_set_to(device: Device) -> Iterator[None]:
    """Name the device in the environment, where ALSA's pulse or pipewire plugin reads it as it opens."""
    names = "PULSE_SOURCE" if device.direction == "input" else "PULSE_SINK", "PIPEWIRE_NODE"
    before = {name: os.environ[name] for name in names if name in os.environ}
    if device.port:
        os.environ.update(dict.fromkeys(names, device.port))
    try:
        yield
    finally:
        for name in names:
            os.environ.pop(name, None)
        os.environ.update(before)


def _keep_thread_state() -> None:
    """Keep Python's state for PortAudio's thread, at a few KB for each opening of the microphone.

    Otherwise it is built and freed around every callback, which is a tenth of an idle daemon's CPU.
    """
    if not hasattr(_callback_thread, "kept"):
        _callback_thread.kept = ctypes.pythonapi.PyGILState_Ensure()


def recorder(deliver: Callable[[Samples], None], rate: int, channels: int) -> Callback:
    resampler = soxr.ResampleStream(rate, RATE, 1, quality="LQ")  # The better ones add more delay.
    downmix = Downmix(channels)

    def transfer(recorded: bytes, _: int) -> None:
        _keep_thread_state()
        samples = from_pcm(recorded) if channels == 1 else downmix(from_pcm(recorded).reshape(-1, channels))
        deliver(samples if rate == RATE else resampler.resample_chunk(samples))

    return transfer


def player(fill: Callable[[int], Samples], rate: int, channels: int) -> Callback:
    resampler, ready = soxr.ResampleStream(PLAY_RATE, rate, 1, quality="LQ"), silence(0)

    def transfer(_: bytes, frames: int) -> bytes:
        nonlocal ready
        while len(ready) < frames:
            block = fill(round(PLAY_RATE * OUTPUT_BLOCK))
            ready = np.concatenate([ready, block if rate == PLAY_RATE else resampler.resample_chunk(block)])
        samples, ready = ready[:frames], ready[frames:]
        return to_pcm(samples.repeat(channels))

    return transfer
