"""What the user says and hears, in a folder for each language."""

from decimal import Decimal
from typing import Protocol

from voiced import Locale
from voiced_maths.readings import Bill, Conversion, Measure, Symbols


class Rules(Protocol):
    """Each that reads takes a whole text, and returns None unless it accounts for every word."""

    def read_number(self, text: str) -> Decimal | None:
        """One of a sum's numbers."""

    def in_symbols(self, text: str) -> Symbols | None:
        """With symbols for the words of arithmetic. None if it is plainly no sum."""

    def read_bill(self, text: str) -> Bill | None: ...

    def read_conversion(self, text: str) -> Conversion | None: ...

    def is_unit(self, text: str) -> bool:
        """Whether it is an everyday one, which a sentence can name."""

    def read_measure(self, text: str) -> Measure | None:
        """One that holds its own amounts, such as "5 feet 9" or "180cm"."""

    def read_units(self, text: str) -> list[str] | None:
        """Such as "feet and inches"."""

    def for_pint(self, unit: str) -> str:
        """The unit as Pint spells it."""

    def as_fluid(self, unit: str) -> str:
        """The unit of volume that a unit of weight may stand for, or else the same unit."""

    def inflected(self, unit: str, is_one: bool) -> str:
        """Such as "foot" or "feet"."""


locale = Locale[Rules](__name__)
say = locale.say
