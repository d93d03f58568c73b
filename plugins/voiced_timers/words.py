"""Reading names from what the user says, and writing what is read back."""

import re
from collections.abc import Sequence
from datetime import date, datetime
from typing import TypeVar

from voiced import Context, parse
from voiced_timers import zones
from voiced_timers.store import Alarm, Entry, Timer

E = TypeVar("E", bound=Entry)

PLACES = {"first": 0, "second": 1, "third": 2, "fourth": 3, "last": -1}
UNITS = {"day": 86_400, "hour": 3600, "minute": 60, "second": 1}
NEVER_IN_A_NAME = frozenset(
    "a an the my your our this that these those it them me i you all any every each both some new another other next"
    " last current for to of on off in at by from and or is are was what what's which how why when where who do does"
    " set start stop cancel delete remove clear pause resume reset restart add extend change check make put turn show"
    " just like maybe exactly around minus"
    " pending active upcoming existing scheduled time times timings settings with about"
    " list no please more long timer timers alarm alarms reminder reminders am pm today tomorrow tonight".split()
)


def name(text: str) -> str | None:
    """A few words such as "pasta" or "school run"."""
    words = re.findall(r"[\w'’]+", text.lower())
    if not 0 < len(words) <= 3 or not NEVER_IN_A_NAME.isdisjoint(words):
        return None
    timely = any(word.removesuffix("s") in UNITS or parse.number(word) is not None for word in words)
    return None if timely or parse.duration(text) else " ".join(words)


def task(text: str) -> str | None:
    """A name, or a few words such as "call my mother" or "go to the bank"."""
    words = text.split()
    inner = [word for word in words[1:-1] if word.lower() not in ("my", "our", "the", "a", "to")]
    return name(text) if len(words) < 3 else name(" ".join([words[0], *inner, words[-1]])) and text.lower()


def same_name(one: str | None, other: str) -> bool:
    """ "Egg" finds "the eggs", and "oven" finds "check the oven"."""
    return _stems(other) <= _stems(one or "") and bool(_stems(other))


def by_place(which: str, entries: list[E]) -> list[E]:
    """As in "the second", of those that were just read out."""
    place = PLACES.get(which.lower().removeprefix("the "), len(entries))
    return [entries[place]] if place < len(entries) else []


def span(seconds: float, units: int = 4) -> str:
    """In at most so many of the largest units."""
    if 0 < seconds < 1:
        return f"{seconds:.2g} seconds"
    left, parts = round(seconds), list[str]()
    for unit, size in UNITS.items():
        count, left = divmod(left, size)
        if count or parts:
            parts.append(f"{count} {unit}{'s' * (count != 1)}" if count else "")
    return listed([part for part in parts[:units] if part]) or "0 seconds"


def repeats(when: parse.When) -> str:
    return f"every {span(when.after)}" if when.rule and when.after else when.repeats


def listed(parts: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))


def title(entry: Entry) -> str:
    """What follows "the" or "your"."""
    if isinstance(entry, Timer) and not entry.name:
        return re.sub(r"(?<=[a-z])s\b|,| and", "", span(entry.length)) + " timer"
    if entry.kind == "reminder":
        return f"reminder {turned_round(entry.name or '')}"
    if entry.name and not name(entry.name):
        return f'{entry.kind} "{entry.name}"'
    return f"{entry.name or ''} {entry.kind}".strip()


def reference(entry: Entry, context: Context) -> str:
    """Words that find it again."""
    return f"the {title(entry) if isinstance(entry, Timer) else f'{time_of_day(entry.local, context)} {entry.kind}'}"


def status(timer: Timer) -> str:
    if timer.left <= 0:
        return f"The {title(timer)} is done."
    doing = "has" if timer.paused_with is None else "is paused with"
    return f"The {title(timer)} {doing} {span(max(timer.left, 1), 2)} left."


def described(alarm: Alarm, context: Context, article: str = "") -> str:
    what, when = title(alarm), moment(alarm, context)
    return f"{article or ('an' if what[0].lower() in 'aeiou' else 'a')} {what} {'at ' * when[0].isdigit()}{when}"


def turned_round(text: str) -> str:
    """The user's "to call my mother" is our "to call your mother"."""
    swaps = {"i am": "you are", "i'm": "you're", "i": "you", "me": "you", "my": "your", "myself": "yourself"}
    text = re.sub(r"(?i)\b(i am|i'm|i|me|my|myself)\b(?!['’])", lambda found: swaps[found[0].lower()], text)
    return text if re.match(r"(?i)(to|that|about|of|not) ", text) else f'"{text}"'


def moment(alarm: Alarm, context: Context) -> str:
    if not alarm.zone:
        return _moment_here(alarm, context)
    there = f"{time_of_day(alarm.on_its_clock(alarm.at), context)} {zones.spoken(alarm.zone)}"
    here = _moment_here(alarm.model_copy(update={"repeats": ""}), context)
    return f"{there} {alarm.repeats}, next at {here}" if alarm.repeats else f"{there}, which is {here}"


def _moment_here(alarm: Alarm, context: Context) -> str:
    at, ahead = alarm.local, (alarm.local.date() - date.today()).days
    clock = time_of_day(at, context)
    if alarm.repeats:
        if alarm.at.tzinfo:
            return alarm.repeats
        obvious = re.fullmatch(r"every (?!other|\d).*day", alarm.repeats) and not alarm.skipped
        return f"{clock} {alarm.repeats}" + ("" if obvious else f", next on {at:%A, %B} {at.day}")
    if -1 <= ahead <= 1:
        return f"{clock} {('yesterday', 'today', 'tomorrow')[ahead + 1]}"
    year = f", {at.year}" if at.year != date.today().year else ""
    return f"{clock} on {at:%A}" + ("" if 0 < ahead < 7 else f", {at:%B} {at.day}{year}")


def time_of_day(at: datetime, context: Context) -> str:
    if context.settings.twenty_four_hour:
        return f"{at.hour}:{at:%M}"
    return f"{at.hour % 12 or 12}{f':{at:%M}' if at.minute else ''} {'AM' if at.hour < 12 else 'PM'}"


def _stems(text: str) -> set[str]:
    return {re.sub(r"(?<=o)es$|s$", "", word) for word in re.findall(r"\w+", text.lower())} - NEVER_IN_A_NAME - {""}
