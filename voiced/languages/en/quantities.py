"""English numbers and durations, from lower-case words with no hyphens."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache

from text_to_num import text2num

from voiced.language.quantities import Length
from voiced.language.wording import folded

UNITS = {
    "second": 1, "sec": 1, "minute": 60, "min": 60, "hour": 3600, "hr": 3600, "day": 86_400, "week": 604_800,
    "fortnight": 1_209_600,
}  # fmt: skip
LETTERS = {"s": 1, "m": 60, "h": 3600}
FRACTIONS = {"half": 0.5, "quarter": 0.25, "quarters": 0.25, "third": 1 / 3, "thirds": 1 / 3}
SCALES = {"dozen": 12, "hundred": 1e2, "thousand": 1e3, "grand": 1e3, "million": 1e6, "billion": 1e9, "trillion": 1e12}
SUFFIXED = re.compile(r"(.*\d)(k|bn)")
SUFFIXES = {"k": "thousand", "bn": "billion"}
GLYPHS = {"½": "1/2", "¼": "1/4", "¾": "3/4"}
DIGITS = re.compile(r"-?(\d{1,3}(,\d{3}){1,4}|\d{1,15})(\.\d+)?|-?\.\d+")
ZEROS = ("oh", "o", "nought")
CARDINALS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen"
    " eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety"
).split()
PLACES = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth"
    " fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
).split()
ORDINALS = {word: place for place, word in enumerate(PLACES, 1)} | {"thirtieth": 30}
LONGEST = 30
"""Words in a number."""


def number(words: Sequence[str]) -> float | None:
    """Read a number such as "12", "minus three", "a hundred and one", "one and a half" or "2.5 million"."""
    if len(words) > LONGEST:
        return None
    match words:
        case [digits] if DIGITS.fullmatch(digits):
            return float(digits.replace(",", ""))
        case [word] if short := SUFFIXED.fullmatch(word):
            return number([short[1], SUFFIXES[short[2]]])
        case ["minus" | "negative", *rest]:
            return None if (size := number(rest)) is None else -size
        case ["a", "couple"] | ["a", "couple", "of"] | ["couple", "of"]:
            return 2
        case _ if scales := [word for word in words if word in SCALES]:
            return whole(words) or _scaled(words, max(scales, key=SCALES.__getitem__))
        case [*before, last] if last[-1:] in GLYPHS:
            return _mixed([*before, *filter(None, [last[:-1]]), GLYPHS[last[-1]]])
        case [*_, last] if last in FRACTIONS or re.fullmatch(r"\d/[1-9]", last):
            return _mixed(words)
    return _decimal(words) if "point" in words else whole(words)


def ordinal(words: Sequence[str]) -> int | None:
    """Read a place up to the 39th, such as "3rd" or "the twenty first"."""
    match words:
        case ["the", *rest] if "the" not in rest:
            return ordinal(rest)
        case [word] if re.fullmatch(r"[0-3]?[0-9](st|nd|rd|th)", word):
            return int(word[:-2])
        case [word]:
            return ORDINALS.get(word)
        case ["twenty" | "thirty" as tens, word] if ORDINALS.get(word, 10) < 10:
            return (20 if tens == "twenty" else 30) + ORDINALS[word]
    return None


def _scaled(words: Sequence[str], scale: str) -> float | None:
    """So many of the largest scale that is named, and then the rest."""
    place, size = words.index(scale), SCALES[scale]
    before, after = words[:place], words[place + 1 :]
    count = number(before) if len(before) == 1 and before[0] not in ("a", "an") else _amount(before)
    rest = number(after[1:] if after[0] == "and" else after) if after else 0
    if count is None or rest is None or not 0 <= rest < size:
        return None
    if after and after[-1] in FRACTIONS and rest < 1 and scale not in ("hundred", "thousand"):
        rest *= size  # "A million and a half".
    return round(count * size + rest, 6)


def _decimal(words: Sequence[str]) -> float | None:
    """Its decimals come one by one, or as a whole: "point two five" or "point twenty five"."""
    plain = ["zero" if word in ZEROS else word for word in words]
    point = plain.index("point")
    units, decimals = whole(plain[:point] or ["zero"]), plain[point + 1 :]
    digits = [word if word.isascii() and word.isdigit() else whole([word]) for word in decimals]
    if any(word in CARDINALS[10:] for word in decimals):
        digits = [whole(decimals)]
    return None if units is None or None in digits or not digits else float(f"{units}.{''.join(map(str, digits))}")


def duration(words: Sequence[str]) -> float | None:
    """The seconds in words like "5 minutes", "an hour and a half", "three quarters of an hour" or "1 hour 20"."""
    return found.seconds if (found := length(words)) else None


def length(words: Sequence[str]) -> Length | None:
    total, last_unit = 0.0, float("inf")
    count = ["a"] if list(words[:2]) in (["hour", "and"], ["minute", "and"]) else []  # "Hour and a half".
    for word in [part for run in words for part in ([run] if run.isalpha() else re.findall(r"[a-z]+|[^a-z]+", run))]:
        unit = UNITS.get(word.removesuffix("s")) or (LETTERS.get(word) if count and count[-1][-1].isdigit() else None)
        if not unit:
            count += [word] * (word not in ("more", "extra") or not count)  # "Ten more minutes".
            continue
        if unit >= last_unit or (amount := _amount(count[1:] if total and count[:1] == ["and"] else count)) is None:
            return None
        total, last_unit, count = total + amount * unit, unit, []
    if not count:
        return Length(total, last_unit) if total else None
    if not total or (rest := number(count[1:] if count[0] == "and" else count)) is None or not 0 < rest < 60:
        return None
    if rest < 1:
        return Length(total + rest * last_unit, last_unit)
    return Length(total + rest * last_unit / 60, last_unit / 60) if last_unit in (60, 3600) else None


def _amount(words: Sequence[str]) -> float | None:
    """How many of a unit."""
    match words:
        case ["a" | "an"]:
            return 1
        case [*share, "of", "a" | "an"] | [*share, "a" | "an"]:
            return amount if (amount := number(share)) and 0 < amount < 1 else None
    return amount if (amount := number(words)) is not None and amount >= 0 else None


def _mixed(words: Sequence[str]) -> float | None:
    *before, last = words
    if last in FRACTIONS:
        split = len(before) - before[::-1].index("and") if "and" in before else 0
        count = 1 if before[split:] in ([], ["a"], ["an"]) else whole(before[split:])
        part, before = count and count * FRACTIONS[last], before[:split]
    else:
        part = int(last[0]) / int(last[2])
    units = whole(before[:-1] if before[-1] == "and" else before) if before else 0
    return units + part if units is not None and part and part < 1 else None


def whole(words: Sequence[str]) -> int | None:
    """Read a count in plain digits or words."""
    if len(words) == 1 and re.fullmatch(r"[0-9]{1,15}", words[0]):
        return int(words[0])
    if words and "and" not in (words[0], words[-1]):
        with suppress(ValueError):
            return int(text2num(" ".join(words), "en"))
    return None


@lru_cache(512)  # Every slot of every sentence asks about the same few words.
def read_number(text: str) -> float | None:
    """Read a number such as "12", "minus three", "two point five" or "one and a half". A whole one is an int."""
    return _tidy(number(folded(text)))


def read_ordinal(text: str) -> int | None:
    return ordinal(folded(text))


def read_duration(text: str) -> float | None:
    """The seconds in a text like "5 minutes", "an hour and a half" or "1h30m"."""
    return _tidy(duration(folded(text)))


def _tidy(value: float | None) -> float | None:
    return value if value is None or value % 1 else int(value)
