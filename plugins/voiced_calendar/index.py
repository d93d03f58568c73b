"""The events of one source, with the coming year worked out in advance."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date, datetime, timedelta
from itertools import chain

from voiced_calendar import ics, people
from voiced_calendar.series import Event, Series
from voiced_calendar.zones import Zones, local

BEHIND, AHEAD = timedelta(days=7), timedelta(days=400)
MOST_EVENTS = 200_000
"""In one stretch of time. The series after that count as unread."""


class Index:
    """What it holds never changes, so any thread may read it."""

    def __init__(
        self, documents: Mapping[str, bytes], earlier: "Index | None" = None, addresses: frozenset[str] = frozenset()
    ) -> None:
        """What has not changed since the `earlier` one, if that is today's, is not worked out again."""
        self.documents, self.addresses, self.day = documents, addresses, date.today()
        self._start, self._end = local(self.day - BEHIND), local(self.day + AHEAD)
        known = earlier._near if earlier and earlier.day == self.day else {}
        by_text = {(one.document, one.zones, *one.texts): one for one in (earlier.series if earlier else ())}
        self.damaged = [name for name, document in documents.items() if not ics.is_whole(document)]
        """The documents that may have lost events, on any day."""
        self.series: list[Series] = []
        stated = {*addresses}
        for name, document in documents.items():
            zones = Zones.of(document)
            stated.add(people.address(ics.value_of(ics.heading(document), "X-WR-CALNAME")))  # Google's is the owner.
            for uid, texts in ics.events_in(document).items():
                self.series.append(by_text.get((name, zones, *texts)) or Series(name, uid, texts, zones))
        self._near: dict[Series, list[Event]] = self._worked_out(self._start, self._end, known)
        self.meetings = {event.people for event in chain(*self._near.values()) if event.people.guests}
        self.user = people.user_among(self.meetings, frozenset(stated - {""}))
        """The addresses that the user has in them."""
        self._coming = self._answered(self._near)

    @property
    def unread(self) -> list[Series]:
        """Those that have turned out to be unreadable, in whole or in part."""
        return [one for one in self.series if one.unread]

    def between(self, start: datetime, end: datetime) -> list[Event]:
        if self._start <= start and end <= self._end:
            return [event for event in self._coming if event.overlaps(start, end)]
        return self._answered(self._worked_out(start, end, {}))

    def _worked_out(
        self, start: datetime, end: datetime, known: dict[Series, list[Event]]
    ) -> dict[Series, list[Event]]:
        found, count = {}, 0
        for one in (one for one in self.series if one.may_be_within(start, end)):
            if count > MOST_EVENTS:
                one.give_up()
            found[one] = known[one] if one in known else one.between(start, end)
            count += len(found[one])
        return found

    def _answered(self, found: dict[Series, list[Event]]) -> list[Event]:
        """With those that the user has declined marked so."""
        return [
            replace(event, declined=True, busy=False) if event.people.is_declined_by(self.user) else event
            for event in chain(*found.values())
        ]
