"""Names what a new or moved event would overlap."""

from datetime import date, datetime, timedelta

from voiced_calendar import words
from voiced_calendar.calendars import View
from voiced_calendar.locale import say
from voiced_calendar.series import Event
from voiced_calendar.settings import Settings
from voiced_calendar.zones import local

MOST_NAMED = 3
AHEAD = timedelta(weeks=8)
"""How far an event that repeats is followed."""


def warning(
    view: View, settings: Settings, start: date, length: timedelta, rule: str | None = None, but: Event | None = None
) -> str:
    """Empty if there is no clash. One whole day, such as a birthday, has none."""
    if not isinstance(start, datetime) and length <= timedelta(1):
        return ""
    times = [(local(one), local(one + length)) for one in (_repeated(start, rule) if rule else [start])]
    events = [
        event
        for event in view.between(times[0][0], times[-1][1])
        if event.busy and event != but and any(event.overlaps(*time) for time in times)
    ]
    day = None if rule or length > timedelta(1) else local(start).date()
    named = [words.within(one, day, settings, with_end=True) if day else words.named(one, settings) for one in events]
    return say("clashes", events=words.at_most(MOST_NAMED, named)) if named else ""


def _repeated(start: date, rule: str) -> list[date]:
    """On this machine's clock, so that each keeps its hour."""
    from dateutil.rrule import rrulestr

    first = local(start).replace(tzinfo=None)
    return [start, *rrulestr(rule, dtstart=first).between(first, first + AHEAD)]
