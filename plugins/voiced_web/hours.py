"""The hours that a forecast is for, on the town's own clock, and the words for them."""

import re
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from voiced import VoicedError, formats, parse
from voiced_web import days
from voiced_web.locale import locale, say

HOUR, DAY = timedelta(hours=1), timedelta(1)


class Stretch(NamedTuple):
    hours: list[datetime]
    """The start of each."""
    said: str


def is_now(when: parse.When | None) -> bool:
    return bool(when and re.fullmatch(locale.words["now"], when.said, re.IGNORECASE))


def are_asked(when: parse.When | None) -> bool:
    """Whether it is about some hours, and not whole days."""
    return bool(when and not when.last_day and (when.hours or when.part or (when.after or 0) % 86_400))


def meant(when: parse.When, day: date, now: datetime) -> Stretch:
    """Those on that day that are not over. Raises `VoicedError` if all are."""
    if when.after and days.hours_ahead(when.said):
        return coming(now, timedelta(seconds=when.after))
    if ends := days.between(when.said):
        return _between(replace(when, day=when.day and day), ends[1], now)
    if when.hours or (when.after or 0) % 86_400:
        since = now if when.after else _hour_of(now) - timedelta(seconds=1)  # "At five" still holds at ten past.
        moment = replace(when, day=when.day and day).first(since).astimezone(now.tzinfo)
        return Stretch([_hour_of(moment)], say("at-time", day=_day(moment.date(), now), time=moment.time()))
    first, last = locale.words["parts"].get(when.part, (0, 24))
    if when.part == "night" and day == now.date() and now.hour < locale.words["parts"]["morning"][0]:
        first, last = 0, last - 24  # It is still tonight.
    elif not when.day and day == now.date() and now.hour >= last:  # "In the morning".
        day += DAY
    midnight = datetime.combine(day, time(), now.tzinfo)
    if not (hours := [one for hour in range(first, last) if (one := midnight + hour * HOUR) >= _hour_of(now)]):
        raise VoicedError(say("hours-over"))
    if not when.part:
        return Stretch(hours, _day(day, now))
    return Stretch(
        hours, say("part-of-today" if day == now.date() else "part-of-day", day=_day(day, now), part=when.part)
    )


def coming(now: datetime, length: timedelta) -> Stretch:
    first = _hour_of(now)
    hours = [first + number * HOUR for number in range(-((first - now - length) // HOUR))]
    return Stretch(hours, say("next-hours", count=round(length / HOUR)))


def _between(start: parse.When, end: parse.When, now: datetime) -> Stretch:
    """The first such stretch that is not over."""
    minutes = ((60 * (last - first) + end.minute - start.minute) % 1440 for first in start.hours for last in end.hours)
    length = timedelta(minutes=min(filter(None, minutes), default=60))
    begins = start.first(now - length if (start.day or now.date()) == now.date() else now).astimezone(now.tzinfo)
    hours = coming(since := max(begins, now), begins + length - since).hours
    clocks = {"start": begins.time(), "end": (begins + length).time()}
    return Stretch(hours, say("from-time-to-time", day=_day(begins.date(), now), **clocks))


def _hour_of(moment: datetime) -> datetime:
    return moment.replace(minute=0, second=0, microsecond=0)


def _day(day: date, now: datetime) -> str:
    """Such as "tomorrow" or "on Friday"."""
    ahead = (day - now.date()).days
    if ahead < 2:
        return formats.day(date.today() + ahead * DAY, "near")
    return say("on-day", day=formats.day(day, "weekday" if ahead < 7 else "full"))
