"""Runs the floor, which has no clock of its own, on the event loop."""

import asyncio
import math
from collections.abc import Callable

from voiced.turn_taking import signals
from voiced.turn_taking.commands import Command
from voiced.turn_taking.floor import Floor


class FloorDriver:
    """Gives the floor each signal with the time, passes on its commands, and sends a tick at its deadline."""

    def __init__(
        self,
        loop: asyncio.AbstractEventLoop,
        floor: Floor,
        run: Callable[[Command], None],
        settled: Callable[[], None] = lambda: None,
    ) -> None:
        """`settled` is called after each signal's commands."""
        self._settled = settled
        self._loop, self._floor, self._run = loop, floor, run
        self._tick: asyncio.TimerHandle | None = None
        self._closed = False

    def signal(self, signal: signals.Signal) -> None:
        """Queue a signal, so that a command which raises one never re-enters the floor."""
        self._loop.call_soon(self._handle, signal)

    def close(self) -> None:
        self._closed = True
        if self._tick:
            self._tick.cancel()

    def _handle(self, signal: signals.Signal) -> None:
        if self._closed:
            return
        for command in self._floor.handle(signal, self._loop.time()):
            self._run(command)
        self._settled()
        if self._tick:
            self._tick.cancel()
        if self._floor.deadline < math.inf:
            self._tick = self._loop.call_at(self._floor.deadline, self._handle, signals.Tick())
