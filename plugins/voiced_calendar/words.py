"""Events and times, as they are said."""

from collections.abc import Sequence
from datetime import date, datetime, timedelta

from voiced_calendar.series import Event
from voiced_calendar.settings import Settings


def listed(parts: Sequence[str]) -> str:
    return " and ".join(parts) if len(parts) < 3 else f"{', '.join(parts[:-1])}, and {parts[-1]}"


def joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def title(event: Event) -> str:
    return event.title + " (declined)" * event.declined


def age(seconds: float) -> str:
    for unit, size in (("day", 86_400), ("hour", 3600), ("minute", 60)):
        if count := int(seconds // size):
            return f"{count} {unit}{'s' * (count > 1)}"
    return "under a minute"


def clock(moment: datetime, settings: Settings) -> str:
    if settings.twenty_four_hour:
        return f"{moment.hour}:{moment:%M}"
    return f"{moment.hour % 12 or 12}{f':{moment:%M}' if moment.minute else ''} {'AM' if moment.hour < 12 else 'PM'}"


def day(when: date) -> str:
    """Such as "today" or "on Friday"."""
    if -1 <= (ahead := (when - date.today()).days) <= 1:
        return ("yesterday", "today", "tomorrow")[ahead + 1]
    year = f", {when.year}" * (when.year != date.today().year)
    return f"on {when:%A}" + f", {when:%B} {when.day}{year}" * (not 0 < ahead < 7)


def moment(start: date, settings: Settings) -> str:
    """A day, and its time if it has one."""
    return f"{day(start.date())} at {clock(start, settings)}" if isinstance(start, datetime) else day(start)


def start_of(event: Event, settings: Settings) -> str:
    return moment(event.start.date() if event.all_day else event.start, settings)


def within(event: Event, today: date, settings: Settings) -> str:
    """An event, in a list of that day's."""
    last = max(event.start, event.end - timedelta(seconds=1)).date()
    until = f"until {day(last).removeprefix('on ')}"
    if event.all_day or event.start.date() < today < last:
        return f"{title(event)} {until if last > today else 'all day'}"
    if event.start.date() < today:
        return f"{title(event)} until {clock(event.end, settings)}"
    return f"{title(event)} at {clock(event.start, settings)}" + f" {until}" * (event.end - event.start > timedelta(1))


def sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}"


def mention(title: str, start: date) -> str:
    """What "it" stands for afterwards, in words that the tools' own sentences read."""
    return f"the {title} appointment {start:%Y-%m-%d}"
