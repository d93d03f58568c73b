"""Finds the alarm or reminder that the user means."""

from datetime import date, datetime, time, timedelta
from typing import Annotated

from voiced import Context, Slot, VoicedError, formats, parse
from voiced_timers import names, things, wording
from voiced_timers.locale import say
from voiced_timers.store import Alarm, EntryStore, Kind

Clue = str | parse.When | None
"""A name, a time or a day."""


Which = Annotated[str | None, Slot(names.clue, kind=("alarm", "reminder"))]


def kind_of(context: Context, kind: Kind | None, which: str | None) -> Kind:
    """Where the request does not say, it is about alarms, unless it names a reminder and no alarm."""
    if kind or not which:
        return kind or "alarm"
    alarms, reminders = EntryStore(context).alarms("alarm"), EntryStore(context).alarms("reminder")
    by_name = things.exactly(context, reminders, which) or (not _when(which) and _fitting(context, reminders, which))
    return "reminder" if by_name and not _fitting(context, alarms, which) else "alarm"


def matching(context: Context, kind: Kind, *clues: Clue) -> list[Alarm]:
    """Those that fit every clue."""
    if not (found := (alarms := EntryStore(context).alarms(kind))):
        raise VoicedError(say("none-set", kind=kind))
    for clue in (given := [*filter(None, clues)]):
        if not (found := _fitting(context, found, clue)):
            which = " ".join(one if isinstance(one, str) else wording.roughly(one, context) for one in given)
            raise VoicedError(say("alarm-unknown", kind=kind, which=which, alarms=read_out(context, alarms)))
    return found


def days_in(*clues: Clue) -> list[date]:
    """The day or the run of days that they name, as "tomorrow's alarm" does."""
    for when in map(_when, clues):
        if when and when.day:
            return [when.day + timedelta(days) for days in range(((when.last_day or when.day) - when.day).days + 1)]
    return []


def ring_from(alarm: Alarm, day: date) -> datetime:
    """When one that repeats next rings, on that day or after it."""
    return alarm.next_after(max(datetime.combine(day, time()), datetime.now()))


def read_out(context: Context, alarms: list[Alarm]) -> str:
    things.mention(context, *alarms)
    return formats.listed([wording.told("an-alarm", alarm, context) for alarm in alarms])


def titles(context: Context, alarms: list[Alarm]) -> str:
    if len(alarms) >= 5:
        return say("count-of-alarms", kind=alarms[0].kind, count=len(alarms))
    return formats.listed([wording.told("your-alarm", alarm, context) for alarm in alarms])


def proposed(context: Context, alarms: list[Alarm]) -> str:
    """What to call it in a question. Of several, the user is asked which only after a yes."""
    return say("one-of-the-alarms", kind=alarms[0].kind) if alarms[1:] else titles(context, alarms)


def _when(clue: Clue) -> parse.When | None:
    if not isinstance(clue, str):
        return clue
    return None if things.is_a_place(clue) else parse.when(clue)


def _fitting(context: Context, alarms: list[Alarm], clue: str | parse.When) -> list[Alarm]:
    if isinstance(clue, str) and (found := things.exactly(context, alarms, clue)):
        return found
    when, by_name = _when(clue), things.named(context, alarms, clue) if isinstance(clue, str) else []
    if not when:
        return by_name
    if when.after:
        return [alarm for alarm in alarms if alarm.span == when.after or alarm in by_name]
    return [alarm for alarm in alarms if _rings(alarm, when)]


def _rings(alarm: Alarm, when: parse.When) -> bool:
    at = ring_from(alarm, when.day) if when.day and alarm.rule else alarm.at  # It may ring that day, though not next.
    return (when.covers(at.astimezone()) or when.covers(alarm.on_its_clock(at))) and when.rule in (None, alarm.rule)
