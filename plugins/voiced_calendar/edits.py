"""Makes the new text of an event that is added, moved or cancelled, and writes it."""

import uuid
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, timedelta
from typing import Any

from voiced_calendar import ics
from voiced_calendar.calendars import Calendar
from voiced_calendar.series import Event, local
from voiced_calendar.sources.base import Conflict


@dataclass(frozen=True)
class Edit:
    """Some texts of one event, in place of those that it had."""

    document: str
    uid: str
    before: list[bytes]
    after: list[bytes]
    zones: bytes = b""
    """The definitions that the texts need, for when their document has to be made again."""

    def applied_to(self, document: bytes) -> bytes:
        if _plain(current := ics.events_in(document).get(self.uid, [])) != _plain(self.before):
            raise Conflict
        return ics.with_events(document or ics.OPENING + self.zones + ics.CLOSING, current, self.after)

    def written_to(self, calendar: Calendar) -> "Edit":
        """Write it, if the event is still as it was. Returns the edit that reverses this one."""
        zones = self.zones

        def change(document: bytes) -> bytes:
            nonlocal zones
            zones = b"".join(ics.ZONE.findall(document))
            return self.applied_to(document)

        with calendar.lock:
            calendar.stored(self.document, stored := calendar.source.edit(self.document, change))
        return replace(self, before=ics.events_in(stored).get(self.uid, []), after=self.before, zones=zones)


def adding(calendar: Calendar, title: str, start: date, length: timedelta, rule: str | None) -> Edit:
    """A repeating one gets a floating time, which keeps its hour when the clocks change."""
    import icalendar

    if isinstance(start, datetime):
        start = start.replace(tzinfo=None) if rule else start.astimezone(UTC)
    event = icalendar.Event.new(summary=title, start=start, end=start + length, uid=(uid := str(uuid.uuid4())))
    if rule:
        event.add("RRULE", icalendar.vRecur.from_ical(rule))
    return Edit(calendar.source.place_for(uid), uid, [], [event.to_ical()])


def cancelling(event: Event) -> Edit:
    parts = [part for part in event.series.parsed().events if not _is_just(part, event)]
    for part in parts:
        if "RECURRENCE-ID" not in part:
            part.add("EXDATE", _like(part["DTSTART"].dt, event.original_start))
            _revised(part)
    return _with(event, parts)


def moving(event: Event, start: date) -> Edit:
    """One occurrence of a series gets a text of its own."""
    parts = list(event.series.parsed().events)
    if (own := next((part for part in parts if _is_just(part, event)), None)) is None:
        rule = next(part for part in parts if "RECURRENCE-ID" not in part)
        parts.append(own := type(rule).from_ical(rule.to_ical()))
        for name in ("RRULE", "RDATE", "EXDATE", "EXRULE"):
            own.pop(name, None)
        own.add("RECURRENCE-ID", _like(rule["DTSTART"].dt, event.original_start))
    if event.all_day and isinstance(start, datetime):
        start, length = start.astimezone(UTC), timedelta(hours=1)
    else:
        start = _like(own["DTSTART"].dt, start)
        length = event.end.date() - event.start.date() if event.all_day else event.end - event.start
    own.pop("DURATION", None)
    own.start, own.end = start, start + (length or timedelta(event.all_day))
    _revised(own)
    return _with(event, parts)


def _is_just(part: Any, event: Event) -> bool:
    """Whether this text is for that occurrence alone."""
    if "RECURRENCE-ID" in part:
        return local(part["RECURRENCE-ID"].dt) == local(event.original_start)
    return not event.series.repeats


def _like(model: date, moment: date) -> date:
    """The moment in the model's zone, or floating if that is."""
    if not (isinstance(model, datetime) and isinstance(moment, datetime)):
        return moment
    return moment.astimezone(model.tzinfo).replace(tzinfo=model.tzinfo)


def _revised(part: Any) -> None:
    part.sequence += 1
    part.DTSTAMP = part.LAST_MODIFIED = datetime.now(UTC)


def _with(event: Event, parts: list[Any]) -> Edit:
    series = event.series
    return Edit(series.document, series.uid, series.texts, [part.to_ical() for part in parts])


def _plain(texts: list[bytes]) -> list[bytes]:
    """As XML and HTTP may have changed the line ends."""
    return [ics.unfolded(text).replace(b"\r", b"").strip() for text in texts]
