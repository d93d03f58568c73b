"""Follows recurrence rules, with a limit on the work.

dateutil looks for a rule's next occurrence for as long as that takes, which for some rules is for ever. So here it only
picks the days of one year at a time.
"""

from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from itertools import groupby, islice, product, takewhile
from typing import Any

import recurring_ical_events
from dateutil import rrule
from icalendar import vRecur

MOST_STEPS = 25_000
"""How many moments a rule may try for one stretch of time. An hourly one tries 8,760 for a year."""
SECONDS = {"SECONDLY": 1, "MINUTELY": 60, "HOURLY": 3600, "DAILY": 86_400, "WEEKLY": 7 * 86_400}
LONGEST = SECONDS | {"MONTHLY": 31 * 86_400, "YEARLY": 366 * 86_400}
WEEKDAYS = "MO TU WE TH FR SA SU".split()
DAY_PARTS = {"BYDAY", "BYMONTHDAY", "BYYEARDAY", "BYWEEKNO"}
PARTS = DAY_PARTS | {*"FREQ INTERVAL COUNT UNTIL WKST BYMONTH BYHOUR BYMINUTE BYSECOND BYSETPOS".split()}


class Rule:
    """An RRULE and its first moment. It raises `ValueError` if it is malformed, or takes too many steps."""

    def __init__(self, text: str, start: datetime) -> None:
        self._parts: dict[str, Any] = dict(vRecur.from_ical(text))
        self.frequency, self._interval = str(self._one("FREQ")).upper(), self._one("INTERVAL", 1)
        if self.frequency not in LONGEST or self._interval < 1 or not PARTS.issuperset(self._parts):
            raise ValueError("The rule is malformed.")
        self._start, self._zone = start.replace(tzinfo=None), start.tzinfo
        self._week_start = WEEKDAYS.index(self._one("WKST", "MO").upper())
        self.until = self._last_moment(self._one("UNTIL")) if "UNTIL" in self._parts else None

    def between(self, after: datetime, before: datetime, inc: bool = True) -> list[datetime]:
        """Its occurrences, with both ends included. This is the method of a dateutil rule that a series calls."""
        first, last = (self._on_its_clock(one) for one in (after, min(before, self.until or before)))
        count = self._one("COUNT", -1)
        found = self._occurrences(self._start if count >= 0 else max(first, self._start), last)
        counted = islice(found, count) if count >= 0 else found
        return [moment.replace(tzinfo=self._zone) for moment in counted if moment >= first]

    def _occurrences(self, first: datetime, last: datetime) -> Iterator[datetime]:
        # BYSETPOS counts from either end of a period, so those at the edges are needed whole.
        margin = timedelta(seconds=LONGEST[self.frequency] * ("BYSETPOS" in self._parts))
        origin = self._period(self._start)
        for period, group in groupby(self._moments((first - margin).date(), (last + margin).date()), self._period):
            if (period - origin) % self._interval == 0:
                moments = [*group]
                if places := self._parts.get("BYSETPOS"):
                    moments = sorted({moments[one - (one > 0)] for one in places if 0 < abs(one) <= len(moments)})
                yield from takewhile(lambda moment: moment <= last, (one for one in moments if one >= first))

    def _moments(self, first: date, last: date) -> Iterator[datetime]:
        """Those that the BY parts allow, whatever the interval."""
        hands = self._hand("HOUR", 3600, 24), self._hand("MINUTE", 60, 60), self._hand("SECOND", 1, 60)
        days = (day for year in range(first.year, last.year + 1) for day in self._days(year) if first <= day <= last)
        for step, moment in enumerate(datetime.combine(day, time(*at)) for day in days for at in product(*hands)):
            if step > MOST_STEPS:
                raise ValueError("The rule takes too many steps.")
            yield moment

    def _hand(self, unit: str, seconds: int, count: int) -> list[int]:
        """Where one hand of the clock may stand. Unless the rule is as fine as that, it is where it started."""
        unsaid = range(count) if LONGEST[self.frequency] <= seconds else [getattr(self._start, unit.lower())]
        return sorted({*self._parts.get(f"BY{unit}", unsaid)})

    def _days(self, year: int) -> list[date]:
        start, parts = self._start, self._parts
        unsaid: dict[str, dict[str, Any]] = {
            "YEARLY": {"BYMONTH": [start.month], "BYMONTHDAY": [start.day]},
            "MONTHLY": {"BYMONTHDAY": [start.day]},
            "WEEKLY": {"BYDAY": [WEEKDAYS[start.weekday()]]},
        }
        if DAY_PARTS.isdisjoint(parts):
            parts = unsaid.get(self.frequency, {}) | parts
        options = {name.lower(): parts.get(name) for name in ("BYMONTHDAY", "BYYEARDAY", "BYWEEKNO")}
        options |= {"dtstart": datetime(year, 1, 1), "interval": date.max.year, "wkst": self._week_start}
        # With months named, "the second Tuesday" is a month's and not the year's.
        options["bymonth"] = parts.get("BYMONTH", range(1, 13) if self.frequency == "MONTHLY" else None)
        weekdays = {self._weekday(name) for name in parts.get("BYDAY", ())}
        # Given both "MO" and "1FR", dateutil finds no day at all.
        kinds = filter(None, ([one for one in weekdays if one.n], [one for one in weekdays if not one.n]))
        rules = [rrule.rrule(rrule.YEARLY, byweekday=kind, **options) for kind in [*kinds] or [[*rrule.weekdays]]]
        return sorted({moment.date() for rule in rules for moment in rule})

    def _weekday(self, name: str) -> Any:
        place = int(name[:-2]) if name[:-2] and self.frequency not in SECONDS else None
        return rrule.weekday(WEEKDAYS.index(name[-2:].upper()), place)

    def _period(self, moment: datetime) -> int:
        """The number of the year, month, week or other period that it is in."""
        if self.frequency not in SECONDS:
            return moment.year if self.frequency == "YEARLY" else 12 * moment.year + moment.month
        return (moment - datetime.min - timedelta(self._week_start)) // timedelta(seconds=SECONDS[self.frequency])

    def _last_moment(self, until: date) -> datetime:
        """A date counts to its end. A time in UTC, where the start has no zone, is read whichever way keeps more."""
        if not isinstance(until, datetime):
            return datetime.combine(until, time.max, self._zone)
        if self._zone:
            return until if until.tzinfo else until.replace(tzinfo=self._zone)
        written = until.replace(tzinfo=None)
        return max(written, self._on_its_clock(until)) if until.year < date.max.year else written

    def _on_its_clock(self, moment: datetime) -> datetime:
        return moment.astimezone(self._zone).replace(tzinfo=None) if moment.tzinfo else moment

    def _one(self, name: str, default: Any = None) -> Any:
        return self._parts.get(name, [default])[0]


class _Series(recurring_ical_events.Series):
    class RecurrenceRules(recurring_ical_events.Series.RecurrenceRules):
        def create_rule_with_start(self, rule_string: str) -> Rule:
            return Rule(rule_string, self.start)  # type: ignore[arg-type]  # It makes any date a datetime first.


def query_of(calendar: Any) -> Any:
    """What finds the occurrences of a parsed calendar's events."""
    events = recurring_ical_events.ComponentsWithName("VEVENT", series=_Series)
    return recurring_ical_events.of(calendar, components=[events])
