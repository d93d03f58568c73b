"""A morning briefing."""

import datetime

from voiced import Routine, call, hookimpl, run
from voiced_briefing.locale import say


def today() -> str:
    return datetime.date.today().isoformat()


def speak(date: str | None, weather: str | None, events: str | None, reminders: str | None, lists: str | None) -> str:
    return " ".join(str(part) for part in (say("opening"), date, weather, events, reminders, lists) if part)


briefing = Routine(
    "morning briefing",
    description="Tell the date, the weather, today's events and reminders, and the lists.",
    effect="reads",
    steps=[
        call("get_date").into("date").optional(),
        call("get_weather").into("weather").optional(),
        call("get_events").into("events").optional(),
        run(today).into("today"),
        call("list_alarms", kind="reminder", when={"day": "{today}"}).into("reminders").optional(),
        call("read_list", all=True).into("lists").optional(),
        run(speak),
    ],
)


@hookimpl
def register_routines() -> list[Routine]:
    return [briefing]
