"""Events as things that a request can name. Anyone can write a title, so the argument for one holds none of it."""

import re
import zlib
from datetime import date, datetime, timedelta
from functools import lru_cache

from voiced import Thing
from voiced_calendar.calendars import Calendar, View
from voiced_calendar.index import Index
from voiced_calendar.locale import say
from voiced_calendar.series import Event
from voiced_calendar.zones import local

KIND, MOST = "event", 400
WEEKS, YEAR = timedelta(weeks=3), timedelta(days=366)
KEY = re.compile(r"event-(\d{1,10})-[0-9a-f]{8}")


def offered(calendars: list[Calendar]) -> tuple[Thing, ...]:
    """From memory: those of today and the coming weeks, and the next of each other title within a year."""
    for calendar in calendars:
        calendar.catch_up()
    minute = local(datetime.now()).replace(second=0, microsecond=0)
    return _offered(tuple((one, one.index) for one in calendars), minute, _called())


def of(title: str, start: date) -> Thing:
    """It has a time only until it starts, so that "before the standup" is about the next one."""
    is_ahead = isinstance(start, datetime) and local(start) > local(datetime.now())
    return Thing(KIND, title, _key(title, start), called=_called(), at=local(start) if is_ahead else None)


def of_all(events: list[Event]) -> list[Thing]:
    return [of(event.title, event.begins) for event in events]


def is_key(name: str | None) -> bool:
    return bool(name and KEY.fullmatch(name))


def behind(key: str, view: View) -> Event | None:
    """The event that a thing's argument stands for, if it is still there."""
    start = local(datetime.fromtimestamp(int(key.split("-")[1])))
    events = view.between(start, start + timedelta(seconds=1))
    return next((event for event in events if _key(event.title, event.start) == key), None)


@lru_cache(2)
def _offered(copies: tuple[tuple[Calendar, Index], ...], now: datetime, called: str) -> tuple[Thing, ...]:
    """The indexes and `called` are here for the cache to notice a change of events or of language."""
    chosen, seen = list[Event](), set[str]()
    for event in View([calendar for calendar, _ in copies]).between(local(now.date()), now + YEAR):
        if (event.start < now + WEEKS and len(chosen) < MOST // 2) or event.title not in seen:
            chosen.append(event)
        if event.start > now:
            seen.add(event.title)
    return tuple(of_all(chosen[:MOST]))


def _called() -> str:
    return say("event-called", name="{}")


def _key(title: str, start: date) -> str:
    return f"event-{max(0, int(local(start).timestamp()))}-{zlib.crc32(title.encode(errors='replace')):08x}"
