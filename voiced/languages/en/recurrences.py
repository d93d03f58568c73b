"""Reads the pieces of a repetition: how often, on which days, and except which. Together they make an RRULE."""

from collections.abc import Sequence
from typing import NamedTuple

from voiced.language.repeats import WEEKDAYS as CODES
from voiced.languages.en import quantities
from voiced.languages.en.time_words import WEEKDAYS, Words, without

UNITS = {
    "day": ("DAILY", 1), "week": ("WEEKLY", 1), "fortnight": ("WEEKLY", 2), "month": ("MONTHLY", 1),
    "quarter": ("MONTHLY", 3), "year": ("YEARLY", 1),
}  # fmt: skip
ADVERBS = {
    "hourly": "hour", "daily": "day", "weekly": "week", "fortnightly": "fortnight", "monthly": "month",
    "quarterly": "quarter", "yearly": "year", "annually": "year",
}  # fmt: skip
GROUPS = {"weekday": (0, 1, 2, 3, 4), "weekend": (5, 6)} | {name: (day,) for day, name in enumerate(WEEKDAYS)}
VOCABULARY = {
    *ADVERBS, *GROUPS, *(f"{name}s" for name in GROUPS),
    *"every other alternate once single except but not or through to".split(),
}  # fmt: skip

Weekdays = tuple[int, ...]


class Every(NamedTuple):
    frequency: str
    interval: int = 1


def every(words: Words) -> Every | None:
    """Such as "daily", "every other week", "every three months" or "once a year"."""
    if not (rest := _after_every(words)) or not (unit := UNITS.get(rest[-1].removesuffix("s"))):
        return None
    count = times(rest[:-1]) if rest[-2:] != ("last", "day") else None
    return Every(unit[0], unit[1] * count) if count else None


def seconds(words: Words) -> int | None:
    """The gap in "every 2 hours" or "every half hour", which goes by no clock."""
    if not (rest := _after_every(words)) or every(words):
        return None
    rest = ("2", *rest[1:]) if rest[0] == "other" else rest
    length = quantities.duration(rest) or quantities.duration(("a", *rest))
    return int(length) if length and not length % 60 else None


def times(words: Words) -> int | None:
    """The count in "every other", "every third" or "every 3", which is 1 if there is none."""
    if words in ((), ("single",), ("other",)):
        return 1 + (words == ("other",))
    count = quantities.ordinal(words) or quantities.number(words)
    return int(count) if count and count in range(1, 100) else None


def weekdays(words: Words) -> Weekdays | None:
    """Such as "Mondays and Fridays", "weekends" or "Monday to Thursday"."""
    match words:
        case [first, "to" | "through" | "till", last, *rest] if {first, last} <= GROUPS.keys() - {"weekday", "weekend"}:
            start, end = WEEKDAYS.index(first), WEEKDAYS.index(last)
            days = tuple((start + step) % 7 for step in range((end - start) % 7 + 1))
        case [name, *rest] if name.removesuffix("s") in GROUPS:
            days = GROUPS[name.removesuffix("s")]
        case _:
            return None
    if not rest:
        return days
    more = weekdays(without(tuple(rest[1:]), "every", "on") if rest[0] in ("and", "or") else tuple(rest))
    return more and tuple(dict.fromkeys(days + more))


def exceptions(words: Words) -> Weekdays | None:
    """Such as "except on Fridays" or "but not at the weekend"."""
    if words[0] not in ("except", "but", "not"):
        return None
    return weekdays(without(without(words[1:], "on", "for", "at"), "the"))


def places(words: Words) -> str | None:
    """Days within each month, as part of an RRULE: "the second Saturday", "the 1st and the 15th", "the end"."""
    words = words[:-3] if words[-3:] in (("of", "the", "month"), ("in", "the", "month")) else words
    *before, kind = without(words, "the") or ("",)
    if not before and kind in ("start", "beginning", "end"):
        return f"BYMONTHDAY={-1 if kind == 'end' else 1}"
    if kind in WEEKDAYS and (counts := _counts(before, 5)):
        return "BYDAY=" + ",".join(f"{count}{CODES[WEEKDAYS.index(kind)]}" for count in counts)
    if kind == "weekday" and len(counts := _counts(before, 5)) == 1:
        return f"BYDAY={','.join(CODES[:5])};BYSETPOS={counts[0]}"
    counts = _counts(before if kind == "day" else [*before, kind], 31)
    return "BYMONTHDAY=" + ",".join(map(str, counts)) if counts else None


def rule(often: Every, days: Weekdays | None, but: Weekdays | None, within_month: str | None) -> str | None:
    """The RRULE, or None if the pieces do not fit together."""
    if often == Every("DAILY") and (days or but):
        often, days = Every("WEEKLY"), days or tuple(range(7))
    start = f"FREQ={often.frequency};INTERVAL={often.interval}"
    if days or but:
        left = [CODES[day] for day in days or () if day not in (but or ())]
        return f"{start};BYDAY={','.join(left)}" if left and often.frequency == "WEEKLY" and not within_month else None
    if within_month:
        return f"{start};{within_month}" if often.frequency == "MONTHLY" else None
    return start


def _after_every(words: Words) -> Words:
    match words:
        case [adverb] if adverb in ADVERBS:
            return (ADVERBS[adverb],)
        case ["every", *rest] | ["once", "a" | "an" | "every", *rest] | ["of", "every", *rest]:
            return tuple(rest)
    return ()


def _counts(words: Sequence[str], most: int) -> list[int]:
    """Such as [1, -1] for "first and last". Empty unless all of them are places."""
    parts = [without(tuple(part.split()), "the") for part in " ".join(words).split(" and ")]
    counts = [-1 if part == ("last",) else quantities.ordinal(part) or 0 for part in parts]
    return counts if all(count and count <= most for count in counts) else []
