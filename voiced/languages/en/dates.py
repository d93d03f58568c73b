"""Reads a day or a run of days: "next Friday", "the fifth of May", "a week on Thursday", "the weekend after next".

Each rule yields every day that its words could mean, in order, and rules build on each other's days. Only at the end
is one chosen: the first that has not passed. So "the day before the 15th", said on the 15th, is in next month.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date, timedelta
from functools import lru_cache
from typing import Literal, NamedTuple

from dateutil.easter import easter
from dateutil.relativedelta import relativedelta

from voiced.languages.en import quantities
from voiced.languages.en.time_words import MONTHS, WEEKDAYS, Words, around, cut, halves, strangers, without

NEAR = {"yesterday": -1, "today": 0, "tonight": 0, "tomorrow": 1}
FEASTS = {
    "christmas": "december 25", "christmas eve": "december 24", "boxing": "december 26", "halloween": "october 31",
    "new year": "january 1", "new years": "january 1", "new year eve": "december 31", "new years eve": "december 31",
    "valentine's": "february 14", "st patrick's": "march 17", "independence": "july 4", "bonfire night": "november 5",
    "thanksgiving": "4th thursday of november", "good friday": "friday before easter", "easter sunday": "easter",
    "easter monday": "monday after easter",
}  # fmt: skip
"""Each may have "day" after it."""
MONTHS_IN = {"month": 1, "quarter": 3, "year": 12}
AHEAD = {"last": -1, "previous": -1, "this": 0, "current": 0, "coming": 0, "next": 1, "following": 1}
KINDS = {"day": range(7), "weekday": range(5)} | {name: range(day, day + 1) for day, name in enumerate(WEEKDAYS)}
"""The days of the week that each word counts."""
VOCABULARY = {
    *WEEKDAYS, *MONTHS, *NEAR, *MONTHS_IN, *AHEAD, *KINDS, *" ".join(FEASTS).split(),
    *"months years weekdays weekend the in on from now ago before after past time".split(),
    *"start beginning middle mid end".split(),
}  # fmt: skip


class Days(NamedTuple):
    first: date
    last: date | None = None
    """Only for a run of days."""
    named_as: Literal["today", "tomorrow", "weekday"] | None = None

    @property
    def each(self) -> list[date]:
        return [self.first + timedelta(count) for count in range(((self.last or self.first) - self.first).days + 1)]


def day(text: str, today: date | None = None) -> date | None:
    """The one day that a text names."""
    words = without(cut(text), "on", "for")
    days = None if strangers(words, VOCABULARY) else read(words, today or date.today())
    return days.first if days and not days.last else None


def read(words: Words, today: date) -> Days | None:
    """The first that fits and has not passed, or else the latest."""
    found = _all(words, today)
    return next((days for days in found if (days.last or days.first) >= today), found[-1] if found else None)


def is_feast(words: Words) -> bool:
    """Whether it is a name such as "Christmas", which is as often a season or a kind of present."""
    return " ".join(words) in (*FEASTS, "easter") and words[-1] not in (*WEEKDAYS, "eve", "night")


def lacks_its_year(words: Words, rest: Words) -> bool:
    """Whether they name a date whose year opens the rest. That "2027" is no time of day."""
    is_dated = not {*words}.isdisjoint(MONTHS)
    return is_dated and "hours" not in rest and any(_year(rest[:end]) for end in range(1, len(rest) + 1))


@lru_cache(4096)
def _all(words: Words, today: date) -> tuple[Days, ...]:
    words = without(words, "the")
    for rule in (_near, _weekday, _numeric, _feast, _dated, _run, _within, _beside, _shifted) if words else ():
        with suppress(ValueError, OverflowError):  # Beyond the calendar.
            if found := tuple(rule(words, today)):
                return found
    return ()


def _single(words: Words, today: date) -> list[date]:
    return [days.first for days in _all(words, today) if not days.last]


def _near(words: Words, today: date) -> Iterator[Days]:
    if len(words) == 1 and (ahead := NEAR.get(words[0])) is not None:
        yield Days(today + timedelta(ahead), named_as="tomorrow" if ahead > 0 else None if ahead else "today")


def _weekday(words: Words, today: date) -> Iterator[Days]:
    """Such as "Friday", "last Friday" or "the Friday after next"."""
    if len(named := [word for word in words if word in WEEKDAYS]) != 1:
        return
    ahead = (WEEKDAYS.index(named[0]) - today.weekday()) % 7
    match " ".join(words).replace(named[0], "_"):
        case "_" | "this _" | "coming _" | "this coming _":
            yield from (Days(today + timedelta(ahead + later), named_as="weekday") for later in (0, 7))
        case "next _":
            yield Days(today + timedelta(ahead or 7))
        case "_ after next":
            yield Days(today + timedelta((ahead or 7) + 7))
        case "last _" | "this past _":
            yield Days(today + timedelta(ahead - 7))
        case "_ before last":
            yield Days(today + timedelta(ahead - 14))


def _numeric(words: Words, today: date) -> Iterator[Days]:
    """Such as "2030-05-05". With slashes it must be plain which is the month, as Britain and America differ."""
    if found := re.fullmatch(r"(\d{4})[- ](\d\d)[- ](\d\d)", text := " ".join(words)):
        yield Days(date(*map(int, found.groups())))
    elif found := re.fullmatch(r"(\d\d?)/(\d\d?)/(\d{4})", text):
        month, day = sorted(map(int, found.groups()[:2]))
        if day > 12 or day == month:
            yield Days(date(int(found[3]), month, day))


def _feast(words: Words, today: date) -> Iterator[Days]:
    name, years = _years(words, today)
    if (feast := " ".join(name).removesuffix(" day")) == "easter":
        yield from (Days(easter(year)) for year in years)
    elif feast in FEASTS:
        yield from (days for year in years for days in _all((*FEASTS[feast].split(), str(year)), today))


def _dated(words: Words, today: date) -> Iterator[Days]:
    """Such as "the 5th", "May 5", "5 May 2031" or "the 5th of next month"."""
    ways: list[tuple[int | None, Words]] = [(quantities.ordinal(words), ("month",))]
    for left, right in halves(words):
        if (month := without(right, "of")) and month[0] in MONTHS:
            ways += [(_day_number(left), month)]
        elif "month" in right[1:]:
            ways += [(quantities.ordinal(left), month)]
        elif "month" in left[1:]:
            ways += [(quantities.ordinal(without(right, "on")), left)]
    if words[0] in MONTHS:
        ways += [(_day_number(words[1:end]), (words[0], *words[end:])) for end in (4, 3, 2)]
    for number, month in ways:
        if number and (months := _periods(month, today)):
            yield from (Days(day) for days in months for day in days.each[number - 1 : number])
            return


def _run(words: Words, today: date) -> Iterator[Days]:
    """Such as "next week", "the weekend" or "the week of the 15th". A bare "week" or "March" is not enough."""
    if words[:2] in (("week", "of"), ("weekend", "of")):
        yield from (_period(words[0], day, 0) for day in _single(words[2:], today))
    elif {"week", "weekend", "month"} & {*words} and words not in (("week",), ("month",)):
        yield from _periods(words, today)


def _within(words: Words, today: date) -> Iterator[Days]:
    """A day within a longer run: "the end of the month", "the first Monday in May", "Friday next week"."""
    for left, right in halves(words):
        which, run = (last, left) if (last := without(right, "on")) and last[0] in WEEKDAYS else (left, right)
        if run != ("week",):  # "Thursday week" is a week on Thursday.
            for days in _periods(without(run, "of", "in"), today) or _weeks_on(run, today):
                yield from _picked(which, days.each)


def _picked(which: Words, days: Sequence[date]) -> Iterator[Days]:
    match which:
        case ["start" | "beginning"]:
            yield Days(days[0])
        case ["middle" | "mid"]:
            yield Days(days[{7: 2}.get(len(days), 14 if len(days) in range(28, 32) else len(days) // 2)])
        case ["end"]:
            yield Days(days[4 if len(days) == 7 else -1])  # A week ends with its work.
        case [name] if name in WEEKDAYS and len(days) <= 7:
            yield from (Days(day) for day in days if day.weekday() in KINDS[name])
        case [*place, "weekend"] if place:
            yield from (_period("weekend", one.first, 0) for one in _picked((*place, "saturday"), days))
        case [*place, kind] if kind in KINDS and (count := -1 if place == ["last"] else quantities.ordinal(place)):
            yield from map(Days, [day for day in days if day.weekday() in KINDS[kind]][count - (count > 0) :][:1])


def _beside(words: Words, today: date) -> Iterator[Days]:
    """A day of the week with a date: "Friday the 13th", or "the Friday before Christmas"."""
    match without(words, "first"):
        case [kind, "before" | "after" as way, *anchor] if kind in (*WEEKDAYS, "weekend"):
            for day in _single(tuple(anchor), today):
                near = [day + timedelta(count if way == "after" else -count) for count in range(1, 8)]
                if kind == "weekend":
                    yield _period(kind, next(one for one in near if one.weekday() == 5 + (way == "before")), 0)
                else:
                    yield from _picked((kind,), near)
        case [name, *rest] if name in WEEKDAYS and words[0] == name and rest:
            dated = without(tuple(rest), "the")
            found = dated and (any(_dated(dated, today)) or any(_numeric(dated, today))) and read(dated, today)
            if found and found.first.weekday() in KINDS[name]:  # If they disagree, there is no telling which is meant.
                yield found


def _shifted(words: Words, today: date) -> Iterator[Days]:
    """Such as "in two weeks", "three days ago", "the day before the 15th", "a week on Thursday", "Thursday week"."""
    ways = [(step, -1 if link == "before" else 1, anchor) for step, link, anchor in around(words, "before", "after")]
    ways += [(step, 1, anchor) for step, _, anchor in around(words, "from")]
    if len(words) > 1 and words[-1] in (*WEEKDAYS, "today", "tomorrow") and {"week", "weeks", "fortnight"} & {*words}:
        ways += [(words[: -2 if words[-2] == "on" else -1], 1, words[-1:])]
    match words:
        case ["in", *step, "time"] | ["in", *step]:
            ways += [(tuple(step), 1, ("now",))] * (len(step) > 1)
        case [*step, "ago"]:
            ways += [(tuple(step), -1, ("now",))]
        case [anchor, "week" | "fortnight" as unit] if anchor in (*WEEKDAYS, "today", "tomorrow"):
            ways += [((unit,), 1, (anchor,))]
    for step_words, sign, start in ways:
        if step_words and (by := _step(step_words)):
            for day in [today] if start == ("now",) else _single(start, today):
                yield Days(_moved(day, by[0] * sign, by[1]))


def _step(words: Words) -> tuple[int, str] | None:
    """So many days, weekdays or months."""
    words = ("a", *words) if len(words) == 1 and not words[0].endswith("s") else words
    unit, count = words[-1].removesuffix("s"), 1 if words[:-1] == ("a",) else quantities.number(words[:-1])
    if unit in ("weekday", "month", "year"):
        count = (count or 0) * MONTHS_IN.get(unit, 1)
        return (int(count), "weekday" if unit == "weekday" else "month") if 0 < count < 3000 and not count % 1 else None
    seconds = quantities.duration(words)
    in_days = seconds and not seconds % 86_400 and unit in ("day", "week", "fortnight")
    return (int(seconds // 86_400), "day") if seconds and in_days else None


def _moved(day: date, count: int, unit: str) -> date:
    if unit != "weekday":
        moved: date = day + (relativedelta(months=count) if unit == "month" else timedelta(count))
        return moved
    onward = (day + timedelta(step if count > 0 else -step) for step in range(1, abs(count) * 2 + 3))
    return [one for one in onward if one.weekday() in KINDS[unit]][abs(count) - 1]


def _weeks_on(words: Words, today: date) -> list[Days]:
    """The week that is "in two weeks"."""
    is_one = words[0] == "in" and {"week", "weeks", "fortnight"} & {*words}
    return [_period("week", days.first, 0) for days in _shifted(words, today)] if is_one else []


@lru_cache(1024)
def _periods(words: Words, today: date) -> Sequence[Days]:
    """The weeks, weekends, months, quarters or years that words such as "next week" or "March" could mean."""
    units = ("week", "weekend", *MONTHS_IN)
    match words := without(words, "the"):
        case [unit] if unit in units:
            return [_period(unit, today, ahead) for ahead in range(5)]
        case [which, unit] | ["this", "coming" as which, unit] if unit in units and which in AHEAD:
            return [_period(unit, today, AHEAD[which])]
        case [unit, "after", "next"] | [unit, "before", "last"] if unit in units:
            return [_period(unit, today, 2 * AHEAD[words[-1]])]
        case _ if number := _year(words):
            return [_period("year", date(number, 1, 1), 0)]
    name, years = _years(words, today)
    if len(name) != 1 or name[0] not in MONTHS:
        return []
    return [_period("month", date(year, MONTHS.index(name[0]) + 1, 1), 0) for year in years]


def _period(unit: str, day: date, ahead: int) -> Days:
    """The one that holds the day, or so many after it."""
    if months := MONTHS_IN.get(unit):
        first = date(day.year, day.month - (day.month - 1) % months, 1) + relativedelta(months=months * ahead)
        return Days(first, first + relativedelta(months=months, days=-1))
    monday = day + timedelta(7 * ahead - day.weekday())
    return Days(monday + timedelta(5 * (unit == "weekend")), monday + timedelta(6))


def _years(words: Words, today: date) -> tuple[Words, Sequence[int]]:
    """The words before any year, and the years that they could be in: enough to hold a 29th of February."""
    for name, rest in halves(words):
        year = without(rest, "of", "in")
        if len(year) == 2 and year[0] in AHEAD and year[1] == "year":
            return name[: -1 if name[-1] in ("of", "in") else None], [today.year + AHEAD[year[0]]]
        if number := _year(year):
            return name[: -1 if name[-1] in ("of", "in") else None], [number]
    return words, range((today - timedelta(31)).year, today.year + 9)


def _year(words: Words) -> int | None:
    """Such as "2031", "twenty thirty one" or "two thousand and five"."""
    if words[1:] and words[0] in ("nineteen", "twenty") and "hundred" not in words:
        within = quantities.whole(without(words[1:], "oh"))
        is_year = within is not None and within < 100 and (within < 10) == (words[1] == "oh")
        return (1900 if words[0] == "nineteen" else 2000) + (within or 0) if is_year else None
    year = quantities.whole(words) if "hundred" not in words else None
    return year if year in range(1500, 2400) else None


def _day_number(words: Words) -> int | None:
    number = quantities.ordinal(words) or quantities.whole(words)
    return number if number in range(1, 32) else None
