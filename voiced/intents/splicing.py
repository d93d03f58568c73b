"""Puts a correction's words into a value that was said before: "tomorrow at 3 pm" with "4" is "tomorrow at 4 pm".

The least of the old value is given up, but only whole parts of it: no minutes stay behind to join a new hour.
"""

import math
from collections.abc import Iterator
from dataclasses import replace
from datetime import time
from itertools import combinations, groupby
from typing import Any

from voiced import formats, parse
from voiced.intents.parameters import Parameter
from voiced.language.when import PARTS, SMALL_HOURS, When

MINUTE, HOUR, DAY = 60, 3600, 86_400


def spliced(parameter: Parameter, old: str, new: str, only_reads: bool) -> Any:
    """The parameter's new value, or None if the words are no part of it."""
    if not (parameter.strict or parse.number(new) is not None):
        return None
    was = parse.when(old)
    length = parse.duration(old) if parameter.read is parse.duration else was and was.after
    if length and length < DAY and (count := parse.number(new)):
        new = formats.duration(count * _unit(length, count))
    if 1 < _numbers_in(new) >= _numbers_in(old) and isinstance(whole := parameter.value(new), str) and not was:
        return whole  # "No, 8 times 9" is all of a sum.
    if parameter.read is parse.duration and (whole := parameter.value(new)):
        return whole
    wanted = was and _as_a_time(new, was)
    for words in _wordings(parameter, old, new, any_part=bool(wanted)):
        got = wanted and parse.when(words)
        is_heeded = not (was and wanted and got) or _heeds(got, wanted, was, only_reads)
        if is_heeded and (value := parameter.value(words)) is not None:
            return value
    return None


def on_another_day(old: Any, words: str) -> dict[str, Any] | None:
    """A time of day stays when the words give only a new day."""
    if not (isinstance(old, dict) and old.get("hours") and not old.get("rule")):
        return None
    if not (new := parse.when(words)) or not new.day or new.has_time or new.part or new.rule:
        return None
    clock = formats.time(time(old["hours"][0] % 24, old["minute"]), twenty_four_hour=len(old["hours"]) > 1)
    return old | {"day": new.day.isoformat(), "last_day": None, "day_as": new.day_as, "said": f"{words} {clock}"}


def _unit(length: float, count: float) -> int:
    """For a bare number: after an hour and a half, "two" is hours and "45" is minutes."""
    units = [unit for unit, fits in ((1, length % MINUTE), (MINUTE, length >= MINUTE), (HOUR, length >= HOUR)) if fits]
    return min(units, key=lambda unit: abs(math.log(abs(count) * unit / length)))


def _as_a_time(new: str, was: When) -> When | None:
    if was.after and (seconds := parse.duration(new)):
        return When(after=seconds)
    return parse.when(new) if was.hours or parse.number(new) is None else None


def _wordings(parameter: Parameter, old: str, new: str, any_part: bool) -> Iterator[str]:
    """The likeliest first. A number takes the place of a whole number, and of the nearest in size."""
    words, number = old.split(), parse.number(new)
    spans = sorted(combinations(range(len(words) + 1), 2), key=lambda span: span[1] - span[0])
    parts = {span: " ".join(words[slice(*span)]) for span in spans}
    alike = [span for span, part in parts.items() if bool(_numbers_in(part)) == bool(_numbers_in(new))]
    if number is not None:
        found = {span: parse.number(parts[span]) for span in alike}
        figures = [span for span in alike if found[span] is not None or _is_one_figure(parts[span])]
        alike = [(a, b) for a, b in figures if not any(c <= a and b <= d and d - c > b - a for c, d in figures)]
        alike.sort(key=lambda span: (found[span] == number, _unlike(found[span], number)))
    elif _numbers_in(new) and words and parse.number(words[-1]) is not None:  # "6 foot" is all of "5 foot 11".
        alike = [(start, end) for start, end in alike if end != len(words) - 1]
    for start, end in alike:
        is_a_figure = number is not None and _is_one_figure(part := parts[start, end])
        unit = part.lstrip("0123456789:.") if is_a_figure else ""  # As of "3pm".
        yield " ".join([*words[:start], new + unit, *words[end:]])
    if parameter.strict and number is None:
        yield from (f"{new} {old}", " ".join([*words[:1], new, *words[1:]]))
    if any_part:
        yield from (" ".join([*words[:start], new, *words[end:]]) for start, end in spans)


def _heeds(got: When, wanted: When, was: When, only_reads: bool) -> bool:
    """Whether a time says all that the correction does."""
    if was.rule and wanted.day_as == "weekday":  # After "every Thursday", "Friday" is every Friday.
        wanted = replace(wanted, day=None, rule=wanted.rule or got.rule or was.rule)
    if any((part := getattr(wanted, name)) and part != getattr(got, name) for name in ("after", "day", "rule", "zone")):
        return False
    if wanted.hours:
        hours, possible = wanted.hours, {hour % 24 for hour in got.hours}
        if len(was.hours) == 1 and not was.part:  # After 11 AM, "two" is past noon.
            hours = (min(hours, key=lambda hour: (abs(hour - was.hours[0]), hour % 24 not in possible)),)
        return got.minute == wanted.minute and not possible.isdisjoint(hour % 24 for hour in hours)
    if wanted.part and got.hours:  # A question is about all of that part. An alarm keeps its hour, if that fits.
        earliest = SMALL_HOURS if wanted.day else 0
        return not only_reads and any(hour in PARTS[wanted.part] and hour >= earliest for hour in got.hours)
    return not wanted.part or (got.part == wanted.part and bool(got.day or not was.day))


def _is_one_figure(part: str) -> bool:
    return part[0].isdigit() and " " not in part


def _unlike(old: float | None, new: float) -> float:
    """How far apart two numbers are in size: after "split 120 five ways", a 6 is the number of ways."""
    return abs(math.log(abs(old / new))) if old and new else 1


def _numbers_in(text: str) -> int:
    """Words in a run, as those of "twenty five" are, make one."""
    return sum(key for key, _ in groupby(word[0].isdigit() or parse.number(word) is not None for word in text.split()))
