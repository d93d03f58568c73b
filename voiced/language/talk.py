"""What a language must know about short talk: yes and no, whose turn it is, and a choice among a few things.

Each protocol describes one of its modules.
"""

import re
from collections.abc import Mapping, Sequence
from typing import Protocol


class Basics(Protocol):
    """Plain words, a clear yes or no, and negation."""

    @property
    def NEGATION(self) -> re.Pattern[str]:
        """Finds a word that negates, in `plain` text."""

    @property
    def SWITCH(self) -> Mapping[str, bool]:
        """The words that give a parameter the value True or False."""

    def plain(self, text: str) -> str:
        """Its words in lower case, with one space between them and no punctuation."""

    def is_yes(self, text: str) -> bool:
        """A yes with nothing attached: no condition, no doubt, and no trailing off."""

    def is_no(self, text: str) -> bool: ...


class TurnCues(Protocol):
    """What a few words say about whose turn it is. Each takes a whole utterance."""

    def is_empty(self, text: str) -> bool:
        """Whether it has no words but sounds like "um"."""

    def is_stop(self, text: str) -> bool:
        """Whether it is a bare "stop". "Stop the timer" is a request."""

    def is_cancel(self, text: str) -> bool:
        """Whether it is a bare "cancel" or "cancel that"."""

    def points_back(self, text: str) -> bool:
        """Whether it has a word for what was just done, as "cancel that" does."""

    def pointers(self, text: str) -> list[re.Match[str]]:
        """The words that stand for a typed text, as in "translate this"."""

    def is_dismissal(self, text: str) -> bool:
        """Whether it tells a ringing alarm to stop."""

    def is_snooze(self, text: str) -> bool: ...

    def is_backchannel(self, text: str) -> bool:
        """Whether it only shows that the listener is following, like "uh huh"."""

    def is_objection(self, text: str) -> bool:
        """Whether it has a word that claims the floor, however briefly it is said."""

    def is_unfinished(self, text: str) -> bool:
        """Whether its punctuation or its grammar needs more words."""

    def asks_for_voice(self, text: str) -> bool | None:
        """True for "talk to me", False for "text only", None for any other request."""


class Sayable(Protocol):
    """Values and names in words, where no model phrases them."""

    def sayable(self, value: object) -> str:
        """A tool's result or argument."""

    def as_words(self, name: str) -> str:
        """A tool's or a parameter's name."""


class Choices(Protocol):
    """Offering a few things, and telling which one the user picked."""

    def offer(self, question: str, options: Sequence[str]) -> str: ...

    def picked(self, answer: str, options: Sequence[str]) -> int | None:
        """The place of the option that the answer names, by its own words or as "the second one"."""
