"""Numbers in digits, and in words that a language's table has made into fractions, multiples and sums."""

import re
from decimal import Decimal
from functools import lru_cache

from babel.numbers import get_decimal_symbol

from voiced import parse
from voiced_maths.locale import locale
from voiced_maths.patterns import rewritten
from voiced_maths.readings import ARITHMETIC

GROUPED = re.compile(r"[1-9]\d{0,2}([.,'\s])\d{3}(?:\1\d{3})*(?!\d)")
JOINED = re.compile(r"(.+)(\+)(.+)|(.+)(·)(.+)|(.+)(&)(.+)|(.+)(⁄)(.+)")
"""A sum, a product, a whole and a part, or a fraction. The first binds loosest."""


def read_number(text: str) -> Decimal | None:
    return _read(text, locale.code)


@lru_cache(2048)  # Each span of a request has the same words.
def _read(text: str, code: str) -> Decimal | None:
    text = re.sub(r"^(\d+) (?=\d+⁄\d{1,2}$)", r"\1 & ", text.lower())
    return _value(rewritten("numbers", text))


def _value(text: str) -> Decimal | None:
    if found := JOINED.fullmatch(text := text.strip()):
        first, joint, second = filter(None, found.groups())
        if (left := _value(first)) is None or not (right := _value(second)) or (joint == "&" and not 0 < right < 1):
            return None
        return {"·": ARITHMETIC.multiply, "⁄": ARITHMETIC.divide}.get(joint, ARITHMETIC.add)(left, right)
    if not re.search(r"[^\W\d]", text):
        return _in_digits(text)
    is_plain = re.fullmatch(r"(?:[\w ]|(?<=\d)[.,](?=\d))+", text)  # Any other mark would be passed over.
    return None if not is_plain or (value := parse.number(text)) is None else Decimal(str(value))


def _in_digits(text: str) -> Decimal | None:
    """A point is a decimal one wherever it cannot be between thousands."""
    point = get_decimal_symbol(locale.code)
    if (grouped := GROUPED.match(text)) and grouped[1] != point:
        text = grouped[0].replace(grouped[1], "") + text[grouped.end() :]
    return Decimal(text) if re.fullmatch(r"\d{1,40}(\.\d+)?", text := text.replace(point, ".")) else None
