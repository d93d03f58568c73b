"""The time and the date, here or anywhere."""

import re
from datetime import date, datetime, timedelta
from typing import Annotated

from pydantic import BaseModel

from voiced import Context, Slot, Tool, VoicedError, hookimpl, parse, tool
from voiced_clock import places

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


@tool(
    sentences=[
        f"[{TELL}] what time [is it|it is|would it be] {THERE}",
        f"{ASK} [the] [current|exact|correct|right|present] [local] time [is it|it is] {THERE}",
        f"{TELL} what the [current|local] time is {THERE}",
        "(do you have|[have you] got) the time",
        f"{ASK} [the] [current] {{place}} time {NOW}",
        f"in {{place}} what (time is it|is the time) {NOW}",
        (f"{ASK} [the] [current|today's] (date and time|time and (date|day)) [for] {THERE}", {"with_date": True}),
    ]
)
def get_time(context: Context, place: Place = None, with_date: bool = False) -> str:
    """The time now, here or in a city or country."""
    now, where = _now(place)
    clock = f"{now.hour % 12 or 12}:{now:%M} {'AM' if now.hour < 12 else 'PM'}"
    day = f" on {_written(now)}" if with_date else f" on {now:%A}" * (now.date() != date.today())
    return f"It is {f'{now.hour}:{now:%M}' if context.settings.twenty_four_hour else clock}{day}{where}."


@tool(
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
    ]
)
def get_date(day: Day = "today", place: Place = None, past: bool = False) -> str:
    """Today's date, here or in a city, or the date and weekday of another day."""
    if (found := _day(day, past)) == date.today():
        now, where = _now(place)
        return f"It is {_written(now)}{where}."
    return f"That {'is' if found > date.today() else 'was'} {_written(found)}."


@tool(
    sentences=[
        f"how (many [more] (days|sleeps|weeks)|long|much longer) [is it|are there|are left|left|to go] {UNTIL} {{day}}",
        f"[{TELL}] [how many|[the] number of] days {UNTIL} {{day}}",
        "(how far (away|off) is|when is) {day}",
    ]
)
def days_until(day: Day) -> str:
    """Count the days until a date, such as "March 3" or "Christmas"."""
    days = ((found := _day(day)) - date.today()).days
    count = f"{abs(days):,} day{'s' * (abs(days) != 1)}"
    if abs(days) >= 14:
        count += f", or {'about ' * bool(days % 7)}{round(abs(days) / 7):,} weeks" * (days > 0)
    return f"{_written(found)} {'is today' if not days else f'is in {count}' if days > 0 else f'was {count} ago'}."


def _now(place: str | None) -> tuple[datetime, str]:
    if not place:
        return datetime.now(), ""
    if not (found := places.find(place)):
        raise VoicedError(f"I do not know where {place} is. Try a larger city near it.")
    return datetime.now(found[0]), f" in {found[1]}"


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
    return [get_time, get_date, days_until]
