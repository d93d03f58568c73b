"""Things to say later. They go by the wall clock and outlive a restart."""

import asyncio
import itertools
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from voiced.common.scheduler import Scheduler
from voiced.errors import VoicedError
from voiced.store.database import Database
from voiced.store.state import PluginState

LOOK_EVERY = 5
AT_ONCE = 100
"""How many are read at each look."""


class Announcement(NamedTuple):
    """A text, and when to say it."""

    id: int
    due: float
    text: str
    private: bool = True
    """It waits while the screen is locked."""


class Announcements:
    """Stores announcements, and delivers each when it is due."""

    def __init__(self, database: Database) -> None:
        self._database, self._run = database, database.run
        self._taken: dict[int, asyncio.Task[Any]] = {}
        """Those that are due and not yet deleted, each with the task that delivers it."""
        self._unstored: dict[int, Announcement] = {}
        """Those that were due at once, when the disk took no writes."""
        self._unheard = PluginState(database, "voiced.unheard")
        """The numbers of those that were published but never heard, so that a restart does not publish them twice."""
        self._spare_numbers = itertools.count(-1, -1)
        self._scheduler = Scheduler[Announcement](self._upcoming, LOOK_EVERY)

    def add(self, plugin: str, due: float, text: str, private: bool = True) -> int:
        try:
            statement = "INSERT INTO announcements VALUES (NULL, ?, ?, ?, ?) RETURNING id"
            [[number]] = self._run(statement, plugin, due, text, private)
        except VoicedError:
            if due > time.time():
                raise
            number = next(self._spare_numbers)
            self._unstored[number] = Announcement(number, due, text, private)
        self.look_again()
        return int(number)

    def look_again(self) -> None:
        """Look for due announcements now, as one has been added to the table."""
        self._scheduler.look_now()

    def cancel(self, plugin: str, number: int) -> bool:
        """Also one that is due, and waits for a gap or for the screen to be unlocked."""
        found = self._run("DELETE FROM announcements WHERE plugin = ? AND id = ? RETURNING id", plugin, number)
        if found and (task := self._taken.get(number)):
            task.get_loop().call_soon_threadsafe(task.cancel)
            self._forget(number)
        return bool(found)

    def pending(self, limit: int = -1) -> list[Announcement]:
        rows = self._run("SELECT id, due, text, private FROM announcements ORDER BY due, id LIMIT ?", limit)
        return [Announcement(*row) for row in rows]

    async def deliver(self, say: Callable[[str, bool, bool], Awaitable[bool]]) -> None:
        """Say each when due, until cancelled. It is deleted once it has reached the user, so a crash never loses one.

        `say` is told whether an earlier try failed and whether it is private. It returns whether it reached the user.
        """

        async def deliver_one(announcement: Announcement) -> None:
            task = asyncio.current_task()
            assert task
            self._taken[announcement.id] = task
            with suppress(VoicedError):  # voiced is stopping, and will say it when it starts.
                again = await asyncio.to_thread(self._unheard.__contains__, key := str(announcement.id))
                while not await say(announcement.text, again, announcement.private):
                    again = True
                    self._database.later(partial(self._unheard.__setitem__, key, True))
                forgetting = asyncio.wrap_future(self._database.later(partial(self._forget, announcement.id)))
                await asyncio.shield(forgetting)  # Or a stop would drop the write, and it would be said twice.

        await self._scheduler.run(deliver_one)

    async def _upcoming(self) -> dict[Announcement, float]:
        taken, found = set(self._taken), list(self._unstored.values())
        try:
            found += await asyncio.to_thread(self.pending, len(taken) + AT_ONCE)
        except VoicedError as error:
            self._database.note_fault(error)
        return {one: one.due for one in found if one.id not in taken}

    def _forget(self, number: int) -> None:
        if not self._unstored.pop(number, None):
            self._run("DELETE FROM announcements WHERE id = ?", number)
            self._unheard.pop(str(number), None)
        self._taken.pop(number, None)
