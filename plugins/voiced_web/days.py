"""The days that a forecast is for. They are the town's own, and its today may not be ours."""

import re
from dataclasses import replace
from datetime import date, datetime, timedelta
from typing import Annotated, Any

from pydantic import BeforeValidator

from voiced import Slot, VoicedError, formats, parse
from voiced_web.locale import locale, say

MOST = 16


def read(text: str) -> parse.When | None:
    """What `parse.when` reads, and runs of days such as "the next five days". A bare number is neither."""
    plain, today = text.lower().replace("’", "'"), date.today()
    if (count := _days_ahead(plain)) and count >= 1:
        return parse.When(day=today, last_day=today + timedelta(min(count, MOST) - 1), day_as="today", said=text)
    if ahead := hours_ahead(text):
        return parse.When(after=ahead * 3600, said=text)
    if ends := between(plain):
        return replace(ends[0], said=text)
    when = parse.when(_plainer(plain)) if parse.number(plain) is None else None
    return replace(when, said=text) if when and not when.rule else None


def _plainer(text: str) -> str:
    for pattern, replacement in locale.words["plainer_days"]:
        text = re.sub(pattern, replacement, text)
    return text


def _days_ahead(text: str) -> float | None:
    """How many days "the next five days" or "the week ahead" has, with today as the first. "Now" has one."""
    text = _plainer(text.replace("-", " "))
    for count, pattern in locale.words["day_counts"]:
        if re.fullmatch(pattern, text):
            return int(count)
    found = re.fullmatch(locale.words["next_days"], text)
    return _count(found[1]) * (7 if found[2] else 1) if found else None


def _count(words: str) -> float:
    return parse.number(words) or (3 if words.lower() in locale.words["few"] else 0)


def hours_ahead(text: str) -> float | None:
    """How many "the next three hours" has, if that is less than a day."""
    if not (found := re.fullmatch(locale.words["next_hours"], text, re.IGNORECASE)):
        return None
    count = _count(found[1]) if found[1] else 1
    return count if 1 <= count < 24 else None


def between(text: str) -> tuple[parse.When, parse.When] | None:
    """The ends of "tomorrow between 4 and 6". The first has the day."""
    if not (found := re.fullmatch(locale.words["between"], text, re.IGNORECASE)):
        return None
    before, first, last, after = found.groups("")
    at = locale.words["at"].format
    start, end = parse.when(f"{before} {at(first)} {after}".strip()), parse.when(at(last))
    if not (start and start.hours and end and end.hours) or start.rule or end.day:
        return None
    if not end.hours[1:]:  # "From 9 to 11 pm" starts in the evening.
        start = replace(start, hours=(min(start.hours, key=lambda hour: (end.hours[0] - hour) % 24),))
    return start, end


def _from_words(value: Any) -> Any:
    if not isinstance(value, str) or not value:
        return value or None
    if not (when := read(value) or parse.when(value)):
        raise ValueError(say("unknown-days", said=value))
    return when


Days = Annotated[parse.When | None, BeforeValidator(_from_words), Slot(read)]


def meant(when: parse.When | None, today: date, known: list[date]) -> list[date]:
    """Those of the `known` days that it stands for, where it is now `today`. Raises `VoicedError` if there are none."""
    when, here = when or parse.When(), date.today()
    first = when.day or (datetime.now() + timedelta(seconds=min(when.after or 0, 2 * MOST * 86_400))).date()
    ahead = today - here if not when.day or when.day_as in ("today", "tomorrow") else timedelta()
    if not (days := [day for day in known if first <= day - ahead <= (when.last_day or first)]):
        raise VoicedError(say("out-of-range", days=MOST))
    return days


def named(day: date, today: date) -> str:
    """Such as "Tomorrow" or "Friday", where it is now `today`."""
    ahead = (day - today).days
    name = (
        formats.day(date.today() + timedelta(ahead), "near")
        if ahead < 2
        else formats.day(day, "weekday" if ahead < 7 else "full")
    )
    return name[:1].upper() + name[1:]
