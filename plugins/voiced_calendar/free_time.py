"""Finds room in the calendar."""

from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from typing import Annotated

from pydantic import Field

from voiced import Context, Duration, Slot, formats, parse, tool
from voiced_calendar import words
from voiced_calendar.calendars import View
from voiced_calendar.locale import locale, say
from voiced_calendar.periods import DAY, Period
from voiced_calendar.series import Event
from voiced_calendar.settings import Settings
from voiced_calendar.spans import MaybeWhen, Span
from voiced_calendar.zones import local

Stretch = tuple[datetime, datetime]

MOST_READ, DAYS_SEARCHED = 3, 14
SHORTEST, STEP = timedelta(minutes=30), timedelta(minutes=5)
EVENING = time(18), time(22)


def _length(text: str) -> float | None:
    """Also with a word within it, as in "two free hours"."""
    return parse.duration(" ".join(word for word in text.split() if word.lower() not in locale.words["free"]))


Length = Annotated[Annotated[Duration, Field(gt=0, le=7 * 86_400)] | None, Slot(_length)]


@tool(effect="reads", untrusted=True, needs_setting="sources")
def find_free_time(context: Context, when: MaybeWhen = None, seconds: Length = None) -> str:
    """Find the gaps in the user's calendar, within working hours unless other hours are given.

    Args:
        when: In plain words, such as "Monday morning", "tomorrow after 3" or "next week". By default the first gaps.
        seconds: How long a gap must be. By default half an hour.
    """
    view, settings = View.of(context.settings), context.settings
    length = timedelta(seconds=seconds) if seconds else SHORTEST
    period = Period.of(when) if when else _days_from(date.today())
    if gaps := _gaps(view, period, length, settings):
        reply = say("free-at", times=_worded(gaps[:MOST_READ], settings))
    else:
        whole_days = [one.title for one in _busy(view, period) if one.all_day and when]
        reply = say("no-gap", length=length, when=period.said(settings), events=whole_days[:MOST_READ] or None)
        later = _gaps(view, _days_from(period.end.date()), length, settings) if when else []
        if gaps := [gap for gap in later if gap[0] >= period.end][:1]:
            reply = words.joined(reply, say("next-gap", times=_worded(gaps, settings)))
    for start, end in gaps[:1]:  # For "book it".
        clocks = {"start": formats.time(start), "end": formats.time(start + length if seconds else end)}
        context.mention(say("gap-called", day=formats.day(start.date(), "date"), **clocks))
    return view.noted(reply)


def _days_from(day: date) -> Period:
    return Period.of(Span(day=day, last_day=day + (DAYS_SEARCHED - 1) * DAY))


def _busy(view: View, period: Period) -> list[Event]:
    return [event for event in view.between(period.start, period.end) if event.busy and event.start < event.end]


def _gaps(view: View, period: Period, length: timedelta, settings: Settings) -> list[Stretch]:
    """Those that are still to come, in order."""
    now, gaps = local(datetime.now()), list[Stretch]()
    soonest = now + (now.replace(minute=0, second=0, microsecond=0) - now) % STEP
    if not (hours := [*_hours(period, length, settings)]):
        return []
    busy = _busy(view, Period(hours[0][0], hours[-1][1], period.span))
    for start, end in hours:
        start = max(start, soonest)
        for event in [event for event in busy if event.start < end and event.end > start]:
            gaps.append((start, event.start))
            start = max(start, event.end)
        gaps.append((start, end))
    return [(start, end) for start, end in gaps if end - start >= length]


def _hours(period: Period, length: timedelta, settings: Settings) -> Iterator[Stretch]:
    """The stretches to look in. A run of days skips its weekends, unless it is one."""
    span, first = period.span, period.start.date()
    if period.is_timed or span.from_now == "now":
        yield period.start, period.end if span.until else period.start + length
        return
    days = [first + number * DAY for number in range(((span.last_day or first) - first).days + 1)]
    opens, closes = EVENING if span.part in ("evening", "night") else settings.working_hours
    if span.side == "after" and period.start.time() >= closes:
        closes = max(EVENING[1], closes)
    for day in [day for day in days if day.weekday() < 5] or days:
        start, end = (local(datetime.combine(day, clock)) for clock in (opens, closes))
        if (start := max(start, period.start)) < (end := min(end, period.end)):
            yield start, end


def _worded(gaps: list[Stretch], settings: Settings) -> list[str]:
    """A day is said once, with its first gap."""
    said, day = [], None
    for start, end in gaps:
        clocks = {"start": words.clock(start, settings), "end": words.end(start, end, settings)}
        said.append(say("gap", day=None if start.date() == day else words.day(start.date()), **clocks))
        day = start.date()
    return said
