"""One event with its repetitions, which is parsed only when it is needed."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from functools import cached_property, lru_cache
from typing import Any

from voiced_calendar import ics

LONGEST_TITLE = 120
STAMP = re.compile(rb"(?i)\n(DTSTART|DTEND|RECURRENCE-ID)\b.*:(\d{8})")
RULE = re.compile(rb"(?i)\n(?:RRULE|RDATE)\b.*")
UNTIL = re.compile(rb"(?i)UNTIL=(\d{8})")
SLACK = timedelta(days=2)
"""More than any two zones' clocks differ by."""


@dataclass(frozen=True)
class Event:
    """One occurrence."""

    title: str
    start: datetime
    end: datetime
    all_day: bool
    busy: bool
    series: "Series"
    original_start: date
    """Which occurrence it is, however it has been moved: its RECURRENCE-ID."""

    def overlaps(self, start: datetime, end: datetime) -> bool:
        return self.start < end and (self.end > start or self.start >= start)


class Series:
    """The texts that share a UID."""

    def __init__(self, document: str, uid: str, texts: list[bytes], own_zone: bytes = b"") -> None:
        self.document, self.uid, self.texts, self._own_zone = document, uid, texts, own_zone
        text = ics.unfolded(b"".join(texts))
        stamps, rules = [stamp for _, stamp in STAMP.findall(text)], RULE.findall(text)
        self.repeats = bool(rules)
        self.broken = not stamps or bool(re.search(rb"(?i)FREQ=(SECOND|MINUTE)LY", b"".join(rules)))
        endless = any(not UNTIL.search(rule) for rule in rules) or re.search(rb"(?i)\nDURATION.*P\d+[DW]", text)
        self._first = min(stamps, default=b"")
        self._last = b"9" if endless else max([b"", *stamps, *UNTIL.findall(b"".join(rules))])

    def may_be_within(self, first: bytes, last: bytes) -> bool:
        """By its dates as they are written."""
        return self._first <= last and self._last >= first

    def between(self, start: datetime, end: datetime) -> list[Event]:
        """With those that are cancelled left out. One that cannot be read is marked as broken, and has none."""
        try:
            query = None if self.broken else self._kept_query if self.repeats else self._query()
            found = query.between(start - SLACK, end + SLACK) if query else ()
            events = [self._event(one) for one in found if str(one.get("STATUS", "")).upper() != "CANCELLED"]
        except Exception:  # The parsers raise every kind of error for what other programs write.
            self.broken = True
            return []
        return [event for event in events if event.overlaps(start, end)]

    def parsed(self) -> Any:
        from icalendar import Calendar

        text = ics.unfolded(b"".join(self.texts)).decode(errors="replace").encode()
        return Calendar.from_ical(ics.OPENING + self._own_zone + text + ics.CLOSING)

    def details(self, event: Event) -> Any:
        """All of an occurrence's properties."""
        found = self._query().between(event.start - SLACK, event.end + SLACK)
        return next(one for one in found if one["RECURRENCE-ID"].dt == event.original_start)

    @cached_property
    def _kept_query(self) -> Any:
        """It remembers how far it has followed the rule."""
        return self._query()

    def _query(self) -> Any:
        import recurring_ical_events

        return recurring_ical_events.of(self.parsed())

    def _event(self, found: Any) -> Event:
        start, end = found["DTSTART"].dt, found["DTEND"].dt
        title = " ".join("".join(c if c.isprintable() else " " for c in str(found.get("SUMMARY", ""))).split())
        all_day = not isinstance(start, datetime)
        busy = str(found.get("TRANSP", "")).upper() != "TRANSPARENT"
        title = title[:LONGEST_TITLE].rstrip(".") or "an untitled event"
        return Event(title, local(start), local(end), all_day, busy, self, found["RECURRENCE-ID"].dt)


def local(moment: date) -> datetime:
    """On this machine's clock. A day begins at midnight, and a floating time is taken as it stands."""
    return (moment if isinstance(moment, datetime) else datetime.combine(moment, time())).astimezone()


def written(moment: datetime) -> bytes:
    return b"%04d%02d%02d" % (moment.year, moment.month, moment.day)


@lru_cache(256)
def learn_zone(definition: bytes) -> None:
    """icalendar remembers each zone that it has parsed."""
    from icalendar import Calendar

    with suppress(Exception):
        Calendar.from_ical(ics.OPENING + definition + ics.CLOSING)
