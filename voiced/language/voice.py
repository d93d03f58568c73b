"""What a language must provide to take dictation and to be read aloud. Each protocol describes one of its modules."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Protocol


@dataclass(frozen=True)
class Mark:
    """Spoken punctuation, or a line break."""

    text: str


class Scratch:
    """Take back what was just said."""


class Dictation(Protocol):
    """What is not to be typed as it was said: commands, fillers and false starts."""

    def parts(self, text: str) -> Iterator[str | Mark | Scratch]:
        """The text's commands, and the words between them."""

    def fluent(self, text: str) -> str:
        """Without fillers and false starts."""

    def written(self, text: str) -> str:
        """With addresses and long numbers as they are written."""

    def goes_on(self, before: str, after: str) -> bool:
        """Whether the pause between them was inside something that takes no mark, such as a telephone number."""

    def is_common(self, word: str) -> bool:
        """Whether it has a capital only at the start of a sentence."""

    def before_the_end(self, text: str) -> str | None:
        """The text without a closing "stop dictation", or None if it has no such ending."""


class Speech(Protocol):
    def spelt_out(self, text: str) -> str:
        """With its money, numbers, dates, units and abbreviations in words, as a voice should say them."""
