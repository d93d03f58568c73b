"""How a language reads numbers and times. Each reader takes a whole text, or returns None."""

from collections.abc import Callable
from datetime import date, datetime
from typing import Protocol

from voiced.language.when import When


class Times(Protocol):
    def read(self, text: str, today: date | None, anchor: Callable[[str], datetime | None]) -> When | None:
        """`anchor` gives the moment of a thing that some words name, such as "the design review"."""
