"""Does things when the wall clock says so. Announcements, routines' schedules and plugins' timers all use it."""

import asyncio
import inspect
import logging
import time
from collections.abc import Awaitable, Callable, Hashable, Mapping
from contextlib import suppress
from typing import Any, Generic, TypeVar

from voiced.errors import explain

log = logging.getLogger(__name__)

K = TypeVar("K", bound=Hashable)

Upcoming = Callable[[], Mapping[K, float] | Awaitable[Mapping[K, float]]]
"""Returns when each thing is due, in seconds since 1970."""


class Scheduler(Generic[K]):
    """Acts on things as they fall due. It keeps no list: `upcoming`'s owner decides what outlives a restart."""

    def __init__(self, upcoming: Upcoming[K], look_every: float) -> None:
        """One long sleep would miss a suspend or a change of the clock, so it looks again every so many seconds."""
        self._upcoming, self._look_every = upcoming, look_every
        self._waiting: tuple[asyncio.AbstractEventLoop, asyncio.Event] | None = None

    def look_now(self) -> None:
        """Read `upcoming` again at once, as something was added. It may be called from any thread."""
        if waiting := self._waiting:
            waiting[0].call_soon_threadsafe(waiting[1].set)

    async def run(self, act: Callable[[K], Awaitable[Any]]) -> None:
        """Until cancelled, call `act` for each thing that is due and is not still being acted on."""
        acting: dict[K, asyncio.Future[Any]] = {}
        self._waiting = asyncio.get_running_loop(), (changed := asyncio.Event())
        try:
            while True:
                changed.clear()
                for key in [key for key, task in acting.items() if task.done()]:
                    if not (task := acting.pop(key)).cancelled() and (error := task.exception()):
                        log.warning("Something that was due failed. %s", explain(error))
                upcoming, wait = self._upcoming(), self._look_every
                for key, moment in (await upcoming if inspect.isawaitable(upcoming) else upcoming).items():
                    if (left := moment - time.time()) > 0:
                        wait = min(wait, left)
                    elif key not in acting:
                        acting[key] = asyncio.ensure_future(act(key))
                with suppress(TimeoutError):
                    async with asyncio.timeout(wait):
                        await changed.wait()
        finally:
            self._waiting = None
            for task in acting.values():
                task.cancel()
