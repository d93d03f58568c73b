"""The web skill's words, in a folder for each language."""

from typing import Protocol

from voiced import Locale


class Rules(Protocol):
    """What a forecast's days need beyond `parse.when`. Each is given lower-case words."""

    def days_ahead(self, text: str) -> float | None:
        """How many days "the next five days" or "the week ahead" has, with today as the first. "Now" has one."""

    def plainer(self, text: str) -> str:
        """Without what `parse.when` would not read, as in "sometime over the weekend"."""


locale = Locale[Rules](__name__)
say = locale.say
