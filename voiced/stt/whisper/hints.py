"""Which of the user's names Whisper may have misheard.

A prompt holds only a few words, and there may be hundreds of names. So Whisper is first left to itself, and reads
the sound again only if it wrote something close to one of them.
"""

import re
from collections.abc import Sequence

from rapidfuzz import fuzz, process

from voiced.stt.whisper.engine import Hypothesis

CLOSE = 75
"""Likeness, out of 100."""
SHORTEST, MOST_WORDS, MOST_HINTS = 5, 3, 4


def near_misses(heard: Hypothesis, names: Sequence[str]) -> list[str]:
    """The closest come last, where a prompt counts most."""
    words = re.findall(r"\w+", heard.text.casefold())
    runs = ["".join(words[first : first + size]) for first in range(len(words)) for size in range(1, MOST_WORDS + 1)]
    likeness = {}
    for name in names:
        letters = "".join(re.findall(r"\w+", name.casefold()))
        match = process.extractOne(letters, runs, scorer=fuzz.ratio, score_cutoff=CLOSE)
        if match and match[1] < 100 and len(letters) >= SHORTEST and _is_rare(name, heard):
            likeness[name] = match[1]
    return sorted(likeness, key=likeness.__getitem__)[-MOST_HINTS:]


def prompt(hints: Sequence[str], said_before: str = "") -> str:
    return f"{', '.join(hints)}.{said_before}" if hints else said_before


def last_words(text: str) -> str:
    """Enough to carry a sentence on, and few enough to leave the prompt room for hints."""
    return "".join(re.findall(r"\s*\S+", text)[-8:])


def only_mends(first: Hypothesis, second: Hypothesis) -> bool:
    """A prompt now and then makes Whisper drop or repeat words."""
    return fuzz.ratio(first.text.casefold(), second.text.casefold()) >= CLOSE


def _is_rare(name: str, heard: Hypothesis) -> bool:
    """Whisper needs no help with a word that it has a token for, and a hint would turn "house" into "Mouse"."""
    return any(len(heard.tokenizer.encode(f" {word}")) > 1 for word in name.lower().split())
