"""Events as things that a request can name.

"It" and "the second one" are read by putting a thing's name in their place. Anyone can write a title, and a series has
one title for many days. So an event's name is a key to that one occurrence, and its title is an alias.
"""

import re
import time
import zlib
from datetime import date, datetime, timedelta
from functools import lru_cache

from voiced import Context, Thing
from voiced_calendar.calendars import Calendar, View, open_calendars
from voiced_calendar.index import Index
from voiced_calendar.locale import say
from voiced_calendar.series import Event
from voiced_calendar.zones import local

KIND, MOST = "event", 400
WEEKS, YEAR = timedelta(weeks=3), timedelta(days=366)
KEY = re.compile(r"ev(\d{1,10})x[0-9a-f]{8}")
"""One word, with the event's start and a checksum of its title."""
RECENT_SECONDS = 300


def offered(calendars: list[Calendar]) -> tuple[Thing, ...]:
    """From memory: those of today and the coming weeks, and the next of each other title within a year."""
    minute = local(datetime.now()).replace(second=0, microsecond=0)
    return _offered(tuple((one, one.index) for one in calendars), minute, _called())


def mention(context: Context, *events: Event, read: int | None = None) -> None:
    """Tell the next request that these were meant, and that all or the first few were `read` out, in this order."""
    mention_keys(context, *(key_of(event.title, event.start) for event in events[:MOST]), read=read)


def mention_keys(context: Context, *keys: str, read: int | None = None) -> None:
    known = {thing.name: thing for thing in offered(open_calendars(context.settings))}
    context.mention(*(known.get(key) or Thing(KIND, key, called=_called()) for key in keys[:read]))
    context.state["mentioned"] = [[*keys], time.time()]


def recent(context: Context, view: View) -> list[Event]:
    """Those that were just talked about, for a request that names none: "who is coming?"."""
    return [event for key in recent_keys(context) if (event := behind(key, view))]


def recent_keys(context: Context) -> list[str]:
    keys, when = context.state.get("mentioned") or ([], 0)
    return [*keys] if time.time() - when < RECENT_SECONDS else []


def key_of(title: str, start: date) -> str:
    return f"ev{max(0, int(local(start).timestamp()))}x{zlib.crc32(title.encode(errors='replace')):08x}"


def is_key(name: str) -> bool:
    return bool(KEY.fullmatch(name))


def behind(key: str, view: View) -> Event | None:
    """The event that a key stands for, if it is still there."""
    start = local(datetime.fromtimestamp(int(KEY.sub(r"\1", key))))
    events = view.between(start, start + timedelta(seconds=1))
    return next((event for event in events if key_of(event.title, event.start) == key), None)


@lru_cache(2)
def _offered(copies: tuple[tuple[Calendar, Index], ...], now: datetime, called: str) -> tuple[Thing, ...]:
    """A title names the first with it that is not over."""
    found, titles = list[Thing](), set[str]()
    soon = now + WEEKS
    for event in _year_from(now.date(), copies):
        is_next = event.end > now and event.summary not in titles
        if len(found) < (MOST if is_next else MOST // 2) and (is_next or event.start < soon):
            at = event.start if event.start > now and not event.all_day else None
            aliases = (event.summary,) if is_next else ()
            key = key_of(event.title, event.start)
            found.append(Thing(KIND, key, aliases=aliases, called=called, at=at, label=event.summary))
            titles.update(aliases)
    return tuple(found)


@lru_cache(2)
def _year_from(today: date, copies: tuple[tuple[Calendar, Index], ...]) -> list[Event]:
    """The indexes are here for the cache to notice a change."""
    return View([calendar for calendar, _ in copies]).between(local(today), local(today + YEAR))


def _called() -> str:
    return say("event-called", name="{}")
