"""Reads a time as phrases in any order. Each of a grammar's `times` says some fields, by its groups and its own keys.

The clock: `hour`, `minute`, `plus` and `minus` (minutes), `exact` (not also 12 hours later), `part`.
The day: `days` (from today), `weekday`, `weeks` (from this week), `weekend`, `day`, `month`, `year`, `easter`.
A length: `length`, with `ago`, or with `thing` and `before`.
A repetition: `repeat` (a frequency), `interval`, `weekdays`, `every` (a length).
"""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime, timedelta
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any

from voiced.language.repeats import WEEKDAYS
from voiced.language.rules.grammar import Rules
from voiced.language.rules.quantities import Quantities
from voiced.language.when import When

if TYPE_CHECKING:
    from voiced.language.language import Language

Fields = dict[str, Any]
DAY, LONGEST = 86_400, 16
DAY_FIELDS = {"days", "weekday", "weeks", "weekend", "day", "easter"}


class Times(Rules):
    def __init__(self, language: "Language") -> None:
        super().__init__(language)
        self._numbers, self._phrases = Quantities(language), lru_cache(8192)(self._meanings)

    def read(self, text: str, today: date, anchor: Callable[[str], datetime | None]) -> When | None:
        if not 0 < len(words := tuple(self._numbers.in_digits(text).split())) <= LONGEST:
            return None
        for fields in self._readings(words, {}):
            with suppress(ValueError, OverflowError):  # As for the 31st of April.
                if when := fields and (_by_a_thing(fields, anchor) if "thing" in fields else _when(fields, today)):
                    return when
        return None

    def read_day(self, text: str, today: date) -> date | None:
        when = self.read(text, today, lambda _: None)
        if when and when.after and not when.after % DAY and not when.rule:
            return today + timedelta(seconds=when.after)
        return when.day if when and not (when.has_time or when.part or when.rule) else None

    def _readings(self, words: tuple[str, ...], so_far: Fields) -> Iterator[Fields]:
        """Each way to cut the words into phrases that do not disagree, with the longest phrases first."""
        if not words:
            yield so_far
        for end in range(len(words), 0, -1):
            for fields in self._phrases(" ".join(words[:end])):
                if so_far.keys().isdisjoint(fields.keys() - {"part"}) and so_far.get(
                    "part", fields.get("part")
                ) == fields.get("part", so_far.get("part")):
                    yield from self._readings(words[end:], so_far | fields)

    def _meanings(self, words: str) -> list[Fields]:
        found = []
        for pattern, fixed in self._patterns:
            if match := pattern.fullmatch(words):
                said = {name: self._value(name, text) for name, text in match.groupdict().items() if text}
                if None not in said.values():
                    is_exact = {"exact": True} if (match.groupdict().get("hour") or "").startswith("0") else {}
                    found.append(fixed | said | is_exact)
        return found

    def _value(self, name: str, text: str) -> Any:
        match name:
            case "thing":
                return text
            case "length" | "every":
                return self._numbers.seconds_in(text)
            case "weekday" | "month":
                return int(text.rstrip("º")) if text[0].isdigit() else self._places(name, text)[0] + (name == "month")
            case "weekdays":
                return ",".join(WEEKDAYS[place] for place in self._places("weekday", text))
        return int(text.rstrip("º"))

    def _places(self, kind: str, text: str) -> list[int]:
        return [
            place for place, name in enumerate(self.table[f"{kind}_names"]) if re.search(rf"\b(?:{name})s?\b", text)
        ]

    @cached_property
    def _patterns(self) -> list[tuple[re.Pattern[str], Fields]]:
        def compiled(say: str) -> re.Pattern[str]:
            for kind in ("weekday", "month"):
                say = say.replace(f"%{kind}%", f"(?:{'|'.join(self.table[f'{kind}_names'])})")
            return self.pattern(say)

        return [
            (compiled(one["say"]), {k: v for k, v in one.items() if k != "say"}) for one in self.table.get("times", ())
        ]


def _when(fields: Fields, today: date) -> When | None:
    """None if the phrases do not fit together."""
    if every := fields.get("every"):
        if every % DAY:
            return (
                When(after=every, rule=f"FREQ=MINUTELY;INTERVAL={int(every // 60)}")
                if len(fields) == 1 <= every / 60
                else None
            )
        weekly = not every % (7 * DAY)
        fields = fields | {
            "repeat": "WEEKLY" if weekly else "DAILY",
            "interval": int(every / DAY / (7 if weekly else 1)),
        }
    if length := fields.get("length"):
        if len(fields) == 1:
            return When(after=length)
        if length % DAY or "days" in fields:
            return None
        fields = fields | {"days": int(length // DAY) * (-1 if fields.get("ago") else 1)}
    when, minutes = _day(fields, today), _minutes(fields)
    if not when or minutes is None:
        return None
    rule = "repeat" in fields or "weekdays" in fields
    parts = {"FREQ": "WEEKLY" if "weekdays" in fields else fields.get("repeat"), "INTERVAL": fields.get("interval")}
    parts |= {"BYDAY": fields.get("weekdays"), "BYMONTHDAY": fields.get("repeat") == "MONTHLY" and fields.get("day")}
    return replace(
        when,
        hours=tuple(time // 60 for time in minutes),
        minute=minutes[0] % 60 if minutes else 0,
        part=fields.get("part"),
        rule=";".join(f"{key}={value}" for key, value in parts.items() if value and (key, value) != ("INTERVAL", 1))
        if rule
        else None,
    )


def _day(fields: Fields, today: date) -> When | None:
    from dateutil.easter import easter

    monday = today - timedelta(today.weekday()) + timedelta(weeks=fields.get("weeks", 0))
    match sorted(DAY_FIELDS & fields.keys()):
        case []:
            return When()
        case ["days"]:
            named = "today" if fields["days"] == 0 else "tomorrow" if fields["days"] == 1 else None
            return When(day=today + timedelta(fields["days"]), day_as=named)  # type: ignore[arg-type]
        case ["weekday"]:
            ahead = (fields["weekday"] - today.weekday()) % 7
            if fields.get("ago"):
                return When(day=today + timedelta(ahead - 7))
            return When(day=today + timedelta(ahead or 7 * bool(fields.get("next"))), day_as="weekday")
        case ["weekday", "weeks"]:
            return When(day=monday + timedelta(fields["weekday"]))
        case ["weeks"] | ["weekend"] | ["weekend", "weeks"]:
            first, last = monday + timedelta(5 * ("weekend" in fields)), monday + timedelta(6)
            return When(day=max(first, today) if last >= today else first, last_day=last)
        case ["easter"]:
            years = [fields["year"]] if "year" in fields else [today.year, today.year + 1]
            days = [easter(year) + timedelta(fields["easter"]) for year in years]
            return When(day=next((day for day in days if day >= today), days[0]))
        case ["day"] | ["day", "weekday"]:
            return (
                When(day=day)
                if (day := _date(fields, today)).weekday() == fields.get("weekday", day.weekday())
                else None
            )
    return None


def _date(fields: Fields, today: date) -> date:
    """The next that fits."""
    if "year" in fields:
        return date(fields["year"], fields["month"], fields["day"])
    days = (today + timedelta(ahead) for ahead in range(4 * 366))
    if found := next(
        (one for one in days if (one.day, one.month) == (fields["day"], fields.get("month", one.month))), None
    ):
        return found
    raise ValueError(fields)


def _minutes(fields: Fields) -> list[int] | None:
    """Each time of day that the clock may mean. None if it is no time."""
    if (hour := fields.get("hour")) is None:
        return []
    minute, part = fields.get("minute", 0) + fields.get("plus", 0) - fields.get("minus", 0), fields.get("part")
    if hour > 24 or abs(minute) > 59:
        return None
    time = hour * 60 + minute
    if hour > 12 or not hour or fields.get("exact"):
        return [time if time >= 0 else time + 1440]
    if not part:
        return [time] if hour == 12 and minute >= 0 else [time % 720, time % 720 + 720]
    if part == "night" and time % 720 < 360:  # Tonight's small hours end today.
        return [time % 720 + 1440 * (fields.get("days") == 0)]
    return [time % 720 + 720 * (part != "morning")]


def _by_a_thing(fields: Fields, anchor: Callable[[str], datetime | None]) -> When | None:
    if fields.keys() - {"thing", "length", "before"} or not (moment := anchor(fields["thing"])):
        return None
    at = datetime.fromtimestamp(moment.timestamp() + fields["length"] * (-1 if fields.get("before") else 1))
    return When(day=at.date(), hours=(at.hour,), minute=at.minute, anchor=fields["thing"])
