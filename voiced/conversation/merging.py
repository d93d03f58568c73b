"""Joins text that was typed during or just after an utterance to what was said."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

POINTER = re.compile(r"\b(this|that|here)\b", re.IGNORECASE)


@dataclass
class Note:
    text: str
    ticket: int
    take: int = 0
    """The stretch of speech that was under way, or just over, when this was typed."""
    after_words: int | None = None
    """How many words had been said by the end of that stretch."""


def merge(said: str, notes: Sequence[Note], strategy: str) -> str:
    if strategy == "temporal":
        words = said.split()
        for note in reversed(notes):
            words.insert(len(said.split()) if note.after_words is None else note.after_words, note.text)
        return " ".join(words)
    typed = [note.text for note in notes]
    if strategy == "contextual":
        said = POINTER.sub(lambda pointer: typed.pop(0) if typed else pointer[0], said)
    return " ".join([said, *typed]).strip()
