"""Joins text that was typed during or just after an utterance to what was said."""

from collections.abc import Sequence
from dataclasses import dataclass

from voiced.english.turn_cues import POINTER


@dataclass
class TypedText:
    text: str
    ticket: int
    take: int = 0
    """The stretch of speech that was under way, or just over, when this was typed."""
    after_words: int | None = None
    """How many words had been said by the end of that stretch."""


def merge(said: str, notes: Sequence[TypedText], strategy: str) -> str:
    if strategy == "temporal":
        words = said.split()
        for note in reversed(notes):
            words.insert(len(said.split()) if note.after_words is None else note.after_words, note.text)
        return " ".join(words)
    pointers = list(POINTER.finditer(said)) if strategy == "contextual" else []
    placed, left_over = notes[: len(pointers)], notes[len(pointers) :]
    for index, note in reversed(list(enumerate(placed))):
        # The last that had been said by the time it was typed, short of those that earlier notes need.
        spoken = sum(len(said[: one.end()].split()) <= (note.after_words or len(said)) for one in pointers)
        pointer, pointers = pointers[chosen := max(index, spoken - 1)], pointers[:chosen]
        said = said[: pointer.start()] + note.text + said[pointer.end() :]
    return " ".join([said, *(note.text for note in left_over)]).strip()
