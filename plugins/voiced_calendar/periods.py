"""The stretch of the calendar that a time stands for, and the words for it."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from voiced import VoicedError, parse
from voiced_calendar import words
from voiced_calendar.locale import say
from voiced_calendar.settings import Settings
from voiced_calendar.spans import Span
from voiced_calendar.zones import local

PARTS = {"morning": (0, 12), "afternoon": (12, 18), "evening": (17, 24), "night": (17, 24)}
FIRST_WORKING_HOUR = 7
"""A bare hour before this is in the afternoon."""
HOUR, DAY = timedelta(hours=1), timedelta(1)


@dataclass(frozen=True)
class Period:
    start: datetime
    end: datetime
    span: Span
    is_timed: bool = False
    """It begins at a time of day that was said."""

    @classmethod
    def of(cls, span: Span | None) -> "Period":
        """By default, today. Raises `VoicedError` for a time that repeats, or is out of reach."""
        now, span = local(datetime.now()), span or Span()
        day = span.day or now.date()
        if span.rule or not 1900 < day.year < 2200 or (span.after or 0) > 100 * 366 * 86_400:
            raise VoicedError(say("unknown-time", said=span.said))
        if span.from_now:
            return cls(now, now + timedelta(minutes=1) if span.from_now == "now" else local(day + DAY), span)
        if span.after and not span.after % 86_400:
            day += timedelta(seconds=span.after)
        elif span.side:
            edge = start_for(span, day)
            return cls(edge, local(day + DAY), span) if span.side == "after" else cls(local(day), edge, span)
        elif span.has_time:
            return cls(start := start_for(span, day), end_for(span, start), span, is_timed=True)
        if span.last_day:
            return cls(local(day), local(span.last_day + DAY), span)
        first, last = (datetime.combine(day, time()) + hour * HOUR for hour in PARTS.get(span.part or "", (0, 24)))
        return cls(local(first), local(last), span)

    def said(self, settings: Settings, bare: bool = False) -> str:
        first, last, span = self.start.date(), self.span.last_day, self.span
        if span.from_now:
            return say("now" if span.from_now == "now" else "later-today")
        if span.side:
            edge = words.clock(self.start if span.side == "after" else self.end, settings)
            return say("part-from-time", day=words.day(first, bare), side=span.side, time=edge)
        if self.is_timed:
            start, end = words.moment(self.start, settings, bare), words.end(self.start, self.end, settings)
            return say("from-time-to-time", when=start, end=end) if span.until else start
        if last and first < last:
            return _run_of_days(first, last)
        if span.part and not last:
            message = "part-of-today" if first == date.today() else "part-of-day"
            return say(message, day=words.day(first, bare), part=span.part)
        return words.day(first, bare)


def start_for(when: parse.When, day: date) -> datetime:
    """The time of day that is meant, on that day. People keep appointments in daylight."""
    if when.after:
        return local(when.first(datetime.now()))
    midnight = datetime.combine(day, time(), ZoneInfo(when.zone) if when.zone else None)
    hours = [hour for hour in when.hours if hour >= FIRST_WORKING_HOUR] or when.hours
    starts = [local(midnight + timedelta(hours=hour, minutes=when.minute)) for hour in hours]
    return next((start for start in starts if start > local(datetime.now())), starts[0])


def end_for(span: Span, start: datetime) -> datetime:
    """The first time after the start that its end fits, or else an hour later."""
    if not (until := span.until):
        return start + HOUR
    if until.day:
        return start_for(until, until.day)
    zone = ZoneInfo(span.zone) if span.zone else None
    clocks = [time(hour % 24, until.minute) for hour in until.hours]
    ends = (local(datetime.combine(start + days * DAY, clock, zone)) for days in (-1, 0, 1, 2) for clock in clocks)
    return min(end for end in ends if end > start)


def _run_of_days(first: date, last: date) -> str:
    """By its usual name, if it has one."""
    today, count = date.today(), (last - first).days + 1
    weeks = (first - today + today.weekday() * DAY).days // 7
    months = (first.year - today.year) * 12 + first.month - today.month
    if last.weekday() == 6 and abs(weeks) <= 1 and (count in (2, 7) or (first == today and count < 7)):
        return say("weekend" if count == 2 else "week", ahead=weeks)
    if (
        (first == today or first.day == 1)
        and (last + DAY).day == 1
        and first.month == last.month
        and count <= 31
        and abs(months) <= 1
    ):
        return say("month", ahead=months)
    if first == today:
        return say("next-days", count=count)
    return say("from-day-to-day", first=words.day(first, bare=True), last=words.day(last, bare=True))
