"""Pairs each typed text or announcement with the reply that settles it."""

import asyncio
import itertools
from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from voiced.common.limits import checked_text
from voiced.errors import STOPPED, VoicedError
from voiced.turn_taking import signals

R = TypeVar("R")


class Tickets(Generic[R]):
    """A ticket is a number that goes to the floor with a text, and comes back on a reply."""

    def __init__(self, signal: Callable[[signals.Signal], None]) -> None:
        self.issue = itertools.count(1).__next__
        self._signal = signal
        self._waiting: dict[int, asyncio.Future[R]] = {}

    async def send(self, kind: Callable[[str, int], signals.Signal], text: str, ticket: int | None = None) -> R:
        """Give the floor a text, and wait for its reply."""
        signal = kind(checked_text(text), ticket := ticket or self.issue())
        self._waiting[ticket] = asyncio.get_running_loop().create_future()
        self._signal(signal)
        try:
            return await self._waiting[ticket]
        finally:
            del self._waiting[ticket]

    def settle(self, tickets: Iterable[int], reply: R) -> bool:
        """Give the reply to those who wait on these tickets. Returns whether anyone still did."""
        waiting = [one for ticket in tickets if (one := self._waiting.get(ticket)) and not one.done()]
        for one in waiting:
            one.set_result(reply)
        return bool(waiting)

    def close(self) -> None:
        for one in self._waiting.values():
            if not one.done():
                one.set_exception(VoicedError(STOPPED))
