"""One sound that grows while it plays, and can be paused. The loop writes it and the sound card reads it."""

import asyncio
import threading
import time

import numpy as np

from voiced.common.samples import PLAY_RATE, Samples, silence

AUDIBLE = 0.004
REWIND = int(0.25 * PLAY_RATE)
"""Samples to go back on resuming, so that the syllable that the pause cut is said again."""


class Track:
    """A buffer of samples with a playing position."""

    def __init__(self) -> None:
        self.length = 0
        self.position = 0
        """Both in samples."""
        self.paused = False
        self.finished = False
        self._loop = asyncio.get_running_loop()
        self.sounded: asyncio.Future[float] = self._loop.create_future()
        self.ended = asyncio.Event()
        self._lock = threading.Lock()
        self._kept, self._first = silence(0), 0
        """The samples from `_first` on: enough to rewind, those not yet played, and room for more."""
        self._volume = 1.0

    @property
    def seconds_left(self) -> float:
        return (self.length - self.position) / PLAY_RATE

    def add(self, samples: Samples) -> None:
        if not self.length:  # A voice's opening silence is only more waiting.
            loud = np.flatnonzero(np.abs(samples) > AUDIBLE)
            samples = samples[loud[0] :] if len(loud) else silence(0)
        with self._lock:
            if self.length + len(samples) > self._first + len(self._kept):
                first = max(self._first, self.position - REWIND)
                needed = self._between(first, self.length)
                self._kept, self._first = np.pad(needed, (0, len(needed) + len(samples))), first
            self._between(self.length, self.length + len(samples))[:] = samples
            self.length += len(samples)

    def resume(self) -> None:
        with self._lock:
            if self.paused and not self._volume:
                self.position = max(self.position - REWIND, self._first)
            self.paused = False

    def stop(self) -> None:
        self.paused = True
        self.ended.set()

    def read(self, count: int) -> Samples | None:
        """Up to `count` samples, or None once there will be no more."""
        with self._lock:
            volume = 0.0 if self.paused else 1.0
            if self.paused and not (self._volume and self.position):
                self._volume = 0
                return None if self.ended.is_set() else silence(0)
            samples = self._between(self.position, min(self.position + count, self.length))
            if volume != self._volume:  # One block of fade, or it would click.
                samples = samples * np.linspace(self._volume, volume, len(samples), dtype=np.float32)
                self._volume = volume
            if len(samples) and not self.position:
                self._loop.call_soon_threadsafe(self._sound, time.monotonic())
            self.position += len(samples)
            if self.finished and not len(samples):
                self._loop.call_soon_threadsafe(self.ended.set)
                return None
            return samples

    def _between(self, start: int, end: int) -> Samples:
        return self._kept[start - self._first : end - self._first]

    def _sound(self, moment: float) -> None:
        if not self.sounded.done():
            self.sounded.set_result(moment)
