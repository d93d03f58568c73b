"""What this skill hears and says, with a folder for each language."""

from typing import Protocol

from voiced import Locale


class Rules(Protocol):
    """What a language's `rules.py` provides."""

    def is_clearly_a_time(self, text: str) -> bool:
        """Whether words that can be read as a time must be one, even straight after a task."""

    def counts_from_now(self, text: str) -> bool:
        """Whether a span is a moment, as "in an hour" is, and not how far to move something."""

    def is_cut_off(self, task: str) -> bool:
        """Whether it ends in the middle of a phrase."""

    def without_link(self, task: str, link: str) -> str:
        """Without the word that joins it to "remind me", if it begins with that."""

    def bare(self, phrase: str) -> str:
        """The name or time in a phrase for an entry, such as "rice" in "the rice one"."""

    def turned_round(self, task: str) -> str | None:
        """As it is said back to the user: "call my aunt" is "call your aunt". None if that might be wrong."""

    def before_a_noun(self, duration: str) -> str:
        """As in "the 10 minute timer"."""


locale = Locale[Rules](__name__)
say = locale.say
