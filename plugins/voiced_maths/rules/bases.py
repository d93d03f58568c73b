"""Reads a request for a number in another base."""

import re

from voiced import parse
from voiced_maths.locale import locale
from voiced_maths.patterns import pattern
from voiced_maths.readings import Conversion

PREFIXES = {"0b": 2, "0o": 8, "0x": 16}
NAMES = {"%binary%": 2, "%octal%": 8, "%decimal%": 10, "%hexadecimal%": 16}


def read_conversion(text: str) -> Conversion | None:
    text = " ".join(text.lower().strip(" ¿?.").split())
    if not (found := next(filter(None, (pattern(form).fullmatch(text) for form in locale.words["bases"])), None)):
        return None
    digits, source, target = found["digits"], _base(found["before"] or found["after"] or ""), _base(found["target"])
    if digits[:2] in PREFIXES and source in (10, PREFIXES[digits[:2]]):
        digits, source = digits[2:], PREFIXES[digits[:2]]
    if source == 10:
        digits = str(parse.number(digits)) if pattern("%whole_number%").fullmatch(digits) else ""
    else:  # They may be said one by one.
        words = re.split(r"[ ,-]+", digits)
        digits = "".join(word if re.fullmatch(r"[\da-f]+", word) else _digit(word) for word in words)
    return Conversion(digits, source, target) if re.fullmatch(r"[\da-f]{1,64}", digits) and source != target else None


def _base(name: str) -> int:
    return next((base for said, base in NAMES.items() if pattern(said).fullmatch(name)), 10)


def _digit(word: str) -> str:
    value = 0 if pattern("%zero%").fullmatch(word) else parse.number(word)
    return str(value) if value in range(10) else "?"
