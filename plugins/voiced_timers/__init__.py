"""Timers, alarms and reminders."""

import asyncio

from pydantic import BaseModel, Field

from voiced import Context, Thing, Tool, hookimpl
from voiced_timers import alarm_lists, alarm_moves, alarms, ringer, snoozing, things, timer_changes, timers
from voiced_timers.store import EntryStore


class Settings(BaseModel):
    snooze_minutes: float = Field(9, gt=0, le=1440)
    ring_minutes: float = Field(15, gt=0)
    """After this, nobody is there to hear it."""
    twenty_four_hour: bool = False


@hookimpl
def register_settings() -> type[Settings]:
    return Settings


@hookimpl
def register_tools() -> list[Tool]:
    return [*timers.TOOLS, *timer_changes.TOOLS, *alarms.TOOLS, *alarm_lists.TOOLS, *alarm_moves.TOOLS, snoozing.snooze]


@hookimpl
def list_things(context: Context) -> list[Thing]:
    return [*things.things(context).values()]


@hookimpl
def expected_names(context: Context) -> list[str]:
    return [timer.name for timer in EntryStore(context).timers() if timer.name]


@hookimpl
async def on_start(context: Context) -> None:
    context.live["ringer"] = asyncio.create_task(ringer.watch(context))
