"""A large model that is in memory only while it is in use."""

import asyncio
import logging
import time
from collections.abc import Callable
from typing import Generic, TypeVar

from voiced.common import memory
from voiced.common.inference import Workers
from voiced.errors import explain

log = logging.getLogger(__name__)

RETRY_SECONDS = 300

T = TypeVar("T")


class Resident(Generic[T]):
    """Loads a model on a worker when it is wanted, and gives its memory back after it has been idle for so long."""

    def __init__(self, load: Callable[[], T], workers: Workers, idle_seconds: float) -> None:
        self._load, self._workers, self._idle_seconds = load, workers, idle_seconds
        self._loading: asyncio.Task[T | None] | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._retry_at = 0.0
        self.fault = ""
        """Why it could not be loaded."""

    def wake(self) -> asyncio.Task[T | None]:
        """Begin to load it, if need be."""
        if self._timer:
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(self._idle_seconds, self.release)
        self._loading = self._loading or asyncio.create_task(self._loaded())
        return self._loading

    async def get(self, patience: float | None = None) -> T | None:
        """None if it takes longer than so many seconds, or cannot be loaded."""
        loading = self.wake()
        await asyncio.wait([loading], timeout=patience)
        return loading.result() if loading.done() else None

    def release(self) -> None:
        if self._timer:
            self._timer.cancel()
        if self._loading:
            self._loading = None
            self._workers.post(memory.give_back_a_model)

    async def _loaded(self) -> T | None:
        try:
            if time.monotonic() >= self._retry_at:
                return await self._workers.run(self._load)
        except Exception as error:
            self._retry_at, self.fault = time.monotonic() + RETRY_SECONDS, explain(error)
            log.warning("%s A smaller model takes over, if there is one.", self.fault)
        self._loading = None
        return None
