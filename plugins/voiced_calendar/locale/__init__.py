"""The calendar's words, in a folder for each language."""

from typing import Protocol

from voiced import Locale


class Rules(Protocol):
    """What a calendar's times need beyond `parse.when`. Each is given lower-case words."""

    def days_ahead(self, text: str) -> float | None:
        """How many days "the next three days" has, with today as the first."""

    def plainer(self, text: str) -> str:
        """In words that `parse.when` reads: "the rest of the week" is "this week", and "Friday's" is "Friday"."""

    def ends(self, text: str) -> tuple[str, str] | None:
        """From "Friday between 2 and 4", words for the start and for the end: "Friday at 2" and "4"."""


locale = Locale[Rules](__name__)
say = locale.say
