"""The web skill's words, in a folder for each language."""

from typing import Protocol

from voiced import Locale


class Rules(Protocol):
    """What a forecast's days need beyond `parse.when`, in lower case, and the grammar of a question."""

    def days_ahead(self, text: str) -> float | None:
        """How many days "the next five days" or "the week ahead" has, with today as the first. "Now" has one."""

    def plainer(self, text: str) -> str:
        """Without what `parse.when` would not read, as in "sometime over the weekend"."""

    def subject_of(self, question: str) -> str | None:
        """What "who is X?", "tell me about X" or a bare "X" asks about as a whole."""

    def with_subject(self, question: str, subject: str) -> str | None:
        """With the subject in place of "she" or "it". None if it has no such word, or names something itself."""

    def asks_for_more(self, text: str) -> bool: ...

    def without_possessive(self, word: str) -> str: ...

    def without_article(self, words: str) -> str: ...


locale = Locale[Rules](__name__)
say = locale.say
