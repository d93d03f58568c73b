"""A stopwatch and a pomodoro."""

from pydantic import BaseModel, Field

from voiced import Context, Tool, hookimpl
from voiced_stopwatch import pomodoro, stopwatch
from voiced_stopwatch.rounds import Announcer


class Settings(BaseModel):
    work_minutes: float = Field(25, ge=1, le=pomodoro.LONGEST / 60)
    break_minutes: float = Field(5, ge=1, le=pomodoro.LONGEST / 60)
    rounds: int = Field(4, ge=1, le=pomodoro.MOST_ROUNDS)


@hookimpl
def register_settings() -> type[Settings]:
    return Settings


@hookimpl
def register_tools() -> list[Tool]:
    return [*stopwatch.TOOLS, *pomodoro.TOOLS]


@hookimpl
async def on_start(context: Context) -> None:
    context.live["announcer"] = announcer = Announcer(context)
    announcer.follow()


@hookimpl
async def on_stop(context: Context) -> None:
    if announcer := context.live.get("announcer"):
        announcer.stop()
