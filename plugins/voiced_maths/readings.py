"""What a language's rules make of a request."""

from decimal import Context, Decimal
from typing import NamedTuple

ARITHMETIC = Context(prec=40, Emax=100, Emin=-100)
"""A result past this overflows at once, however large the power."""
LONGEST = 300
"""Characters in a sum."""

Measure = list[tuple[float, str]]
"""Amounts and their units, the largest first."""


class Symbols(NamedTuple):
    text: str
    """Numbers in words or digits, each with any unit, between Python's operators and `sqrt`, `cbrt`, `abs` and `pi`.

    `!` is a factorial, `@` is "of", and `~` is "percent of".
    """
    is_percentage: bool = False
    lacks_rate: bool = False
    """It adds a tax or a tip, and does not say how much."""


class Bill(NamedTuple):
    amount: Decimal
    extra: Decimal
    people: int
    is_tax: bool = False
    """The extra is a tax, and not a tip."""


class Conversion(NamedTuple):
    digits: str
    source: int
    target: int
