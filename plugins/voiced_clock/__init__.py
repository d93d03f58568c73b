"""The time and the date, here or anywhere."""

from datetime import date, datetime, time, timedelta
from typing import Annotated
from zoneinfo import ZoneInfo

from pydantic import BaseModel

from voiced import Context, Slot, Tool, VoicedError, formats, hookimpl, parse, tool
from voiced_clock import days, places
from voiced_clock.days import Day
from voiced_clock.locale import say

FIRST_HOUR = 7
"""With no "am" or "pm", an hour before this is taken to be after noon."""


class Settings(BaseModel):
    twenty_four_hour: bool = False


def _time_of_day(text: str) -> parse.When | None:
    """A day and a zone have slots of their own. A bare number is no time, or "15 in Roman" would be about the town."""
    when = parse.when(text)
    is_plain = when and when.hours and not (when.day or when.zone or when.rule)
    return when if is_plain and not isinstance(parse.number(text), int) else None


Place = Annotated[str | None, Slot(lambda text: text if places.find(text) else None)]
Time = Annotated[parse.When, Slot(_time_of_day)]


@tool(effect="reads", private=False)
def get_time(context: Context, place: Place = None, with_date: bool = False) -> str:
    """The time now, here or in a city or country."""
    now, name = _now(place)
    other_day = formats.day(now.date(), "weekday") if now.date() != date.today() else None
    clock = formats.time(now, context.settings.twenty_four_hour, with_minutes=True)
    return say("time-now", time=clock, day=days.written(now.date()) if with_date else other_day, place=name)


@tool(effect="reads", private=False)
def get_date(day: Day | None = None, place: Place = None, past: bool = False) -> str:
    """Today's date, here or in a city, or the date and weekday of another day, such as "a week on Friday"."""
    found, today = days.first(days.latest(day) if day and past else day), date.today()
    if day and day.last_day:
        return say("date-run", first=formats.day(found), last=days.written(day.last_day), past=day.last_day < today)
    if found != today:
        return say("date-other", day=days.written(found), past=found < today)
    now, name = _now(place)
    return say("date-today", day=days.written(now.date()), place=name)


@tool(effect="reads", private=False)
def get_week(day: Day | None = None) -> str:
    """The week's number in the year, now or on another day."""
    week = (found := days.first(day)).isocalendar().week
    return say("week-now", week=week) if found == date.today() else say("week-of", day=days.written(found), week=week)


@tool(effect="reads", private=False)
def days_until(context: Context, day: Day, past: bool = False) -> str:
    """Count the days until a date, such as "March 3" or "Christmas", or with `past` the days since it."""
    count = ((found := days.first(days.latest(day) if past else day)) - date.today()).days
    context.mention(abs(count))
    if count < 0:
        return say("was-ago", day=days.written(found), count=say("days", days=-count))
    return say("is-ahead" if count else "is-today", day=days.written(found), count=days.counted(count))


@tool(effect="reads", private=False)
def days_between(context: Context, start: Day, end: Day) -> str:
    """Count the days from one date to another."""
    first, last = days.first(start), days.first(end)
    if first > last:  # In the middle of March, "from March 3rd to April 9th" began this year.
        first, last = sorted([days.first(days.latest(start)), last])
    context.mention(count := (last - first).days)
    return say("between", start=days.written(first), end=days.written(last), count=days.counted(count))


@tool(effect="reads", private=False)
def convert_time(
    context: Context, time: Time, place: Place = None, source: Place = None, day: Day | None = None
) -> str:
    """Convert a time of day from one place or time zone to another.

    Args:
        place: Where to convert it to. By default, here.
        source: Where it is that time. By default, here.
    """
    if not time.hours:
        raise VoicedError(say("no-time", words=time.said))
    there, target = _place(source) if source else _zone_of(time), _place(place) if place else None
    if not (there or target):
        raise VoicedError(say("needs-place"))
    given = _moment(time, days.first(day or time), there)
    converted = given.astimezone(target.zone if target else None)
    shift = "same" if converted.date() == given.date() else "next" if converted.date() > given.date() else "previous"
    before, after = (formats.time(one, context.settings.twenty_four_hour) for one in (given, converted))
    before = say("time-there", time=before, where=_where(there))
    return say("converted", given=before, time=after, days=shift, where=_where(target))


def _moment(when: parse.When, day: date, place: places.Place | None) -> datetime:
    hour = next((hour for hour in when.hours if hour >= FIRST_HOUR), when.hours[0])
    return datetime.combine(day, time(0, when.minute), place.zone if place else None) + timedelta(hours=hour)


def _zone_of(when: parse.When) -> places.Place | None:
    """A model may leave the zone in the time's words."""
    return places.Place(ZoneInfo(when.zone), when.zone.rpartition("/")[2].replace("_", " ")) if when.zone else None


def _where(place: places.Place | None) -> str:
    return say("here") if not place else place.name if place.is_zone else say("in-place", place=place.name)


def _now(place: str | None) -> tuple[datetime, str | None]:
    found = _place(place) if place else None
    return (datetime.now(found.zone), found.name) if found else (datetime.now(), None)


def _place(text: str) -> places.Place:
    if not (found := places.find(text)):
        raise VoicedError(say("unknown-place", place=text))
    return found


@hookimpl
def register_settings() -> type[Settings]:
    return Settings


@hookimpl
def register_tools() -> list[Tool]:
    return [get_time, get_date, get_week, days_until, days_between, convert_time]
