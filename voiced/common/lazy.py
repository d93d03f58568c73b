"""A backend that is loaded on first use, and tried again after a failure."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Generic, Protocol, TypeVar

from voiced.common.health import Health
from voiced.errors import explain


class Startable(Protocol):
    """What `Lazy` needs of a backend."""

    async def start(self) -> None: ...

    async def close(self) -> None: ...


B = TypeVar("B", bound=Startable)


class Lazy(Generic[B]):
    """Holds a backend. Calling and awaiting it returns the backend, started."""

    def __init__(self, build: Callable[[], B]) -> None:
        self.health = Health()
        self._build = build
        self._backend: B | None = None
        self._starting: asyncio.Task[B] | None = None

    @property
    def unstarted(self) -> B:
        self._backend = self._backend or self._build()
        return self._backend

    async def __call__(self) -> B:
        task = self._starting
        if not task or (task.done() and (task.cancelled() or task.exception())):
            self.health.check()
            task = self._starting = asyncio.create_task(self._start())
        return await asyncio.shield(task)

    @asynccontextmanager
    async def in_use(self) -> AsyncIterator[B]:
        """Yield the started backend, and record in its health whether the block failed."""
        backend = await self()
        self.health.check()
        async with self._recording_health():
            yield backend

    async def close(self) -> None:
        """Close the backend and drop it to free its memory, as a stuck thread or a plugin may keep our owner alive."""
        starting, backend = self._starting, self._backend
        self._starting = self._backend = None
        if starting:
            starting.cancel()
            if backend:
                await backend.close()

    async def _start(self) -> B:
        async with self._recording_health():
            await (backend := self.unstarted).start()
        return backend

    @asynccontextmanager
    async def _recording_health(self) -> AsyncIterator[None]:
        try:
            yield
        except Exception as error:
            self.health.failed(explain(error))
            raise
        self.health.worked()
