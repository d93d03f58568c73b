"""Events and times, as they are said."""

from datetime import date, datetime, timedelta

from voiced import formats
from voiced_calendar.locale import say
from voiced_calendar.series import Event
from voiced_calendar.settings import Settings


def joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}"


def title(event: Event) -> str:
    return say("declined", title=event.title) if event.declined else event.title


def clock(moment: datetime, settings: Settings) -> str:
    return formats.time(moment, settings.twenty_four_hour)


def day(when: date, bare: bool = False) -> str:
    """Such as "today" or "on Friday", which is "Friday" when `bare`."""
    name = formats.day(when, "near")
    return name if bare or abs((when - date.today()).days) <= 1 else say("on-day", day=name)


def moment(start: date, settings: Settings, bare: bool = False) -> str:
    """A day, and its time if it has one."""
    if isinstance(start, datetime):
        return say("day-at-time", day=day(start.date(), bare), time=clock(start, settings))
    return day(start, bare)


def end(start: datetime, ends: datetime, settings: Settings) -> str:
    """With its day, if that is a day or more after the start."""
    return clock(ends, settings) if ends - start < timedelta(1) else moment(ends, settings, bare=True)


def named(event: Event, settings: Settings) -> str:
    """An event, with its day and time."""
    return say("event-when", title=event.title, when=moment(event.begins, settings))


def at_most(most: int, names: list[str]) -> list[str]:
    """The first few, and then how many are left."""
    return [*names[:most], say("others", count=len(names) - most)] if names[most + 1 :] else names


def within(event: Event, today: date, settings: Settings, with_end: bool = False) -> str:
    """An event, in a list of that day's."""
    name, last = title(event), max(event.start, event.end - timedelta(seconds=1)).date()
    start, ends, last_day = clock(event.start, settings), clock(event.end, settings), day(last, bare=True)
    if event.all_day or event.start.date() < today < last:
        return say("listed-until" if last > today else "listed-all-day", title=name, end=last_day)
    if event.start.date() < today:
        return say("listed-until", title=name, end=ends)
    if event.end - event.start > timedelta(1):
        return say("listed-at-until", title=name, time=start, end=last_day)
    return say("listed-at-until" if with_end and last == today else "listed-at", title=name, time=start, end=ends)
