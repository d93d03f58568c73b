"""A backend that is loaded on first use, and tried again after a failure."""

import asyncio
from collections.abc import Callable
from typing import Generic, TypeVar

from voiced.backends import Backend

B = TypeVar("B", bound=Backend)


class Lazy(Generic[B]):
    def __init__(self, build: Callable[[], B]) -> None:
        self._build = build
        self._backend: B | None = None
        self._starting: asyncio.Task[None] | None = None

    @property
    def unstarted(self) -> B:
        self._backend = self._backend or self._build()
        return self._backend

    async def __call__(self) -> B:
        task = self._starting
        if not task or (task.done() and task.exception()):
            task = self._starting = asyncio.create_task(self.unstarted.start())
        await asyncio.shield(task)
        return self.unstarted

    async def close(self) -> None:
        if self._starting:
            self._starting.cancel()
            await self.unstarted.close()
