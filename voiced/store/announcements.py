"""Things to say later. They go by the wall clock and outlive a restart."""

import asyncio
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
        self._said: set[int] = set()
        """Those that a full disk keeps from being deleted."""
        self._under_way = 0
        self._wake: Callable[[], object] = lambda: None

    def add(self, plugin: str, due: float, text: str) -> int:
        [[number]] = self._run("INSERT INTO announcements VALUES (NULL, ?, ?, ?) RETURNING id", plugin, due, text)
        self._wake()
        return int(number)

    def look_again(self) -> None:
        """One has been added some other way."""
        self._wake()

    def cancel(self, plugin: str, number: int) -> bool:
        found = self._run("DELETE FROM announcements WHERE plugin = ? AND id = ? RETURNING id", plugin, number)
        return bool(found) and number != self._under_way

    def pending(self, limit: int = -1) -> list[Announcement]:
        rows = self._run("SELECT id, due, text FROM announcements ORDER BY due, id LIMIT ?", limit)
        return [Announcement(*row) for row in rows]

    async def deliver(self, say: Callable[[str], Awaitable[object]]) -> None:
        """Run until cancelled. One is forgotten only after it was said, so a crash repeats it and never loses it."""
        loop, added = asyncio.get_running_loop(), asyncio.Event()
        self._wake = lambda: loop.call_soon_threadsafe(added.set)
        try:
            while True:
                added.clear()
                wait = await self._deliver_next(say)
                with suppress(TimeoutError):
                    async with asyncio.timeout(wait):
                        await added.wait()
        finally:
            self._wake = lambda: None

    async def _deliver_next(self, say: Callable[[str], Awaitable[object]]) -> float | None:
        """Returns how long to sleep."""
        try:
            said = set(self._said)
            for first in (one for one in await asyncio.to_thread(self.pending, len(said) + 1) if one.id not in said):
                if (wait := first.due - time.time()) <= 0:
                    self._under_way = first.id
                    with suppress(VoicedError):  # It has been shown, and the speaker's fault reported.
                        await say(first.text)
                    self._said.add(first.id)
                    await asyncio.wrap_future(self._database.later(partial(self._forget, first.id)))
                return min(wait, LONGEST_SLEEP)
        except VoicedError as error:
            self._database.note_fault(error)
            return LONGEST_SLEEP
        return None

    def _forget(self, number: int) -> None:
        self._run("DELETE FROM announcements WHERE id = ?", number)
        self._said.discard(number)
