"""The calendar's words, in a folder for each language."""

from datetime import date
from typing import Protocol

from voiced import Locale


class Rules(Protocol):
    """What a calendar's times need beyond `parse.when`. Each is given lower-case words."""

    def days(self, text: str, today: date) -> tuple[date, date] | None:
        """The first and last day of a run such as "the next three days"."""

    def ends(self, text: str) -> tuple[str, str] | None:
        """From "Friday between 2 and 4", words for the start and for the end: "Friday at 2" and "4"."""


locale = Locale[Rules](__name__)
say = locale.say
