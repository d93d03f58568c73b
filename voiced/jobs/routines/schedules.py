"""Starts routines on their schedules. It goes by the wall clock, and remembers across restarts what is next due."""

import asyncio
from collections.abc import Callable
from datetime import datetime, timedelta
from typing import Any

from voiced.agent.audience import Audience
from voiced.common.scheduler import Scheduler
from voiced.errors import VoicedError
from voiced.jobs.routines.runner import RoutineRunner
from voiced.store.database import Database
from voiced.store.state import PluginState

LOOK_EVERY = 5
"""Seconds between checks of the schedules."""
LATE = timedelta(minutes=10)
"""Past this, a start that was missed is skipped."""
SET_BACK = timedelta(hours=3)
"""A clock that goes back by more was wrong. By less, it may be the end of summer time."""


class RoutineSchedules:
    """Starts each scheduled routine when it is due."""

    def __init__(self, runner: RoutineRunner, database: Database, on_error: Callable[[Exception], object]) -> None:
        self._runner, self._database, self._on_error = runner, database, on_error
        self._stored = PluginState(database, "voiced.timetable")
        self._plans: dict[str, Any] = {}

    async def run(self, background: Audience) -> None:
        """Start routines as they come due, until cancelled."""

        async def start(name: str) -> None:
            try:
                await self._runner.start(name, {}, background)
            except Exception as error:
                self._on_error(error)

        await Scheduler[str](self._due, LOOK_EVERY).run(start)

    async def _due(self) -> dict[str, float]:
        schedules = self._runner.schedules.items()
        return {name: 0 for name, cron in schedules if await asyncio.to_thread(self.is_due, name, cron, datetime.now())}

    def is_due(self, name: str, cron: str, now: datetime) -> bool:
        """Whether the routine should start now: true once for each moment of the schedule. Blocks."""
        from voiced.config.cron import following

        try:
            plan = self._plans.get(name) or self._stored.get(name)
        except VoicedError:
            plan = None
        made = datetime.fromisoformat(plan["made"]) if plan and plan["cron"] == cron else datetime.max
        current = made < now + SET_BACK
        due = current and following(cron, max(made, now - LATE)) <= now
        if due or not current:
            plan = {"cron": cron, "made": now.isoformat()}
            self._database.later(lambda: self._stored.__setitem__(name, plan))
        self._plans[name] = plan
        return due
