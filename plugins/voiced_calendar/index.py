"""The events of one source, with the coming year worked out in advance."""

from collections.abc import Mapping
from datetime import date, datetime, timedelta

from voiced_calendar import ics
from voiced_calendar.series import SLACK, Event, Series, learn_zone, local, written

BEHIND, AHEAD = timedelta(days=7), timedelta(days=400)


class Index:
    """It never changes, so any thread may read it."""

    def __init__(self, documents: Mapping[str, bytes], earlier: "Index | None" = None) -> None:
        """What has not changed since the `earlier` one, if that is today's, is not worked out again."""
        self.documents, self.day = documents, date.today()
        self._start, self._end = local(self.day - BEHIND), local(self.day + AHEAD)
        known = earlier._near if earlier and earlier.day == self.day else {}
        by_text = {(one.document, *one.texts): one for one in (earlier.series if earlier else ())}
        self.series: list[Series] = []
        for name, document in documents.items():
            for definition in ics.ZONE.findall(document):
                learn_zone(definition)
            own_zone = b"".join(ics.OWN_ZONE.findall(document[:4000])[:1])
            for uid, texts in ics.events_in(document).items():
                self.series.append(by_text.get((name, *texts)) or Series(name, uid, texts, own_zone))
        self._near: dict[Series, list[Event]] = {
            one: known[one] if one in known else one.between(self._start, self._end)
            for one in self._candidates(self._start, self._end)
        }
        self._coming = [event for events in self._near.values() for event in events]

    @property
    def broken(self) -> int:
        """How many events have turned out to be unreadable."""
        return sum(one.broken for one in self.series)

    def between(self, start: datetime, end: datetime) -> list[Event]:
        if self._start <= start and end <= self._end:
            return [event for event in self._coming if event.overlaps(start, end)]
        return [event for one in self._candidates(start, end) for event in one.between(start, end)]

    def _candidates(self, start: datetime, end: datetime) -> list[Series]:
        first, last = written(start - SLACK), written(end + SLACK)
        return [one for one in self.series if one.may_be_within(first, last)]
