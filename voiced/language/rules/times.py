"""Reads a time as phrases in any order. Each of a grammar's `times` says some fields, by its groups and its own keys.

So one reader serves all languages. It accepts a text only if every word fits.

The clock: `hour`, `minute`, `plus` and `minus` (minutes), `exact` (not also 12 hours later), `part`, `zone`.
The day: `days` (from today), `weekday` (with `next` or `ago`), `weekend`, `day` (-1 is the last), `month`, `year`,
`easter` (days from it), `nth` (such weekday of the month, -1 the last), `in_months` and `in_years` (from today).
From this week, month or year: `weeks`, `months`, `years`. With `eve`, it is the day before the one that is named.
A length: `length`, with `ago`, or with `thing` and `before`. The thing may be another time.
A repetition: `repeat` (a frequency), `interval`, `weekdays` (with `through` for a range), `except`, `every` (a length).
"""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime, timedelta
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any

from dateutil.relativedelta import relativedelta

from voiced.language.quantities import Length
from voiced.language.repeats import WEEKDAYS
from voiced.language.rules.grammar import Rules
from voiced.language.rules.quantities import Quantities
from voiced.language.things import known
from voiced.language.when import When

if TYPE_CHECKING:
    from voiced.language.language import Language

Fields = dict[str, Any]
DAY, LONGEST = 86_400, 16
DAY_FIELDS = {"days", "weekday", "weeks", "weekend", "day", "easter", "nth", "in_months", "in_years"}
REPEATABLE = {"part", "repeat"}
"""Two phrases may both say one, as in "tomorrow morning at 7 in the morning"."""


class Times(Rules):
    def __init__(self, language: "Language") -> None:
        super().__init__(language)
        self._numbers, self._phrases = Quantities(language), lru_cache(8192)(self._meanings)

    def read(self, text: str, today: date, anchor: Callable[[str], datetime | None]) -> When | None:
        if not 0 < len(words := tuple(self._numbers.in_digits(text).split())) <= LONGEST:
            return None
        for fields in self._readings(words, {}):
            with suppress(ValueError, OverflowError, KeyError):  # As for the 31st of April.
                if when := self._beside(fields, text, today, anchor) if "thing" in fields else _when(fields, today):
                    return when
        return None

    def _beside(self, fields: Fields, text: str, today: date, anchor: Callable[[str], datetime | None]) -> When | None:
        """So long before or after another time, or a thing of the user's."""
        shift = timedelta(seconds=fields["length"].seconds * (-1 if fields.get("before") else 1))
        rest = {name: value for name, value in fields.items() if name not in ("thing", "length", "before")}
        other, name = self.read(fields["thing"], today, lambda _: None), None
        if other and other.day and not (other.hours or other.rule or shift.seconds):
            at = datetime.combine(other.day, datetime.min.time())
        elif other and other.hours and not (other.rule or rest) and abs(shift.days) <= 1:
            times = [hour * 60 + other.minute + int(shift.total_seconds() // 60) for hour in other.hours]
            moved = replace(other, hours=tuple(time // 60 for time in times), minute=times[0] % 60, part=None)
            return moved if times[0] >= 0 else None
        elif other or not (moment := anchor(fields["thing"])):
            return None
        else:
            said = re.search(r"\W+".join(map(re.escape, fields["thing"].split())), text, re.IGNORECASE)
            at, name = datetime.fromtimestamp(moment.timestamp()), said[0] if said else fields["thing"]
            if fields["thing"] in self.language.words["pronouns"]:
                name = next((thing.label for thing in known().last_talked_of), None) or None
            if not rest:
                at = datetime.fromtimestamp(moment.timestamp() + shift.total_seconds())
                return When(day=at.date(), hours=(at.hour,), minute=at.minute, anchor=name)
        if shift.seconds or not rest.keys().isdisjoint(DAY_FIELDS):
            return None
        when = _when(rest | {"days": ((at + shift).date() - today).days}, today)
        return when and replace(when, day_as=None, anchor=name)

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
                if all(name in REPEATABLE and so_far[name] == fields[name] for name in so_far.keys() & fields.keys()):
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
                return self._numbers.length_in(text)
            case "weekday" | "month":
                return int(text.rstrip("º")) if text[0].isdigit() else self._places(name, text)[0] + (name == "month")
            case "weekdays" | "through" | "except":
                return ",".join(WEEKDAYS[place] for place in self._places("weekday", text))
        return int(figure) if (figure := text.rstrip("º")).isdecimal() else None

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

        def fixed(time: Fields) -> Fields:
            lengths = {name: Length(time[name], time[name]) for name in ("length", "every") if name in time}
            return {name: value for name, value in time.items() if name != "say"} | lengths

        return [(compiled(one["say"]), fixed(one)) for one in self.table.get("times", ())]


def _when(fields: Fields, today: date) -> When | None:
    """None if the phrases do not fit together."""
    if every := "every" in fields and fields["every"].seconds:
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
            return When(after=length.seconds, in_days=length.in_days)
        if length.seconds % DAY or fields.get("days") or "weeks" in fields:
            return None
        days = int(length.seconds // DAY) * (-1 if fields.get("ago") else 1)
        if "weekday" in fields and not days % 7:  # "A week on Friday".
            days += (fields["weekday"] - today.weekday()) % 7
        fields = fields | {"days": days}
    if fields.get("eve"):
        if not (named := _day(fields, today)) or not named.day or named.last_day:
            return None
        ahead = (named.day - today).days - 1
        rest = {name: value for name, value in fields.items() if name not in (*DAY_FIELDS, "month", "year")}
        fields = rest | {"days": ahead % 7 if named.day_as == "weekday" else ahead}
    rule = _rule(fields)
    if rule and "nth" in fields:
        fields = {name: value for name, value in fields.items() if name not in ("nth", "weekday", "weekdays")}
    when, minutes = _day(fields, today), _minutes(fields)
    if not when or minutes is None or rule == "" or ("zone" in fields and not minutes):
        return None
    if rule and when.last_day:  # "Every day next week" has an end.
        return None
    hours, minute = tuple(time // 60 for time in minutes), minutes[0] % 60 if minutes else 0
    when = replace(when, hours=hours, minute=minute, part=fields.get("part"), rule=rule, zone=fields.get("zone"))
    return None if when == When() else when


def _rule(fields: Fields) -> str | None:
    """None if it does not repeat, and empty if the pieces do not fit together."""
    frequency, days = fields.get("repeat"), fields["weekdays"].split(",") if "weekdays" in fields else []
    if not (frequency or days):
        return "" if "except" in fields else None
    by = ""
    if "nth" in fields:
        frequency, by = "MONTHLY", f";BYDAY={fields['nth']}{days[0] if days else WEEKDAYS[fields['weekday']]}"
    elif days or "except" in fields or (frequency == "WEEKLY" and "weekday" in fields):
        if "through" in fields:
            first, last = WEEKDAYS.index(days[0]), WEEKDAYS.index(fields["through"])
            days = [WEEKDAYS[(first + step) % 7] for step in range((last - first) % 7 + 1)]
        days = days or ([WEEKDAYS[fields["weekday"]]] if "weekday" in fields else [*WEEKDAYS])
        days = [day for day in days if day not in fields.get("except", "")]
        if not days or frequency in ("MONTHLY", "YEARLY"):
            return ""
        frequency, by = "WEEKLY", f";BYDAY={','.join(days)}"
    elif frequency == "MONTHLY" and "day" in fields:
        by = f";BYMONTHDAY={fields['day']}"
    return f"FREQ={frequency};INTERVAL={fields.get('interval') or 1}{by}"


def _day(fields: Fields, today: date) -> When | None:
    from dateutil.easter import easter

    monday = today - timedelta(today.weekday()) + timedelta(weeks=fields.get("weeks", 0))
    if "years" in fields:
        fields = fields | {"year": today.year + fields["years"]}
    if "months" in fields:
        month = today + relativedelta(months=fields["months"])
        fields = fields | {"month": month.month, "year": month.year}
    match sorted(DAY_FIELDS & fields.keys()):
        case [] if "month" in fields:
            last = _date(fields | {"day": -1}, today)
            return When(day=max(last.replace(day=1), today) if last >= today else last.replace(day=1), last_day=last)
        case []:
            return None if "year" in fields else When()
        case named_by if "month" in fields and not {"day", "nth"} & {*named_by}:
            return None
        case ["in_months"] | ["in_years"]:
            months = fields.get("in_months", 0) + 12 * fields.get("in_years", 0)
            return When(day=today + relativedelta(months=-months if fields.get("ago") else months))
        case ["nth", "weekday"]:
            return When(day=_date(fields, today))
        case ["days", "weekday"] if (day := today + timedelta(fields["days"])).weekday() == fields["weekday"]:
            return When(day=day)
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

    def fits(day: date) -> bool:
        if "nth" in fields:
            places = ((day.day + 6) // 7, -((day + timedelta(7)).month != day.month))
            return day.weekday() == fields["weekday"] and fields["nth"] in places
        return fields["day"] in (day.day, -((day + timedelta(1)).day == 1))

    start, count = (date(fields["year"], fields["month"], 1), 31) if "year" in fields else (today, 4 * 366)
    days = (start + timedelta(ahead) for ahead in range(count))
    if found := next((one for one in days if one.month == fields.get("month", one.month) and fits(one)), None):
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
    ends_the_day = part == "night" and _names_a_days_night(fields)
    if hour < 2 and (part == "evening" or ends_the_day):  # An evening runs on past midnight.
        return [time + 1440]
    if hour > 12 or not hour or (fields.get("exact") and part in (None, "morning")):
        return [time if time >= 0 else time + 1440]
    if not part:
        return [time] if hour == 12 and minute >= 0 else [time % 720, time % 720 + 720]
    if hour == 12 and part in ("evening", "night"):
        return [time + 720]
    if part == "night" and time % 720 < 360:
        return [time % 720 + 1440 * ends_the_day]
    return [time % 720 + 720 * (part != "morning" and not (part == "afternoon" and time % 720 >= 600))]


def _names_a_days_night(fields: Fields) -> bool:
    """As "Friday night at 1" does, which is on Saturday. In "Friday at 1 at night", the night only stands for "am"."""
    order = [*fields]
    has_a_day = not {*DAY_FIELDS, "weekdays"}.isdisjoint(order)
    return fields.get("days") == 0 or (has_a_day and order.index("part") < order.index("hour"))
