"""Contains a plugin's slot that raises or blocks, so that it costs only its own tool's matches.

A slot is called hundreds of times for one request, too often to give each call a thread. So the matching thread only
notes which slot it is in, and is abandoned if it stays there.
"""

import asyncio
import time
from collections import defaultdict
from collections.abc import Callable
from contextvars import ContextVar
from functools import partial
from typing import Any, TypeVar

from voiced.common.threads import in_thread

T = TypeVar("T")

Reader = Callable[[str], Any]
"""From words, as they were written, to a JSON value, or None if they are not one."""

SECONDS, LOOK_EVERY = 5, 0.25
"""The time that one slot may take over one request."""
REST_SECONDS = 60
"""How long a slot that overran matches nothing, once it has returned."""

_attempt = ContextVar["_Attempt | None"]("attempt", default=None)


def watched(read: Reader, tool: str) -> Reader:
    """The reader, under the watch of whichever `SlotWatch` is running."""
    return lambda text: attempt.call(read, tool, text) if (attempt := _attempt.get()) else read(text)


class SlotWatch:
    """Runs matching on a thread, and begins it again without any slot that holds it up."""

    def __init__(self, note_fault: Callable[[str, Exception | str], object]) -> None:
        """`note_fault` is given a tool's name and what its slot did, from any thread."""
        self.note_fault = note_fault
        self.resting_until = defaultdict[Reader, float](float)

    async def run(self, work: Callable[[], T]) -> T:
        while True:
            attempt = _Attempt(self)
            done: asyncio.Future[T] = asyncio.wrap_future(in_thread(partial(attempt.run, work)))
            try:
                while not attempt.is_stuck():
                    if (await asyncio.wait([done], timeout=LOOK_EVERY))[0]:
                        return done.result()
            finally:
                done.cancel()


class _Attempt:
    """One thread's try at some matching, with the time that each slot has taken."""

    def __init__(self, watch: SlotWatch) -> None:
        self._watch, self._spent = watch, defaultdict[Reader, float](float)
        self._inside: tuple[Reader, str, float] | None = None

    def run(self, work: Callable[[], T]) -> T:
        token = _attempt.set(self)
        try:
            return work()
        finally:
            _attempt.reset(token)

    def call(self, read: Reader, tool: str, text: str) -> Any:
        if (began := time.monotonic()) < self._watch.resting_until[read]:
            return None
        self._inside = read, tool, began
        try:
            return read(text)
        except ValueError:
            return None
        except Exception as error:
            self._watch.note_fault(tool, error)
            return None
        finally:
            self._inside = None
            self._spent[read] += (now := time.monotonic()) - began
            if self._spent[read] > SECONDS:
                self._rest(read, tool, until=now + REST_SECONDS)

    def is_stuck(self) -> bool:
        """Whether a slot has used up its time and is still running. It is then rested until it returns."""
        if inside := self._inside:
            read, tool, began = inside
            if self._spent[read] + time.monotonic() - began > SECONDS:
                self._rest(read, tool, until=float("inf"))
                return True
        return False

    def _rest(self, read: Reader, tool: str, until: float) -> None:
        self._watch.resting_until[read] = until
        self._watch.note_fault(tool, f"it took more than {SECONDS} s, and is being rested. A slot must be quick.")
