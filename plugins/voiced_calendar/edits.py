"""Makes the new text of an event that is added, moved or cancelled, and writes it."""

import re
import uuid
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, timedelta

from voiced import VoicedError
from voiced_calendar import ics
from voiced_calendar.calendars import Calendar
from voiced_calendar.locale import say
from voiced_calendar.mail import Mail
from voiced_calendar.parts import Part
from voiced_calendar.people import People
from voiced_calendar.series import Event, Series
from voiced_calendar.sources.base import Conflict
from voiced_calendar.zones import TZID, Zones

ONCE = ("RRULE", "RDATE", "EXDATE", "EXRULE", "RECURRENCE-ID", "DTSTART", "DTEND", "DURATION")
"""What the text of a single occurrence does not inherit."""
STAMPS = ("SEQUENCE", "DTSTAMP", "LAST-MODIFIED")
SEARCHED = (timedelta(40), timedelta(400), timedelta(20_000))
"""How far the next occurrence is sought: a dense rule finds it soon, and would take too many steps to go far."""


@dataclass(frozen=True)
class Edit:
    """Some texts of one event, in place of those that it had."""

    document: str
    uid: str
    before: list[bytes]
    after: list[bytes]
    zones: bytes = b""
    """The time zones that the texts need, in case their document lacks them or has to be made again."""
    is_reversal: bool = False

    @property
    def people(self) -> People:
        """Those in the texts that it changes."""
        return People.of(*sorted({*self.before} ^ {*self.after}))

    def applied_to(self, document: bytes, as_guest: bool = False) -> bytes:
        if not ics.is_whole(document := document or ics.OPENING + self.zones + ics.CLOSING):
            raise VoicedError(say("calendar-left-alone"))
        if _content(current := ics.events_in(document).get(self.uid, [])) != _content(self.before):
            raise Conflict
        after = self._newer_than(current) if self.people.guests and not as_guest else self.after
        return ics.with_events(document, current, [*Zones.of(self.zones).not_in(Zones.of(document)), *after])

    def is_made_in(self, calendar: Calendar) -> bool:
        document = calendar.index.documents.get(self.document, b"")
        return _content(ics.events_in(document).get(self.uid, [])) == _content(self.after)

    def written_to(self, calendar: Calendar) -> "Edit":
        """Write it, if the event is still as it was. Returns the edit that reverses this one."""
        old = b""

        def change(document: bytes) -> bytes:
            nonlocal old
            return self.applied_to(old := document, Mail.of(calendar, self.people).as_guest)

        with calendar.lock:
            calendar.stored(self.document, new := calendar.source.edit(self.document, change))
        uid = ics.uid_of(self.after[0]) if self.after else self.uid
        texts = ics.events_in(new).get(uid, []), ics.events_in(old).get(self.uid, [])
        return Edit(self.document, uid, *texts, Zones.of(old).text, is_reversal=True)

    def _newer_than(self, current: list[bytes]) -> list[bytes]:
        """A guest's program ignores a text with a lower SEQUENCE than it has seen, as one that is put back has."""
        now, then = (max(map(ics.sequence_of, texts), default=0) for texts in (current, self.before))
        lift = max(now - then, 0) + 2 * self.is_reversal  # One to catch up with the change, and one to pass it.
        return [_stamped(text, ics.sequence_of(text) + lift) for text in self.after] if lift else self.after


def adding(calendar: Calendar, title: str, start: date, length: timedelta, rule: str | None) -> Edit:
    """A repeating one keeps its hour when the clocks change: its time is floating, or else in this machine's zone."""
    import icalendar
    import tzlocal

    document, zones = calendar.source.place_for(uid := str(uuid.uuid4())), b""
    if isinstance(start, datetime):
        if not rule:
            start = start.astimezone(UTC)
        elif Zones.of(calendar.index.documents.get(document, b"")).own:  # A floating time would be in that zone.
            start = start.astimezone(zone := tzlocal.reload_localzone())
            zones = icalendar.Timezone.from_tzinfo(zone, first_date=date(start.year - 1, 1, 1)).to_ical()
        else:
            start = start.replace(tzinfo=None)
    event = icalendar.Event.new(summary=title, start=start, end=start + length, uid=uid)
    if rule:
        event.add("RRULE", icalendar.vRecur.from_ical(rule))
    return Edit(document, uid, [], [event.to_ical()], zones)


def cancelling(events: list[Event], as_guest: bool) -> Edit:
    """Some occurrences of one series, in one edit."""
    series, edit = events[0].series, _without(events[0], as_guest)
    for event in events[1:]:
        left = Series(series.document, series.uid, edit.after, series.zones).between(event.start, event.end)
        if same := [one for one in left if (one.summary, one.start) == (event.summary, event.start)]:
            edit = replace(edit, after=_without(same[0], as_guest).after)
        else:
            raise VoicedError(say("event-left-alone", title=event.title))
    return edit


def _without(event: Event, as_guest: bool) -> Edit:
    draft = _Draft(event, as_guest)
    if (master := draft.family.master) and master.repeats:
        draft.revise(master, [draft.line("EXDATE", event.original_start, master)])
    elif master and draft.is_at(master.parsed["DTSTART"].dt, event):
        draft.remove(master, *draft.family.outdated)
    draft.remove(*draft.overrides_of(event))
    return draft.edit()


def moving(event: Event, start: date, as_guest: bool) -> Edit:
    """One occurrence of a series gets a text of its own."""
    draft, length = _Draft(event, as_guest), length_at(event, start)
    times = [draft.line("DTSTART", start, draft.part), draft.line("DTEND", start + length, draft.part)]
    if event.repeats or draft.part.is_for_the_rest:
        draft.remove(*draft.overrides_of(event))
        draft.add([draft.identity_of(event), *times])
    else:
        draft.revise(draft.part, times, ("DTSTART", "DTEND", "DURATION"))
    return draft.edit()


def length_at(event: Event, start: date) -> timedelta:
    """How long it lasts once it is moved there."""
    if event.all_day and isinstance(start, datetime):
        return timedelta(hours=1)
    return event.end.date() - event.start.date() if event.all_day else event.end - event.start


class _Draft:
    """The texts of an event's series, while one occurrence is being changed."""

    def __init__(self, event: Event, as_guest: bool) -> None:
        self._event, self._series = event, (series := event.series)
        self.part, self.family = series.parts[event.part], series.families[event.family]
        self._texts, self._added = {part: part.text for part in series.parts}, list[bytes]()
        # Only an organiser may raise it. And of two events with one UID, the other would then seem outdated.
        self._counts = not as_guest and len(series.families) == 1

    def edit(self) -> Edit:
        series, texts = self._series, [*self._texts.values(), *self._added]
        if series.unread:
            raise VoicedError(say("event-left-alone", title=series.title))
        if not ics.UID.search(ics.properties(self.part.text)):  # An override finds its series by it.
            texts = [ics.with_lines(text, [f"UID:{series.uid}".encode()], ["UID"]) for text in texts]
        return Edit(series.document, series.uid, series.texts, texts)

    def revise(self, part: Part, lines: list[bytes], without: tuple[str, ...] = ()) -> None:
        self._texts[part] = self._revised(part, lines, without)

    def add(self, lines: list[bytes]) -> None:
        self._added.append(self._revised(self.part, lines, ONCE))

    def remove(self, *parts: Part) -> None:
        for part in parts:
            del self._texts[part]
        if self.part in parts and self.part.is_for_the_rest:
            self._pass_on()

    def overrides_of(self, event: Event) -> list[Part]:
        return [one for one in self.family.overrides if self.is_at(one.parsed["RECURRENCE-ID"].dt, event)]

    def is_at(self, moment: date, event: Event) -> bool:
        return self._series.zones.instant(moment) == self._series.zones.instant(event.original_start)

    def identity_of(self, event: Event, parameters: str = "") -> bytes:
        return self.line(f"RECURRENCE-ID{parameters}", event.original_start, self.family.master or self.part)

    def line(self, name: str, moment: date, model: Part) -> bytes:
        """A line with the moment in the zone of the model's start, under the name that the model has for it."""
        if not isinstance(moment, datetime):
            return f"{name};VALUE=DATE:{moment:%Y%m%d}".encode()
        start, moment = model.parsed["DTSTART"].dt, self._series.zones.instant(moment)
        written = ics.line_of(ics.properties(model.text), "DTSTART")
        if not isinstance(start, datetime) or re.search(rb"(?i)\dZ$", written):
            return f"{name}:{moment.astimezone(UTC):%Y%m%dT%H%M%SZ}".encode()
        zone = b"".join(b";TZID=" + one for one in TZID.findall(written))
        return (
            name.encode()
            + zone
            + f":{moment.astimezone(start.tzinfo or self._series.zones.own):%Y%m%dT%H%M%S}".encode()
        )

    def _pass_on(self) -> None:
        """What the occurrence's text said of all the later ones, the next of them now says."""
        event = self._event
        for ahead in SEARCHED:
            found = self._series.between(event.start, event.end + ahead)
            if later := [one for one in found if one.part == event.part and one.start > event.start]:
                heir = min(later, key=lambda one: one.start)
                start, end = (moment.date() if heir.all_day else moment for moment in (heir.start, heir.end))
                times = [self.line("DTSTART", start, self.part), self.line("DTEND", end, self.part)]
                return self.add([self.identity_of(heir, ";RANGE=THISANDFUTURE"), *times])
        return None

    def _revised(self, part: Part, lines: list[bytes], without: tuple[str, ...]) -> bytes:
        return _stamped(ics.with_lines(part.text, lines, without), part.sequence + self._counts)


def _stamped(text: bytes, sequence: int) -> bytes:
    now = f"{datetime.now(UTC):%Y%m%dT%H%M%SZ}"
    lines = (f"{name}:{value}".encode() for name, value in zip(STAMPS, (sequence, now, now), strict=True))
    return ics.with_lines(text, lines, STAMPS)


def _content(texts: list[bytes]) -> list[bytes]:
    """Without the stamps, which an undo renews, and the line ends, which XML and HTTP may change."""
    return [ics.unfolded(ics.with_lines(text, (), STAMPS)) for text in texts]
