"""Starts routines on their schedules. It goes by the wall clock, and remembers across restarts what is next due."""

import asyncio
import logging
from datetime import datetime, timedelta
from typing import Any

from voiced import events
from voiced.errors import VoicedError, explain, nearest
from voiced.routines.routine import routine_key
from voiced.runs.runner import Runner
from voiced.store.state import State

log = logging.getLogger(__name__)

LOOK_EVERY = 5
"""Seconds. A long sleep would not notice a suspend."""
LATE = timedelta(minutes=10)
"""Past this, a start that was missed is skipped."""
SET_BACK = timedelta(hours=3)
"""A clock that goes back by more was wrong. By less, it may be the end of summer time."""


def schedules(runner: Runner) -> dict[str, str]:
    chosen = {routine_key(name): cron for name, cron in runner.actor.plugins.config.routines.schedules.items()}
    found = {name: chosen.get(name, starter.routine.schedule) for name, (_, starter, _) in runner.routines.items()}
    return {name: cron for name, cron in found.items() if cron}


class Timetable:
    def __init__(self, runner: Runner) -> None:
        self._runner, self._plugins = runner, runner.actor.plugins
        self._stored = State(self._plugins.database, "voiced.timetable")
        self._plans: dict[str, Any] = {}

    async def keep(self) -> None:
        """Until cancelled."""
        known = self._runner.routines
        for name in {*map(routine_key, self._plugins.config.routines.schedules)}.difference(known):
            hint = f' Did you mean "{nearest(name, known)}"?' if known else ""
            log.warning('routines.schedules names "%s", which is not a routine.%s', name, hint)
        async with asyncio.TaskGroup() as tasks:
            while True:
                for name, cron in schedules(self._runner).items():
                    if await asyncio.to_thread(self.is_due, name, cron, datetime.now()):
                        tasks.create_task(self._start(name))
                await asyncio.sleep(LOOK_EVERY)

    def is_due(self, name: str, cron: str, now: datetime) -> bool:
        """Blocks. It is true once for each moment of the schedule."""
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
            self._plugins.database.later(lambda: self._stored.__setitem__(name, plan))
        self._plans[name] = plan
        return due

    async def _start(self, name: str) -> None:
        try:
            if background := self._runner.board.background:
                await self._runner.start(name, {}, background)
        except Exception as error:
            self._runner.actor.publish(events.Failed(self._plugins.masker(explain(error))))
