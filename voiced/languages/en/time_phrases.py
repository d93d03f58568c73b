"""What one phrase of a time can say: a day, a clock, a part of the day, a piece of a repetition, or a zone."""

from collections.abc import Iterator
from datetime import date
from functools import lru_cache
from typing import TypedDict

from voiced.language.when import PARTS
from voiced.languages.en import clocks, dates, recurrences, zones
from voiced.languages.en.recurrences import Every, Weekdays
from voiced.languages.en.time_words import MONTHS, WEEKDAYS, Words, halves, without

STARTS = ("starting", "beginning", "from")
MOVABLE = {*WEEKDAYS, "weekday", "easter", "thanksgiving", "end", "last"}
"""A day that is named with one of these has another date next time."""
VOCABULARY = frozenset(
    {*PARTS, *(f"{part}s" for part in PARTS), *STARTS, "nightly", "later", "during"}.union(
        clocks.VOCABULARY, dates.VOCABULARY, recurrences.VOCABULARY, zones.VOCABULARY
    )
)


class Said(TypedDict, total=False):
    """What some phrases say. No two phrases of one time say the same thing."""

    days: dates.Days
    starting: bool
    """The days are when a repetition begins."""
    movable: bool
    clock: clocks.Clock
    part: str
    zone: str
    every: Every
    weekdays: Weekdays
    habitual: bool
    """A plural, as in "Mondays" or "mornings", which repeats with no "every"."""
    exceptions: Weekdays
    places: str


@lru_cache(4096)
def meanings(words: Words, today: date) -> tuple[Said, ...]:
    """The likeliest first."""
    found = [*_parts(words, today), *_days(words, today), *_repeats(words, today)]
    if clock := clocks.read(without(words, "starting")):
        found.append({"clock": clock})
    if zone := zones.read(words):
        found.append({"zone": zone})
    return tuple(found)


def _days(words: Words, today: date) -> Iterator[Said]:
    starting = words[0] in STARTS and words[1:2] != ("of",)
    name = without(words[1:], "on", "from") if starting else without(words, "on", "for", "by", "during", "later")
    name = name[1:] if name[:2] in (("at", "the"), ("in", "the")) else name
    is_vague = name == ("weekend",) or (dates.is_feast(name) and words[0] != "on" and not starting)
    if not is_vague and (days := dates.read(name, today)):
        yield {"days": days, "starting": starting, "movable": not MOVABLE.isdisjoint(name)}
        if words[0] == "starting":  # A single event may start, too.
            yield {"days": days}


def _parts(words: Words, today: date) -> Iterator[Said]:
    match without(words, "on", "for", "by", "later"):
        case ["tonight"]:
            yield {"part": "night", "days": dates.Days(today, named_as="today")}
        case ["this", part] if part in PARTS:
            yield {"part": part, "days": dates.Days(today, named_as="today")}
        case ["last", "night"] if days := dates.read(("yesterday",), today):
            yield {"part": "night", "days": days}
        case ["nightly"]:
            yield {"part": "night", "every": Every("DAILY")}
        case ["every", *count, part] if part in PARTS and (times := recurrences.times(tuple(count))):
            yield {"part": part, "every": Every("DAILY", times)}
        case ["the", part, "of" | "before" | "after" as link, *anchor] if part in PARTS:
            if days := dates.read((*anchor,) if link == "of" else ("day", link, *anchor), today):
                yield {"part": part, "days": days}
        case ["christmas", "morning"] if days := dates.read(("christmas",), today):
            yield {"part": "morning", "days": days}
        case [part] | ["in" | "during", "the", part] | ["the" | "at" | "in", part] if part.removesuffix("s") in PARTS:
            yield {"part": part} if part in PARTS else {"part": part[:-1], "habitual": True}


def _repeats(words: Words, today: date) -> Iterator[Said]:
    if left_out := recurrences.exceptions(words):
        yield {"exceptions": left_out}
    words = without(words, "on", "for", "at")
    if often := recurrences.every(words):
        yield {"every": often}
    if days := recurrences.weekdays(words):
        is_habit = not {*words} <= {*WEEKDAYS, "and", "or", "on"}  # "Monday and Friday" may be just the once.
        yield {"weekdays": days, "habitual": True} if is_habit else {"weekdays": days}
    elif words[:1] == ("from",) and (days := recurrences.weekdays(words[1:])) and days[1:]:
        yield {"weekdays": days}  # With no "every day", "from Monday to Friday" may be a move.
    if places := recurrences.places(words):
        yield {"places": places}
    if words[:1] in (("every",), ("alternate",)):
        yield from _every_such_day(words[1:] if words[0] == "every" else ("other", *words[1:]), today)


def _every_such_day(words: Words, today: date) -> Iterator[Said]:
    """Such as "other Friday", "last Friday of the month" or "March 3rd", after "every"."""
    for count, rest in [((), words), *halves(words)]:
        if (days := recurrences.weekdays(rest)) and count[:1] != ("first",) and (times := recurrences.times(count)):
            yield {"every": Every("WEEKLY", times), "weekdays": days}
    if words != ("second",) and (places := recurrences.places(words)):
        yield {"every": Every("MONTHLY"), "places": places}
    if {*MONTHS} & {*words} and MOVABLE.isdisjoint(words) and (day := dates.read(words, today)):
        yield {"every": Every("YEARLY"), "days": day}
