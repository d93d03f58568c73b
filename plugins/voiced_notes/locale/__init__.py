"""The words of this skill, in a folder for each language."""

from typing import NamedTuple, Protocol

from voiced import Locale


class Statement(NamedTuple):
    """A fact in two parts, as "Mia's birthday" and "on the 9th of March"."""

    subject: str
    value: str
    is_a_place: bool
    is_one_of_many: bool
    """As in "I have a meeting on Monday", or "my sister is Ann"."""
    is_news: bool
    """It says that something has changed."""


class Rules(Protocol):
    def statement(self, fact: str) -> Statement | None: ...

    def standing_alone(self, fact: str) -> str:
        """As a sentence of its own, for a language in which what follows "remember that" is not one."""

    def names_in(self, question: str) -> list[str]:
        """Its words that name someone or somewhere."""

    def owners(self, text: str) -> dict[str, str]:
        """For each word, the stem of the one that says whose it is, or any fixed word for the user."""


locale = Locale[Rules](__name__)
say = locale.say
