"""Offering the user a few things, and telling which one they picked."""

import re
from collections.abc import Sequence

from rapidfuzz import fuzz

from voiced.language import load
from voiced.languages.en.basics import NEGATION
from voiced.languages.en.quantities import read_number

PLACES: dict[str, int] = load("en").data["places"]
PADDING = frozenset("the one number option please in on at from of that is it i want mean um uh oh called".split())
ALIKE = 85


def offer(question: str, options: Sequence[str]) -> str:
    return f"{question.rstrip('?:')}: {'; '.join(options[:-1])}; or {options[-1]}?"


def picked(answer: str, options: Sequence[str]) -> int | None:
    """The place of the option that the answer names, by its own words or as "the second one"."""
    if NEGATION.search(answer.lower()):
        return None
    words = [word for word in _words(answer) if word not in PADDING] or _words(answer)[-1:]
    if len(words) == 1 and -1 <= (place := PLACES.get(words[0], -2)) < len(options):
        return place % len(options)
    scores = [sum(_holds(_words(option), word) for word in words) for option in options]
    if max(scores) and scores.count(max(scores)) == 1:
        return scores.index(max(scores))
    number = read_number(words[0]) if len(words) == 1 else None
    return int(number) - 1 if number and number in range(1, len(options) + 1) else None


def _holds(words: list[str], said: str) -> bool:
    number = read_number(said)
    return any(fuzz.ratio(word, said) >= ALIKE or (number is not None and word == f"{number:g}") for word in words)


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.casefold())
