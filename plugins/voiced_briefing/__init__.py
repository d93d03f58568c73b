"""A morning briefing."""

from voiced import Routine, call, hookimpl, say

briefing = Routine(
    "morning briefing",
    description="Tell the date, the weather, today's events and reminders, and the lists.",
    effect="reads",
    steps=[
        call("get_date").into("date").optional(),
        call("get_weather").into("weather").optional(),
        call("get_events").into("events").optional(),
        call("list_alarms", kind="reminder", which="today").into("reminders").optional(),
        call("read_list", all=True).into("lists").optional(),
        say("Here is your briefing. {date} {weather} {events} {reminders} {lists}"),
    ],
)


@hookimpl
def register_routines() -> list[Routine]:
    return [briefing]
