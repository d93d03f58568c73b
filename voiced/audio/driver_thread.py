"""PortAudio's calls block and are not thread-safe, so they share a thread. After a suspend one can block for ever."""

import math
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")


class DriverThread:
    """One thread for blocking calls, which can be replaced if a call hangs."""

    def __init__(self) -> None:
        self._replace()

    def submit(self, work: Callable[[], T]) -> Future[T]:
        def timed(busy_since: list[float]) -> T:
            busy_since.append(time.monotonic())
            try:
                return work()
            finally:
                busy_since.clear()

        return self._pool.submit(timed, self._busy_since)

    def replace_if_stuck(self, seconds: float) -> None:
        """The old thread is left to finish if it can."""
        if time.monotonic() - min(self._busy_since, default=math.inf) >= seconds:
            self._replace()

    def _replace(self) -> None:
        self._pool = ThreadPoolExecutor(1, "portaudio")
        self._busy_since: list[float] = []
