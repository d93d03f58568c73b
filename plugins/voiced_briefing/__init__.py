"""A morning briefing."""

from voiced import Routine, call, hookimpl, say
from voiced_briefing import examples

briefing = Routine(
    "morning briefing",
    description="Tell the date, the weather, today's events and reminders, and the lists.",
    sentences=[
        "[give me|read [me]|start|tell me|(can i have|time for)] [my|the|a|today's] (morning|daily) briefing",
        "(give me|read [me]|start) (my|the|today's) briefing",
        "(what (is|does)|how (is|does)) my day (look [like]|looking [like]|like) [today]",
        "brief me [on (today|my day|the day)]",
    ],
    examples=examples.BRIEFING,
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
