"""How a language reads numbers and times. Each reader takes a whole text, or returns None."""

from collections.abc import Callable
from datetime import date, datetime
from typing import NamedTuple, Protocol

from voiced.language.when import When

DAY = 86_400


class Length(NamedTuple):
    seconds: float
    unit: float
    """The seconds in the smallest unit that was named."""

    @property
    def in_days(self) -> bool:
        """As "a week" is, and "48 hours" is not."""
        return self.unit >= DAY and not self.seconds % DAY


class Quantities(Protocol):
    def read_number(self, text: str) -> float | None:
        """A whole number is an int."""

    def read_ordinal(self, text: str) -> int | None:
        """A place, such as "third"."""

    def read_duration(self, text: str) -> float | None:
        """In seconds."""


class Times(Protocol):
    def read(self, text: str, today: date, anchor: Callable[[str], datetime | None]) -> When | None:
        """`anchor` gives the moment of a thing that some words name, such as "the design review"."""

    def read_day(self, text: str, today: date) -> date | None:
        """For words that name one day, and no time."""
