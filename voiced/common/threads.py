"""Where a plugin's code runs, so that it can block, hang or exit without touching the conversation.

Each call of a sync function has a thread to itself, and one plugin's async functions share a loop of their own. All
are daemon threads: a stuck one must not delay the exit, as a standard pool's would.
"""

import asyncio
import contextvars
import inspect
import threading
from collections.abc import Awaitable, Callable, Mapping
from concurrent.futures import Future
from contextlib import suppress
from queue import SimpleQueue
from typing import Any, TypeVar

T = TypeVar("T")

_jobs = SimpleQueue[Callable[[], None]]()
_idle = threading.Semaphore(0)


def in_thread(work: Callable[[], T]) -> Future[T]:
    """The work sees the caller's context variables, such as the turn's language."""
    future, context = Future[T](), contextvars.copy_context()

    def run() -> None:
        if future.set_running_or_notify_cancel():
            try:
                future.set_result(context.run(work))
            except BaseException as error:
                future.set_exception(ordinary(error))

    if not _idle.acquire(blocking=False):
        threading.Thread(target=_serve, name="plugin", daemon=True).start()
    _jobs.put(run)  # Not as the thread's argument, which would keep a replaced runtime's models for ever.
    return future


def _serve() -> None:
    """Run work for ever. Threads are reused, as starting one takes longer than a turn's hooks."""
    while True:
        _jobs.get()()
        _idle.release()


def ordinary(error: BaseException) -> Exception:
    """The error as a plain `Exception`, which cannot end a loop or pass for a cancellation."""
    if isinstance(error, Exception) and not isinstance(error, StopIteration):
        return error
    return RuntimeError(f"it raised {error!r}").with_traceback(error.__traceback__)


class LoopThread:
    """An event loop on a thread of its own, started on first use."""

    def __init__(self, borrowed: bool = False, task_factory: Any = None) -> None:
        """If `borrowed`, async code runs on the caller's loop instead, as a program's own tools and ours do."""
        self.borrowed, self._task_factory = borrowed, task_factory
        self._loop: asyncio.AbstractEventLoop | None = None
        self._lock = threading.Lock()

    async def call(self, function: Callable[..., Any], arguments: Mapping[str, Any]) -> Any:
        """Call a sync or async function off the caller's loop. Cancelling returns at once, even if it runs on."""
        if inspect.iscoroutinefunction(function):
            result = function(**arguments)
        else:
            result = await asyncio.wrap_future(in_thread(lambda: function(**arguments)))
        return await asyncio.wrap_future(self.start(result)) if inspect.isawaitable(result) else result

    def finish(self, result: Any, seconds: float) -> Any:
        """From a thread: wait for what a function returned, if that needs waiting for."""
        if result is None or not inspect.isawaitable(result):
            return result
        future = self.start(result)
        try:
            return future.result(seconds)
        finally:
            future.cancel()

    def start(self, work: Awaitable[T]) -> Future[T]:
        return asyncio.run_coroutine_threadsafe(_contained(work), self._running_loop())

    def close(self, seconds: float = 0) -> None:
        """Cancel its tasks, and wait this long for them to tidy up."""
        with self._lock:
            loop, self._loop = self._loop, None
        if loop:
            with suppress(TimeoutError):
                ended = asyncio.run_coroutine_threadsafe(_cancel_all(), loop)
                ended.add_done_callback(lambda _: loop.call_soon_threadsafe(loop.stop))
                ended.result(seconds)

    def _running_loop(self) -> asyncio.AbstractEventLoop:
        if self.borrowed:
            return asyncio.get_running_loop()
        with self._lock:
            if not self._loop:
                self._loop = asyncio.new_event_loop()
                self._loop.set_task_factory(self._task_factory)
                threading.Thread(target=_run, args=(self._loop,), name="plugin loop", daemon=True).start()
            return self._loop


async def _contained(work: Awaitable[T]) -> T:
    try:
        return await work
    except BaseException as error:
        if isinstance(error, GeneratorExit) or (
            isinstance(error, asyncio.CancelledError) and (task := asyncio.current_task()) and task.cancelling()
        ):
            raise
        raise ordinary(error) from None


async def _cancel_all() -> None:
    tasks = asyncio.all_tasks() - {asyncio.current_task()}
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)


def _run(loop: asyncio.AbstractEventLoop) -> None:
    while not loop.is_closed():
        with suppress(SystemExit, KeyboardInterrupt):  # From a task that the plugin started itself.
            loop.run_forever()
            loop.close()
