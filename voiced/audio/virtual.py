"""A sound card with no hardware, running in real time. `voiced bench` talks through it."""

import asyncio
import threading
import time
from collections import deque
from collections.abc import Callable

from voiced.audio.card import INPUT_BLOCK, OUTPUT_BLOCK, Stream
from voiced.common.samples import PLAY_RATE, RATE, Samples, silence

BLOCK = round(INPUT_BLOCK * RATE)
QUIET = silence(BLOCK) + 1e-9
"""Pure zeros would be reported as a dead microphone."""


class TimedStream:
    """A stream that calls `tick` once per period, as a device would."""

    name, overruns = "virtual", 0

    def __init__(self, period: float, tick: Callable[[], object]) -> None:
        self._stopped = threading.Event()
        threading.Thread(target=self._run, args=(period, tick), daemon=True).start()

    def _run(self, period: float, tick: Callable[[], object]) -> None:
        due = time.monotonic()
        while not self._stopped.wait((due := due + period) - time.monotonic()):
            tick()

    def alive(self) -> bool:
        return not self._stopped.is_set()

    async def rerouted(self) -> bool:
        return False

    async def close(self) -> None:
        self._stopped.set()


class VirtualCard:
    """Hears what `say` is given, and discards what is played."""

    def __init__(self) -> None:
        self._spoken: deque[Samples] = deque()

    async def say(self, audio: Samples) -> None:
        """Speak into the microphone, and return at the last sample."""
        self._spoken.extend(audio[start : start + BLOCK] for start in range(0, len(audio), BLOCK))
        while self._spoken:
            await asyncio.sleep(INPUT_BLOCK)

    async def record(self, deliver: Callable[[Samples], None]) -> Stream:
        return TimedStream(INPUT_BLOCK, lambda: deliver(self._spoken.popleft() if self._spoken else QUIET))

    async def play(self, fill: Callable[[int], Samples]) -> Stream:
        return TimedStream(OUTPUT_BLOCK, lambda: fill(round(OUTPUT_BLOCK * PLAY_RATE)))
