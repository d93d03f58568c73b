"""Reads the stretch of time that a question is about: "today", "Friday at 3", "tomorrow morning", "next week"."""

import re
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from voiced import VoicedError, parse
from voiced_calendar import words
from voiced_calendar.settings import Settings
from voiced_calendar.zones import local

PARTS = {"morning": (0, 12), "afternoon": (12, 18), "evening": (17, 24), "night": (17, 24)}
FIRST_WORKING_HOUR = 7
"""A bare hour before this is in the afternoon."""
SPAN = re.compile(
    r"(?:(?:for|on|in|over|at|during) )?(?:the )?(?:(this|next|last|rest of the|coming) )?(week|weekend|month)"
)
DAYS_AHEAD = re.compile(r"(?:(?:for|in|over) )?the next (.+) days")
RANGE = re.compile(r"(.*?)\b(?:from|between) (.+?) (?:to|and|until|till) (\S+(?: ?[ap]\.?m\.?| o'clock)?)(.*)")


@dataclass(frozen=True)
class Period:
    start: datetime
    end: datetime
    name: str = ""
    """Empty for one that begins at a time of day."""

    def said(self, settings: Settings) -> str:
        return self.name or words.moment(self.start, settings)


def read(text: str) -> Period | None:
    text, today = re.sub(r"['’]s$", "", text.lower().strip(" .?!")), date.today()
    if re.fullmatch(r"(right |just )?now|at the moment", text):
        return Period(now := local(datetime.now()), now + timedelta(minutes=1), "now")
    if re.fullmatch(r"later( today| on)?|(for )?the rest of (the day|today)", text):
        return Period(local(datetime.now()), local(today + timedelta(1)), "later today")
    if span := SPAN.fullmatch(text):
        return _span(span[2], {"next": 1, "last": -1}.get(span[1], 0), today)
    if (ahead := DAYS_AHEAD.fullmatch(text)) and 0 < (count := parse.number(ahead[1].replace("few", "3")) or 0) < 400:
        return Period(local(today), local(today + timedelta(count)), f"in the next {count:g} days")
    opening, until = split_range(text)
    if not (when := parse.when(opening)) or when.rule or not (period := _from(when, today)):
        return None
    return period if not until else None if period.name else Period(period.start, end_for(until, period.start))


def split_range(text: str) -> tuple[str, parse.When | None]:
    """From "Friday from 2 to 4", the words "Friday at 2" and the end."""
    if (ends := RANGE.fullmatch(text.lower())) and (until := parse.when(ends[3])) and until.hours:
        return " ".join(f"{ends[1]} {ends[4]} at {ends[2]}".split()), until
    return text, None


def end_for(until: parse.When, start: datetime) -> datetime:
    """The first such time of day after the start."""
    ends = (
        datetime.combine(start + timedelta(days), time(hour % 24, until.minute))
        for days in (0, 1)
        for hour in until.hours
    )
    return min(local(end) for end in ends if local(end) > start)


def understood(text: str) -> Period:
    if not (period := read(text)):
        raise VoicedError(f'I do not know when "{text}" is. Say a day, such as "Friday" or "March 5th".')
    return period


def slot(text: str) -> str | None:
    """A bare number is more often part of a name."""
    return text if parse.number(text) is None and (read(text) or parse.when(split_range(text)[0])) else None


def start_for(when: parse.When, day: date) -> datetime:
    """The time of day that is meant, on that day. People keep appointments in daylight."""
    if when.after:
        return local(when.first(datetime.now()))
    midnight = datetime.combine(day, time(), ZoneInfo(when.zone) if when.zone else None)
    hours = [hour for hour in when.hours if hour >= FIRST_WORKING_HOUR] or when.hours
    starts = [local(midnight + timedelta(hours=hour, minutes=when.minute)) for hour in hours]
    return next((start for start in starts if start > local(datetime.now())), starts[0])


def _from(when: parse.When, today: date) -> Period | None:
    day = when.day or today
    if not 1900 < day.year < 2200:
        return None
    if when.after and not when.after % 86_400:
        day += timedelta(seconds=when.after)
    elif when.has_time:
        return Period(start := start_for(when, day), start + timedelta(hours=1))
    first, last = (timedelta(hours=hour) for hour in PARTS.get(when.part or "", (0, 24)))
    midnight, name = datetime.combine(day, time()), f"{words.day(day)} {when.part or ''}".strip()
    return Period(
        local(midnight + first),
        local(midnight + last),
        name.replace("today night", "tonight").replace("today ", "this "),
    )


def _span(unit: str, ahead: int, today: date) -> Period:
    start = today - timedelta(today.weekday() - 7 * ahead)
    end = start + timedelta(7)
    if unit == "weekend":
        start += timedelta(5)
    elif unit == "month":
        start, end = (date(months // 12, months % 12 + 1, 1) for months in _months(today, ahead))
    return Period(
        local(start if ahead else max(start, today)), local(end), f"{('last', 'this', 'next')[ahead + 1]} {unit}"
    )


def _months(today: date, ahead: int) -> tuple[int, int]:
    """That month and the one after, counted from the year 0."""
    return (months := today.year * 12 + today.month - 1 + ahead), months + 1
