"""Reads numbers, durations, days, times and more, as they are said in the turn's language."""

from datetime import date

from voiced.language.language import current
from voiced.language.sentence_ends import sentences
from voiced.language.stems import keywords, words
from voiced.language.things import named
from voiced.language.when import When
from voiced.language.when import read as when

__all__ = [
    "When",
    "day",
    "duration",
    "is_personal",
    "is_remark",
    "keywords",
    "named",
    "number",
    "sentences",
    "when",
    "words",
    "yes_or_no",
]


def number(text: str) -> float | None:
    """Read a number such as "12", "minus three" or "two and a half million". A whole one is an int."""
    return current().quantities.read_number(text)


def duration(text: str) -> float | None:
    """The seconds in a text like "5 minutes", "an hour and a half" or "1h30m"."""
    return current().quantities.read_duration(text)


def day(text: str, today: date | None = None) -> date | None:
    """The next day that fits words like "tomorrow", "a week on Friday", "the fifth of May" or "2030-05-05"."""
    return current().times.read_day(text, today or date.today())


def yes_or_no(text: str) -> bool | None:
    """True for an answer such as "yes please", and False for one such as "no thanks"."""
    basics = current().basics
    return True if basics.is_yes(text) else False if basics.is_no(text) else None


def is_personal(text: str) -> bool:
    """Whether it speaks of the user, their things or this machine."""
    return current().requests.is_personal(text)


def is_remark(text: str) -> bool:
    """Whether it states something, and neither asks nor orders."""
    return current().moods.mood(text) == "remark"
