"""Reads a request for a number in another base."""

import re

from voiced import parse
from voiced_maths.readings import Conversion

BASES = {
    "binary": 2, "octal": 8, "decimal": 10, "hexadecimal": 16, "hex": 16, "base 2": 2, "base two": 2, "base 8": 8,
    "base eight": 8, "base 10": 10, "base ten": 10, "base 16": 16, "base sixteen": 16,
}  # fmt: skip
PREFIXES = {"0b": 2, "0o": 8, "0x": 16}
BASE = "|".join(BASES)
NUMBER = rf"(?:the )?(?:(?P<before>{BASE}) )?(?:number )?(?P<digits>.+?)(?: (?:in |from )?(?P<after>{BASE}))?"
FORMS = (
    re.compile(rf"(?:convert |write )?{NUMBER} (?:in|to|into|as) (?P<target>{BASE})"),
    re.compile(rf"(?:the )?(?P<target>{BASE}) (?:value |equivalent |form )?(?:of|for) {NUMBER}"),
)


def read_conversion(text: str) -> Conversion | None:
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
