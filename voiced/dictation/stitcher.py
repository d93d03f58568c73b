"""Transcribes pieces of speech so that they read as one text.

Given a piece alone, a transcriber opens with a capital and closes with a full stop. So each is heard again after the
end of the one before, with the pause taken out. What the transcriber writes at that joint replaces the full stop.
"""

import asyncio
import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from rapidfuzz.distance import Levenshtein

from voiced.audio.vad import is_surely_speech
from voiced.backends import Transcriber, Transcript, Word
from voiced.common.samples import RATE, Samples, silence
from voiced.language import current

CONTEXT = int(2.5 * RATE)
MOST_WORDS = 16
"""More than anyone says in the context."""
ERROR_COST = 2.5
"""In letters that agree."""
MARKS = ".,?!;:…-—"


@dataclass(frozen=True)
class Heard:
    """The words of one piece."""

    text: str
    joint: str | None = None
    """The punctuation between the last piece and this, which may be none. None if it is not known."""
    language: str = ""
    words: Sequence[Word] = ()
    """With their times in the piece, if the transcriber gives those."""


class Stitcher:
    """Hears the pieces of one dictation, in order."""

    def __init__(self, transcriber: Transcriber) -> None:
        self._transcriber = transcriber
        self._audio, self._words = silence(0), list[str]()

    async def hear(self, piece: Samples) -> Heard | None:
        """None if it was only noise."""
        if not await asyncio.to_thread(is_surely_speech, piece):
            return None
        audio = np.concatenate([self._audio, piece])
        whole = Transcript.of(await self._transcriber.transcribe(audio))
        words, language = whole.text.split(), whole.language
        if not self._words:
            heard = Heard(" ".join(words), None, language, whole.words)
        elif 0 < (count := _repeated(self._words, words)) < len(words):
            last, before = words[count - 1], len(self._audio) / RATE
            timed = [
                Word(one.text, max(0, one.start - before), max(0, one.end - before)) for one in whole.words[count:]
            ]
            heard = Heard(" ".join(words[count:]), last[len(last.rstrip(MARKS)) :], language, timed)
        else:  # The transcriber has left out one part or the other.
            alone = Transcript.of(await self._transcriber.transcribe(piece))
            heard = Heard(alone.text, None, alone.language, alone.words)
        if current().turn_cues.is_empty(heard.text):
            return None
        self._audio, self._words = audio[-CONTEXT:], [*self._words, *heard.text.split()][-MOST_WORDS:]
        return heard


def _repeated(before: list[str], words: list[str]) -> int:
    """How many of the first words are the end of `before` again. 0 if they are not."""
    earlier = _letters(before)

    def agreement(count: int) -> float:
        opening = _letters(words[:count])
        # The context begins anywhere, even inside a word, so the two need not be of one length.
        lengths = range(max(1, len(opening) - 3), len(opening) + 4)
        return len(opening) - ERROR_COST * min(Levenshtein.distance(opening, earlier[-size:]) for size in lengths)

    return max(range(min(len(words), MOST_WORDS) + 1), key=lambda count: count and agreement(count))


def _letters(words: list[str]) -> str:
    return re.sub(r"[\W_]", "", "".join(words).casefold())
