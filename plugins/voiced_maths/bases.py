"""Whole numbers in binary, octal, decimal and hexadecimal."""

import re
from typing import NamedTuple

from voiced import VoicedError, parse

BASES = {
    "binary": 2, "octal": 8, "decimal": 10, "hexadecimal": 16, "hex": 16, "base 2": 2, "base two": 2, "base 8": 8,
    "base eight": 8, "base 10": 10, "base ten": 10, "base 16": 16, "base sixteen": 16,
}  # fmt: skip
NAMES = {2: "binary", 8: "octal", 10: "decimal", 16: "hexadecimal"}
FORMATS = {2: "b", 8: "o", 16: "X"}
PREFIXES = {"0b": 2, "0o": 8, "0x": 16}
BASE = "|".join(BASES)
NUMBER = rf"(?:the )?(?:(?P<before>{BASE}) )?(?:number )?(?P<digits>.+?)(?: (?:in |from )?(?P<after>{BASE}))?"
FORMS = (
    re.compile(rf"(?:convert |write )?{NUMBER} (?:in|to|into|as) (?P<target>{BASE})"),
    re.compile(rf"(?:the )?(?P<target>{BASE}) (?:value |equivalent |form )?(?:of|for) {NUMBER}"),
)


class Conversion(NamedTuple):
    digits: str
    source: int
    target: int


def read(text: str) -> Conversion | None:
    """Such as "255 in hex", "binary 1010 in decimal" or "the octal for 64"."""
    text = " ".join(text.lower().strip(" ?.").split())
    if not (found := next(filter(None, (form.fullmatch(text) for form in FORMS)), None)):
        return None
    digits, source = found["digits"], BASES.get(found["before"] or found["after"], 10)
    if digits[:2] in PREFIXES and source in (10, PREFIXES[digits[:2]]):
        digits, source = digits[2:], PREFIXES[digits[:2]]
    if source == 10:
        digits = str(parse.number(digits)) if re.fullmatch(r"[\w, -]+", digits) else ""
    else:  # They may be said one by one.
        words = re.split(r"[ ,-]+", digits)
        digits = "".join(word if re.fullmatch(r"[\da-f]+", word) else _digit(word) for word in words)
    valid = re.fullmatch(r"[\da-f]{1,64}", digits) and source != BASES[found["target"]]
    return Conversion(digits, source, BASES[found["target"]]) if valid else None


def _digit(word: str) -> str:
    value = 0 if word == "oh" else parse.number(word)
    return str(value) if value in range(10) else "?"


def convert(conversion: Conversion) -> str:
    """The decimal value comes last, so that "that" stands for it in the next request."""
    digits, source, target = conversion
    try:
        value = int(digits, source)
    except ValueError:
        raise VoicedError(f"{digits.upper()} is not a number in {NAMES[source]}.") from None
    if target == 10:
        return f"{NAMES[source].capitalize()} {digits.upper()} is {value:,}."
    return f"{value:{FORMATS[target]}} is the {NAMES[target]} for {value:,}."
