"""Mixes tracks into the sound card. The device is open only around a conversation, as its wake-ups cost power."""

import asyncio
import math
import time
from contextlib import suppress

from voiced.audio.capture import Capture
from voiced.audio.card import SoundCard, Stream
from voiced.audio.track import Track
from voiced.common.samples import PLAY_RATE, Samples, silence
from voiced.errors import VoicedError

LINGER = 10
"""Seconds that it stays open after the last sound."""
WATCH = 0.5
STALLED = 3
"""Seconds without a request for samples, after which the device counts as broken."""


class Speaker:
    """Plays tracks, opening the device on demand and closing it when idle."""

    def __init__(self, card: SoundCard, capture: Capture | None = None, lead_in: float = 0) -> None:
        self._card, self._capture, self._lead_in = card, capture, lead_in * PLAY_RATE
        self._played, self._last_call = 0, 0.0
        self.sounded_at = -math.inf
        """When it last played more than silence, on the monotonic clock."""
        self._slips = 0
        self._tracks: list[Track] = []
        self._stream: Stream | None = None
        self._switching = asyncio.Lock()
        self._needed_until = 0.0
        self._idle_closer: asyncio.Task[None] | None = None

    async def prepare(self) -> bool:
        """Open the device ahead of a sound. Returns whether it opened: a fault is left for `play` to report."""
        with suppress(VoicedError):
            await self._open()
            return True
        return False

    async def play(self, track: Track) -> None:
        """Return when the track has ended."""
        try:
            stream = await self._open()
            self._tracks.append(track)
            while not track.ended.is_set():
                if not self._works(stream):
                    raise VoicedError("The speaker stopped working. Check that it is still connected.")
                with suppress(TimeoutError):
                    async with asyncio.timeout(WATCH):
                        await track.ended.wait()
                self._needed_until = asyncio.get_running_loop().time() + LINGER
        finally:
            track.stop()

    async def rest(self) -> None:
        """Close now, unless it is playing."""
        if all(track.ended.is_set() for track in self._tracks):
            await self.close()

    async def close(self) -> None:
        async with self._switching:
            await self._close()

    async def _open(self) -> Stream:
        self._needed_until = asyncio.get_running_loop().time() + LINGER
        opening = asyncio.create_task(self._ensure_open())
        opening.add_done_callback(lambda task: task.cancelled() or task.exception())  # Its caller may have left.
        return await asyncio.shield(opening)  # A cancelled caller must not orphan a stream.

    async def _ensure_open(self) -> Stream:
        async with self._switching:
            if self._stream and not self._works(self._stream):
                await self._close()
            if not self._stream:
                if self._capture:
                    self._capture.speaker_opened()
                self._played = self._slips = 0
                self._stream = await self._card.play(self._fill)
                self._last_call = time.monotonic()
                self._idle_closer = asyncio.create_task(self._close_when_idle(self._stream))
            return self._stream

    async def _close(self) -> None:
        stream, self._stream = self._stream, None
        if self._idle_closer and self._idle_closer is not asyncio.current_task():
            self._idle_closer.cancel()
        if stream:
            await stream.close()
        self._tracks.clear()

    async def _close_when_idle(self, stream: Stream) -> None:
        while (left := self._needed_until - asyncio.get_running_loop().time()) > 0:
            await asyncio.sleep(left)
        if self._stream is stream:
            await self.close()

    def _works(self, stream: Stream) -> bool:
        return stream is self._stream and stream.alive() and time.monotonic() - self._last_call < STALLED

    def _fill(self, count: int) -> Samples:
        mix, awake = silence(count), self._played >= self._lead_in
        self._played, self._last_call = self._played + count, time.monotonic()
        for track in tuple(self._tracks) if awake else ():
            if (samples := track.read(count)) is None:
                with suppress(ValueError):  # Closing has just dropped them all.
                    self._tracks.remove(track)
            else:
                mix[: len(samples)] += samples
        if mix.any():
            self.sounded_at = self._last_call
        if self._capture:
            if (stream := self._stream) and stream.overruns != self._slips:
                self._slips = stream.overruns
                self._capture.speaker_slipped()
            self._capture.played(mix)
        return mix
