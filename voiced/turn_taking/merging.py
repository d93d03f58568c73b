"""Joins text that was typed during or just after an utterance to what was said."""

from collections.abc import Sequence
from dataclasses import dataclass

from voiced.language import current


@dataclass
class TypedText:
    """A typed text, and where it falls among the spoken words."""

    text: str
    ticket: int
    take: int = 0
    """The stretch of speech that was under way, or just over, when this was typed."""
    after_words: int | None = None
    """How many words had been said by the end of that stretch."""
    language: str = ""


def merge(said: str, typed_texts: Sequence[TypedText], strategy: str) -> str:
    if strategy == "temporal":
        words = said.split()
        for typed in reversed(typed_texts):
            words.insert(len(said.split()) if typed.after_words is None else typed.after_words, typed.text)
        return " ".join(words)
    pointers = current().turn_cues.pointers(said) if strategy == "contextual" else []
    placed, left_over = typed_texts[: len(pointers)], typed_texts[len(pointers) :]
    for index, typed in reversed(list(enumerate(placed))):
        # The last that had been said by the time it was typed, short of those that earlier texts need.
        spoken = sum(len(said[: one.end()].split()) <= (typed.after_words or len(said)) for one in pointers)
        pointer, pointers = pointers[chosen := max(index, spoken - 1)], pointers[:chosen]
        said = said[: pointer.start()] + typed.text + said[pointer.end() :]
    return " ".join([said, *(typed.text for typed in left_over)]).strip()
