"""Notices when a task that a plugin left running dies, and starts the plugin again."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

GRACE = 0.2
"""Seconds in which the plugin may still collect a task's error itself."""
FIRST_DELAY, LONGEST_DELAY = 1, 60
"""Seconds before a restart. They double while the task keeps dying."""


class Supervisor:
    """The task factory of one plugin's event loop. Only what descends from `on_start` can be begun again."""

    def __init__(
        self,
        died: Callable[[BaseException, bool], object],
        run_hook: Callable[[str], Awaitable[object]],
        live: dict[str, Any],
    ) -> None:
        """`died` is given the error, and whether there will be a restart. `live` is the context's."""
        self._died, self._run_hook, self._live = died, run_hook, live
        self._from_on_start: set[asyncio.Task[Any]] = set()
        self._restart: asyncio.Task[None] | None = None
        self._delay, self._started_at = 0.0, 0.0

    def __call__(self, loop: asyncio.AbstractEventLoop, work: Coroutine[Any, Any, Any], **options: Any) -> Any:
        task = asyncio.Task(work, loop=loop, **options)
        if asyncio.current_task(loop) in self._from_on_start:
            self._from_on_start.add(task)
        task.add_done_callback(self._ended)
        return task

    def starting(self) -> None:
        """The current task is about to call `on_start`."""
        self._restart, self._started_at = None, time.monotonic()
        self._from_on_start.update(filter(None, [asyncio.current_task()]))

    async def clear(self) -> None:
        """After `on_stop`: cancel what `on_start` began and any restart that is due, and empty `context.live`."""
        tasks = {*filter(None, [self._restart]), *self._from_on_start} - {asyncio.current_task()}
        for task in tasks:
            task.cancel()
        self._live.clear()
        await asyncio.gather(*tasks, return_exceptions=True)

    def _ended(self, task: asyncio.Task[Any]) -> None:
        if _unobserved(task):
            task.get_loop().call_later(GRACE, self._report, task, task in self._from_on_start)
        self._from_on_start.discard(task)

    def _report(self, task: asyncio.Task[Any], restartable: bool) -> None:
        if _unobserved(task) and (error := task.exception()):
            self._died(error, restartable)
            if restartable and not self._restart:
                self._restart = asyncio.create_task(self._start_again())

    async def _start_again(self) -> None:
        lasted = time.monotonic() - self._started_at > LONGEST_DELAY
        self._delay = FIRST_DELAY if lasted else min(2 * self._delay or FIRST_DELAY, LONGEST_DELAY)
        await asyncio.sleep(self._delay)
        await asyncio.gather(self._run_hook("on_stop"), return_exceptions=True)
        await self.clear()
        await self._run_hook("on_start")


def _unobserved(task: asyncio.Task[Any]) -> bool:
    """Whether it failed and nobody has asked why. asyncio tells that in public only once the task is collected."""
    return bool(task._log_traceback)
