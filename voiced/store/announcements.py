"""Things to say later. They go by the wall clock and outlive a restart."""

import asyncio
import itertools
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from voiced.errors import VoicedError
from voiced.store.database import Database

LONGEST_SLEEP = 5
"""Seconds. The loop's clock stands still during suspend, so the wall clock is looked at again."""


class Announcement(NamedTuple):
    id: int
    due: float
    text: str


class Announcements:
    def __init__(self, database: Database) -> None:
        self._database, self._run = database, database.run
        self._taken: set[int] = set()
        """Those that are being said, or that were said and cannot yet be deleted."""
        self._unstored: list[Announcement] = []
        """Those that were due at once, when the disk took no writes."""
        self._spare_numbers = itertools.count(-1, -1)
        self._wake: Callable[[], object] = lambda: None

    def add(self, plugin: str, due: float, text: str) -> int:
        try:
            [[number]] = self._run("INSERT INTO announcements VALUES (NULL, ?, ?, ?) RETURNING id", plugin, due, text)
        except VoicedError:
            if due > time.time():
                raise
            self._unstored.append(Announcement(number := next(self._spare_numbers), due, text))
        self._wake()
        return int(number)

    def look_again(self) -> None:
        """One has been added some other way."""
        self._wake()

    def cancel(self, plugin: str, number: int) -> bool:
        found = self._run("DELETE FROM announcements WHERE plugin = ? AND id = ? RETURNING id", plugin, number)
        return bool(found) and number not in self._taken

    def pending(self, limit: int = -1) -> list[Announcement]:
        rows = self._run("SELECT id, due, text FROM announcements ORDER BY due, id LIMIT ?", limit)
        return [Announcement(*row) for row in rows]

    async def deliver(self, say: Callable[[str], Awaitable[object]]) -> None:
        """Run until cancelled. One is forgotten only once `say` returns, so a crash repeats it and never loses it."""
        loop, added = asyncio.get_running_loop(), asyncio.Event()
        self._wake = lambda: loop.call_soon_threadsafe(added.set)
        try:
            async with asyncio.TaskGroup() as tasks:
                while True:
                    added.clear()
                    wait = await self._start_due(lambda one: tasks.create_task(self._deliver(one, say)))
                    with suppress(TimeoutError):
                        async with asyncio.timeout(wait):
                            await added.wait()
        finally:
            self._wake = lambda: None

    async def _start_due(self, start: Callable[[Announcement], object]) -> float | None:
        """Returns how long to sleep. It does not wait for them, as one that cannot be said must not hide the rest."""
        while self._unstored:
            start(self._unstored.pop(0))
        taken = set(self._taken)
        try:
            stored = await asyncio.to_thread(self.pending, len(taken) + 1)
        except VoicedError as error:
            self._database.note_fault(error)
            return LONGEST_SLEEP
        if not (first := next((one for one in stored if one.id not in taken), None)):
            return None
        if (wait := first.due - time.time()) <= 0:
            self._taken.add(first.id)
            start(first)
        return min(wait, LONGEST_SLEEP)

    async def _deliver(self, announcement: Announcement, say: Callable[[str], Awaitable[object]]) -> None:
        with suppress(VoicedError):  # voiced is stopping, and will say it when it starts.
            await say(announcement.text)
            await asyncio.wrap_future(self._database.later(partial(self._forget, announcement.id)))

    def _forget(self, number: int) -> None:
        self._run("DELETE FROM announcements WHERE id = ?", number)
        self._taken.discard(number)
