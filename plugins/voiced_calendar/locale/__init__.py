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

    def days(self, text: str) -> tuple[str, str] | None:
        """From what may be a run of days, such as "June 3 to 7", words for each end: "June 3" and "the 7th"."""

    def one_end(self, text: str) -> tuple[str, bool] | None:
        """From "Friday after 3", the words "Friday at 3", and whether it is after that time and not before it."""


locale = Locale[Rules](__name__)
say = locale.say
