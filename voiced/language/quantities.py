"""How a language reads numbers and times. Each reader takes a whole text, or returns None."""

from collections.abc import Callable
from datetime import date, datetime
from typing import Protocol

from voiced.language.when import When


class Quantities(Protocol):
    def read_number(self, text: str) -> float | None:
        """A whole number is an int."""

    def read_duration(self, text: str) -> float | None:
        """In seconds."""


class Times(Protocol):
    def read(self, text: str, today: date, anchor: Callable[[str], datetime | None]) -> When | None:
        """`anchor` gives the moment of a thing that some words name, such as "the design review"."""

    def read_day(self, text: str, today: date) -> date | None:
        """For words that name one day, and no time."""
