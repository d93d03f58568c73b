"""The time and the date, here or anywhere."""

import re
from datetime import date, datetime, timedelta
from typing import Annotated
from zoneinfo import ZoneInfo

from pydantic import BaseModel

from voiced import Context, Slot, Tool, VoicedError, hookimpl, parse, tool
from voiced_clock import examples, places, times

FEASTS = {
    "christmas": "December 25", "christmas eve": "December 24", "boxing": "December 26", "new year": "January 1",
    "new years": "January 1", "new years eve": "December 31", "halloween": "October 31", "valentines": "February 14",
}  # fmt: skip


class Settings(BaseModel):
    twenty_four_hour: bool = False


def find_day(text: str, past: bool = False) -> date | None:
    """The next day that it means or, with `past`, the latest."""
    found = _next(text, today := date.today())
    if past and found and found > today:
        earlier = (_next(text, today - timedelta(days)) for days in (7, 28, 31, 366))
        return max((day for day in earlier if day and day <= today), default=found)
    return found


def _next(text: str, today: date) -> date | None:
    text = re.sub(r"(?i)(?<=day|row)['’]?s$", "", text.strip(" .?"))
    name = re.sub(r"^(the|on) |( day)?( this year)?$|['’]", "", text.lower())
    if name in ("easter", "easter sunday"):
        from dateutil.easter import easter

        days: list[date] = [easter(today.year), easter(today.year + 1)]
        return next(day for day in days if day >= today)
    return parse.day(FEASTS.get(name, text), today)


Place = Annotated[str | None, Slot(lambda text: text if places.find(text) else None)]
Day = Annotated[str, Slot(lambda text: text if find_day(text) else None)]
Time = Annotated[str, Slot(lambda text: text if times.read(text) else None)]

TELL = (
    "(tell [me|us]|give me|show [me]|display|let me know|[do you] know|say|check|get [me]|find [out]|remind me [of]"
    "|(can|may) i (have|get|know)|i (need|want))"
)
ASK = f"[{TELL}] [what is]"
NOW = "[right now|now|currently|at the moment|exactly|today|here]"
THERE = f"{NOW} [(in|for|at|on|of|over in) {{place}}] {NOW}"
DATE = "(date|day [of the (week|month)]|weekday|month|year|day and date|date and day|month and (day|year))"
UNTIL = "(until|till|til|to|before|for)"
WEEKDAY = "(monday|tuesday|wednesday|thursday|friday|saturday|sunday)"
WHICH = f"[{TELL}] (what|which) {DATE}"
HERE = "(here|[in] (my|our|local) time [zone]|for (me|us))"
FROM = f"{{time}} [{{day}}] [{HERE}|[in] {{source}} [time]] [{{day}}]"
TO = f"({HERE}|(in|to|into|for|over in) {{place}} [time])"
WHAT_TIME = "(what time (is|will|would) (it|that) [be]|what is (the time|that|it))"


@tool(
    effect="reads",
    private=False,
    sentences=[
        f"[{TELL}] what time [is it|it is|would it be] {THERE}",
        f"{ASK} [the] [current|exact|correct|right|present] [local] time [is it|it is] {THERE}",
        f"{TELL} what the [current|local] time is {THERE}",
        "(do you have|[have you] got) the time",
        f"{ASK} [the] [current] {{place}} time {NOW}",
        f"in {{place}} what (time is it|is the time) {NOW}",
        (f"{ASK} [the] [current|today's] (date and time|time and (date|day)) [for] {THERE}", {"with_date": True}),
    ],
    examples=examples.GET_TIME,
)
def get_time(context: Context, place: Place = None, with_date: bool = False) -> str:
    """The time now, here or in a city or country."""
    now, where = _now(place)
    day = f" on {_written(now)}" if with_date else f" on {now:%A}" * (now.date() != date.today())
    return f"It is {times.written(now, context.settings.twenty_four_hour)}{day}{where}."


@tool(
    effect="reads",
    private=False,
    sentences=[
        f"{WHICH} (is it|it is|is this|are we (in|on)|do we have) {THERE}",
        f"{ASK} [the] [current|full|exact] {DATE} [is it] [(of|for) today] {THERE}",
        f"{TELL} what (the|today's) {DATE} is {THERE}",
        "(what is [it] today|today is (what|which) (day|date))",
        (f"({WHICH} was [it]|what was [the] {DATE} [of]) {{day}}", {"past": True}),
        f"{WHICH} (is|will) [it] [be] {{day}} [be|fall|going to be] [on] [this year]",
        f"{WHICH} does {{day}} (fall|land) [on] [this year]",
        f"[{TELL}] [what is|what will be] [the] {DATE} [of|is] {{day}}",
        f"[{TELL}] [what is|what was] [the] {{day}} [full] {DATE} {THERE}",
        "{day} (is|falls on) (what|which) (day|date) [of the week]",
        f"is (today|it) [a] {WEEKDAY} [or {WEEKDAY}] [today]",
        f"is {{day}} [on] a ({WEEKDAY}|weekday|weekend) [this year]",
    ],
    examples=examples.GET_DATE,
)
def get_date(day: Day = "today", place: Place = None, past: bool = False) -> str:
    """Today's date, here or in a city, or the date and weekday of another day."""
    if (found := _day(day, past)) == date.today():
        now, where = _now(place)
        return f"It is {_written(now)}{where}."
    return f"That {'is' if found > date.today() else 'was'} {_written(found)}."


@tool(
    effect="reads",
    private=False,
    sentences=[
        f"how (many [more] (days|sleeps|weeks)|long|much longer) [is it|are there|are left|left|to go] {UNTIL} {{day}}",
        f"[{TELL}] [how many|[the] number of] days {UNTIL} {{day}}",
        "(how far (away|off) is|when is) {day}",
    ],
    examples=examples.DAYS_UNTIL,
)
def days_until(day: Day) -> str:
    """Count the days until a date, such as "March 3" or "Christmas".

    Args:
        day: Until which day?
    """
    days = ((found := _day(day)) - date.today()).days
    count = f"{abs(days):,} day{'s' * (abs(days) != 1)}"
    if abs(days) >= 14:
        count += f", or {'about ' * bool(days % 7)}{round(abs(days) / 7):,} weeks" * (days > 0)
    return f"{_written(found)} {'is today' if not days else f'is in {count}' if days > 0 else f'was {count} ago'}."


@tool(
    effect="reads",
    private=False,
    sentences=[
        f"([{TELL}] (what is|what time is|when is|what (would|will))|convert) {FROM} [be] {TO}",
        f"(when|if) it is {FROM} {WHAT_TIME} {TO}",
        f"{WHAT_TIME} {TO} ((when|if) it is|at) {FROM}",
        f"{FROM} is what [time] {TO}",
        f"{{time}} [in] {{source}} [time] {TO}",
        "(what time|when) is {time} [in] {source} [time]",
        "convert {time} from {source} [time] (to|into) {place} [time]",
    ],
    examples=examples.CONVERT_TIME,
)
def convert_time(context: Context, time: Time, place: Place = None, source: Place = None, day: Day = "today") -> str:
    """Convert a time of day from one place or time zone to another.

    Args:
        time: Which time should I convert?
        place: Where to convert it to. By default, here.
        source: Where it is that time. By default, here.
    """
    if not (clock := times.read(time)):
        raise VoicedError(f'I could not read "{time}" as a time. Say something like "3 pm".')
    if not (place or source):
        raise VoicedError('I need a place too. Say something like "3 pm Eastern in London".')
    given = datetime.combine(_day(day), clock, _place(source)[0] if source else None)
    converted = given.astimezone(_place(place)[0] if place else None)
    days = (converted.date() - given.date()).days
    shift = "" if not days else " the next day" if days > 0 else " the day before"
    before, after = (times.written(one, context.settings.twenty_four_hour, briefly=True) for one in (given, converted))
    return f"{before} {_where(source)} is {after}{shift} {_where(place)}."


def _where(place: str | None) -> str:
    if not place:
        return "here"
    return place if places.named_zone(place) and not re.match(r"(?i)la$|.*coast", place) else f"in {_place(place)[1]}"


def _now(place: str | None) -> tuple[datetime, str]:
    if not place:
        return datetime.now(), ""
    zone, name = _place(place)
    return datetime.now(zone), f" in {name}"


def _place(text: str) -> tuple[ZoneInfo, str]:
    if not (found := places.find(text)):
        raise VoicedError(f"I do not know where {text} is. Try a larger city near it.")
    return found


def _day(text: str, past: bool = False) -> date:
    if not (found := find_day(text, past)):
        raise VoicedError(f'I could not read "{text}" as a day. Say something like "next Friday" or "March 3".')
    return found


def _written(day: date) -> str:
    return f"{day:%A, %B} {day.day}, {day.year}"


@hookimpl
def register_settings() -> type[Settings]:
    return Settings


@hookimpl
def register_tools() -> list[Tool]:
    return [get_time, get_date, days_until, convert_time]
