"""Keeps the microphone open through whatever happens to it, and knows why it cannot hear."""

import asyncio
import sys
from collections import deque
from collections.abc import Awaitable, Callable

import numpy as np

from voiced.audio.capture import Capture
from voiced.audio.card import INPUT_BLOCK, SoundCard, Stream
from voiced.common.samples import Samples, rms
from voiced.errors import explain

WATCH = 1.0
"""Seconds between looks at the device, and between tries to open it."""
STALLED = 3
"""After this many checks with no new sound, the device is reopened."""
DEAD, GONE_DEAD = 3, 120
"""Seconds of pure zeros that mean a fault: at the start, and later, when a noise gate may be the cause."""
ONLY_ZEROS = "The microphone gives only silence. " + (
    "Allow it under System Settings, Privacy & Security, Microphone, and check its mute switch."
    if sys.platform == "darwin"
    else "Check its mute switch, and its volume in the sound settings."
)
STOPPED = "The microphone sends nothing. Plug it in again, or restart the sound server."


class Microphone:
    """Feeds a `Capture` from the device, and reopens the device when it fails or changes."""

    def __init__(
        self, card: SoundCard, capture: Capture, changed: Callable[[], object], make_way: Callable[[], Awaitable[None]]
    ) -> None:
        """`make_way` closes other streams if it can, as the list of devices is frozen while any is open."""
        self.name: str | None = None
        """None while it is closed."""
        self.fault: str | None = None
        self._card, self._capture, self._changed, self._make_way = card, capture, changed, make_way
        self._task: asyncio.Task[None] | None = None
        self._lately: deque[Samples] = deque(maxlen=5)
        self._blocks = self._last_sound = self._overruns = 0

    @property
    def level(self) -> float:
        return max(map(rms, tuple(self._lately)), default=0) if self.name else 0

    @property
    def drops(self) -> int:
        return self._overruns + self._capture.dropped

    def open(self) -> None:
        self._task = self._task or asyncio.create_task(self._keep_open())

    async def close(self) -> None:
        task, self._task = self._task, None
        if task:
            task.cancel()
            await asyncio.wait([task])
            self._set_status(None, None)

    async def _keep_open(self) -> None:
        while True:
            try:
                await self._use_once()
            except Exception as error:
                self._set_status(None, explain(error))
                await asyncio.sleep(WATCH)
            await self._make_way()

    async def _use_once(self) -> None:
        self._blocks = self._last_sound = 0
        stream = await self._card.record(self._deliver)
        try:
            await self._watch(stream)
        finally:
            self._capture.broke_off()
            await stream.close()
        if not self._blocks:
            self._set_status(None, STOPPED)

    async def _watch(self, stream: Stream) -> None:
        """Check the stream's health, and return when it should be reopened."""
        if self.fault != STOPPED:
            self._set_status(stream.name, None)
        still, earlier = 0, self._overruns
        while still < STALLED:
            seen = self._blocks
            await asyncio.sleep(WATCH)
            if not stream.alive() or await stream.rerouted():
                return
            self._overruns = earlier + stream.overruns
            still = still + 1 if self._blocks == seen else 0
            if not still:
                zeros = (self._blocks - self._last_sound) * INPUT_BLOCK
                self._set_status(stream.name, ONLY_ZEROS if zeros > (GONE_DEAD if self._last_sound else DEAD) else None)

    def _deliver(self, block: Samples) -> None:
        self._blocks += 1
        if np.count_nonzero(block):
            self._last_sound = self._blocks
        self._lately.append(block)
        self._capture.heard(block)

    def _set_status(self, name: str | None, fault: str | None) -> None:
        if (name, fault) != (self.name, self.fault):
            self.name, self.fault = name, fault
            self._changed()
