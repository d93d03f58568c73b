"""One event with its repetitions, which is parsed only when it is needed."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta
from functools import cached_property
from typing import Any

from voiced_calendar import ics
from voiced_calendar.locale import say
from voiced_calendar.parts import Family, Part, decoded, families_of
from voiced_calendar.people import People
from voiced_calendar.reach import SLACK, reach_of
from voiced_calendar.zones import Zones, local

LONGEST_TITLE = 120


@dataclass(frozen=True, slots=True)
class Event:
    """One occurrence."""

    summary: str
    start: datetime
    end: datetime
    all_day: bool
    busy: bool
    people: People
    series: "Series"
    family: int
    part: int
    """The places of its family and of the text that describes it, among the series's."""
    original_start: date
    """Which occurrence it is, however it has been moved: its RECURRENCE-ID."""
    declined: bool = False

    @property
    def title(self) -> str:
        return self.summary or say("untitled")

    @property
    def begins(self) -> date:
        """Its start, which is only a day if it takes all day."""
        return self.start.date() if self.all_day else self.start

    def overlaps(self, start: datetime, end: datetime) -> bool:
        return self.start < end and (self.end > start or self.start >= start)

    @property
    def details(self) -> Any:
        """All of its properties."""
        return Part.of(self.series.texts[self.part], self.series.zones).parsed

    @property
    def repeats(self) -> bool:
        master = self.series.families[self.family].master
        return bool(master and master.repeats)


class Series:
    """The texts that share a UID."""

    def __init__(self, document: str, uid: str, texts: list[bytes], zones: Zones) -> None:
        self.document, self.uid, self.texts, self.zones = document, uid, texts, zones
        self._reach = reach_of([ics.properties(text) for text in texts])
        self.broken = False
        """Whether it has turned out that its occurrences cannot be found."""
        self.unread = False
        """Whether it has turned out that some of it, or all, cannot be read."""

    @property
    def title(self) -> str:
        """It is known even for one that cannot be parsed."""
        line = ics.line_of(ics.properties(self.texts[0]), "SUMMARY")
        return as_said(decoded(line).partition(":")[2].replace("\\", "")) or say("untitled")

    def may_be_within(self, start: datetime, end: datetime) -> bool:
        return self._reach.start <= end.toordinal() and start.toordinal() < self._reach.stop

    def between(self, start: datetime, end: datetime) -> list[Event]:
        """With those that are cancelled left out."""
        if self.broken:
            return []
        try:
            found = self._query.between(start - timedelta(SLACK), end + timedelta(SLACK))
            events = [self._event(one) for one in found if str(one.get("STATUS", "")).upper() != "CANCELLED"]
        except Exception:  # The parsers raise every kind of error for what other programs write.
            self.give_up()
            return []
        return [event for event in events if event.overlaps(start, end)]

    def give_up(self) -> None:
        self.broken = self.unread = True

    @cached_property
    def parts(self) -> list[Part]:
        parts = [Part.of(text, self.zones) for text in self.texts]
        self.unread |= any(one.is_doubtful for one in parts)
        return parts

    @cached_property
    def families(self) -> list[Family]:
        return families_of(self.parts)

    @cached_property
    def _query(self) -> Any:
        """Each family goes in under a UID of its own, and each part with its place."""
        from icalendar import Calendar

        from voiced_calendar.rules import query_of

        calendar = Calendar({"X-WR-TIMEZONE": own.key} if (own := self.zones.own) else {})
        places = {part: place for place, part in enumerate(self.parts)}
        for number, family in enumerate(self.families):
            for part in filter(None, [family.master, *family.overrides]):
                calendar.add_component(marked := part.parsed.copy())
                marked.update({"UID": number, "SEQUENCE": part.sequence, "X-PART": places[part]})
        return query_of(calendar)

    def _event(self, found: Any) -> Event:
        start, end, part = found["DTSTART"].dt, found["DTEND"].dt, self.parts[found["X-PART"]]
        if all_day := not isinstance(start, datetime):
            end = max(end, start + timedelta(1))
        busy = str(found.get("TRANSP", "")).upper() != "TRANSPARENT"
        origin = self, found["UID"], found["X-PART"], found["RECURRENCE-ID"].dt
        return Event(as_said(part.title), local(start), local(end), all_day, busy, part.people, *origin)


def as_said(title: str) -> str:
    """Someone else's text, as one short line."""
    title = " ".join("".join(c if c.isprintable() else " " for c in title).split())
    return title[:LONGEST_TITLE].rstrip(".")
