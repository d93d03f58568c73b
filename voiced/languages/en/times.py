"""Reads a time as phrases in any order: "at half four", "two days after February 10th", "every weekday"."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import date, datetime, timedelta
from functools import lru_cache

from voiced.language.language import current
from voiced.language.quantities import Length
from voiced.language.things import known
from voiced.language.when import FIRST_WAKING_HOUR, When
from voiced.languages.en import clocks, dates, quantities, recurrences, time_phrases, zones
from voiced.languages.en.clocks import DAY, HOUR
from voiced.languages.en.recurrences import Every
from voiced.languages.en.time_phrases import Said
from voiced.languages.en.time_words import Words, cut, strangers, without

LINK = re.compile(
    r"(?i)(?:(?<=[ \d])(?:sec(?:ond)?|min(?:ute)?|h(?:ou)?r|day|week|fortnight|month|half|night|morning|evening)s?"
    r"|afternoon|day|weekend) (?:before|after|ahead of|prior to|of) "
)
"""What comes before the name of a thing, as in "ten minutes before the design review"."""


def read(text: str, today: date, anchor: Callable[[str], datetime | None]) -> When | None:
    if (link := LINK.search(text)) and (when := _by_a_thing(text[: link.end()], text[link.end() :], today, anchor)):
        return when
    return _read(text, today)


read_day = dates.day


@lru_cache(4096)
def _words(text: str) -> Words:
    """Empty if any is no word of a time, which is how nearly every text is turned away."""
    words = cut(text)
    others = strangers(words, time_phrases.VOCABULARY)
    return words if not others or ("time" in words[2:] and others <= zones.city_words()) else ()


@lru_cache(4096)
def _read(text: str, today: date) -> When | None:
    if not (words := _words(text)):
        return None
    if ahead := _from_now(words, today):
        return When(after=ahead.seconds if ahead.seconds % 1 else int(ahead.seconds), in_days=ahead.in_days)
    if seconds := recurrences.seconds(words):
        return When(after=seconds, rule=f"FREQ=MINUTELY;INTERVAL={seconds // 60}")
    return next(filter(None, (_when(said, today) for said in _readings(words, {}, today))), None)


def _from_now(words: Words, today: date) -> Length | None:
    match without(words, "for"):
        case ["this", "time", *day] | ["at", "this", "time", *day]:
            named = ("in", "a", "week") if day == ["next", "week"] else without(tuple(day), "on")
            if (days := dates.read(named, today)) and not days.last and days.first > today:
                return Length((days.first - today).total_seconds(), DAY)
        case ["in", count] if 5 <= (minutes := quantities.read_number(count) or 0) <= 90:  # Not "cut it in two".
            return Length(60 * minutes, 60)
        case ["in" | "after", *length, "time"] | ["in" | "after", *length] | [*length, "from", "now"]:
            return quantities.length(without(tuple(length), "about", "around", "exactly"))
        case length if not re.search(r"(\d{4}|hundred|\d:\d\d) hours", " ".join(length)):  # That is a time of day.
            return quantities.length(length)
    return None


def _readings(words: Words, so_far: Said, today: date) -> Iterator[Said]:
    """Each way to cut the words into phrases that say different things, with the longest phrases first."""
    if not words:
        yield so_far
    for end in range(len(words), 0, -1):
        for said in time_phrases.meanings(words[:end], today):
            if dates.lacks_its_year(words[:end], words[end:]):
                continue
            if so_far.keys() & said.keys() <= {"habitual"} and (so_far or "zone" not in said):
                yield from _readings(words[end:], so_far | said, today)


def _when(said: Said, today: date) -> When | None:
    """None if the phrases do not fit together."""
    days, part, clock, rule = said.get("days"), said.get("part"), said.get("clock"), None
    if said.keys() & {"every", "weekdays", "habitual", "exceptions", "places"}:
        if not (rule := _rule(said)):
            return None
    elif said.get("starting"):
        return None
    if "zone" in said and not clock:
        return None
    day = days and (max(days.first, today) if days.last and days.last >= today else days.first)
    times = _times(clock.during(part) if part else clock, bool(rule or (day and day > today))) if clock else []
    if times and times[0] < 0:  # "An hour before half past midnight".
        if rule and "BY" in rule:
            return None
        day, days, times = day and day - timedelta(1), None, [times[0] + DAY]
    return When(
        hours=tuple(time // HOUR for time in times),
        minute=times[0] % HOUR // 60 if times else 0,
        second=times[0] % 60 if times else 0,
        day=day,
        last_day=days.last if days and not rule else None,
        day_as=days.named_as if days else None,
        part=None if clock and clock.shift else part,
        rule=rule,
        zone=said.get("zone"),
    )


def _rule(said: Said) -> str | None:
    if not (often := said.get("every") or (Every("DAILY") if "habitual" in said else None)):
        return None
    if (days := said.get("days")) and not said.get("starting"):
        # "Every day next week" has an end, and "Easter every year" has no one date.
        is_movable = said.get("movable") and often.frequency in ("MONTHLY", "YEARLY")
        if days.last or is_movable or "habitual" in said or "weekdays" in said:
            return None
    return recurrences.rule(often, said.get("weekdays"), said.get("exceptions"), said.get("places"))


def _times(clock: clocks.Clock, on_another_day: bool) -> list[int]:
    if not clock.shift:
        return [*clock.times]
    if len(clock.times) == 1 or on_another_day:  # What decides is the hour that was said, not the shifted one.
        return [clock.times[0 if clock.times[0] >= FIRST_WAKING_HOUR * HOUR else -1] + clock.shift]
    return sorted((time + clock.shift) % DAY for time in clock.times)


def _by_a_thing(opening: str, rest: str, today: date, anchor: Callable[[str], datetime | None]) -> When | None:
    """Such as "ten minutes before the design review", or "the day before the dentist at 6"."""
    if not (before := _words(opening)):
        return None
    words, small = rest.split(), current().words["small"]
    for end in range(len(words), 0, -1):
        name, after = " ".join(words[:end]).strip(",.?!"), " ".join(words[end:])
        name = re.sub(r"(?i) (starts|begins|is due)$", "", name)
        dangles = name.rpartition(" ")[2].lower() in small and name.lower() not in current().words["pronouns"]
        if dangles or (after and not _words(after)):
            continue
        # "Friday" is the day, even if an event is called "Friday drinks".
        if not _read(name, today) and (moment := anchor(name)):
            moment = datetime.fromtimestamp(moment.timestamp())
            is_that_one = not after or ((which := _read(after, today)) and which.covers(moment))
            exact = _exactly(before, moment) if is_that_one else None
            when = exact or _read(f"{opening} {moment.date()} {after}", today)
            if name.lower() in current().words["pronouns"]:
                name = next((thing.label for thing in known().last_talked_of), "")
            return when and replace(when, anchor=name or None)
    return None


def _exactly(opening: Words, moment: datetime) -> When | None:
    *length, link = without(without(opening, "at", "for"), "about", "around", "exactly")
    if link == "of" or not (seconds := quantities.duration(length)) or seconds > 366 * DAY:
        return None
    at = datetime.fromtimestamp(moment.timestamp() + (seconds if link == "after" else -seconds))
    return When(day=at.date(), hours=(at.hour,), minute=at.minute, second=at.second)
