"""Leans the decoder towards the user's own names, and keeps only the changes that spell one in full.

A bias alone would replace right words with half-spelt names.
"""

import re
from bisect import bisect_left
from collections.abc import Iterable
from difflib import SequenceMatcher

import numpy as np

from voiced.common.samples import Samples
from voiced.stt.parakeet.decoder import Decoder, Token, grouped

OPENING, GOING_ON = 4.0, 7.0
"""What is added to the score of a token that begins a name, and of one that carries on with it."""
SHORTEST, MOST_WORDS = 4, 4
SURE = 0.9
"""Words whose every token had this chance are left as they were heard."""


class Names:
    """As a bias for the decoder, it takes the text so far."""

    def __init__(self, decoder: Decoder, names: Iterable[str]) -> None:
        self._decoder = decoder
        spelt = (re.findall(r"[\w'’]+", name.casefold()) for name in names)
        self._names = sorted({" " + " ".join(words) for words in spelt if _is_a_name(words)})
        self._opening = np.zeros(decoder.blank, np.float32)
        for name in self._names:
            self._opening[self._spelling(name, shortest=2)] = OPENING

    def __call__(self, text: str) -> Samples:
        bias, text = self._opening.copy(), text.casefold()
        for space in [*re.finditer(" ", text)][-MOST_WORDS:]:
            begun = text[space.start() :]
            for name in self._names[bisect_left(self._names, begun) : bisect_left(self._names, f"{begun}\uffff")]:
                bias[self._spelling(name[len(begun) :])] = GOING_ON
        return bias

    def sure_opening(self, tokens: list[Token]) -> list[Token] | None:
        """The tokens that no name would change, up to the word before the first in doubt. None if that is all."""
        words = list(grouped(tokens))
        doubted = next((place for place, word in enumerate(words) if self._names and not _are_sure(word)), None)
        return None if doubted is None else [token for word in words[: max(0, doubted - 1)] for token in word]

    def mended(self, tokens: list[Token], with_bias: list[Token]) -> list[Token]:
        plain, leaning = list(grouped(tokens)), list(grouped(with_bias))
        spelt = [*map(_letters, leaning)]
        named = {place for span in self._spans(spelt) for place in span}
        mended = list[Token]()
        for _, start, end, first, last in SequenceMatcher(None, [*map(_letters, plain)], spelt, False).get_opcodes():
            old, new = (
                [token for word in words for token in word] for words in (plain[start:end], leaning[first:last])
            )
            mended += new if new and named.issuperset(range(first, last)) and not _are_sure(old) else old
        return mended

    def _spans(self, words: list[str]) -> list[range]:
        runs = (range(start, start + size) for start in range(len(words)) for size in range(1, MOST_WORDS + 1))
        names = {*self._names}
        return [run for run in runs if " " + " ".join(words[run.start : run.stop]) in names]

    def _spelling(self, letters: str, shortest: int = 1) -> list[int]:
        """The tokens that these letters begin with."""
        openings = (letters[:length] for length in range(shortest, len(letters) + 1))
        return [token for opening in openings for token in self._decoder.spelling.get(opening, ())]


def _is_a_name(words: list[str]) -> bool:
    return len("".join(words)) >= SHORTEST and len(words) <= MOST_WORDS


def _letters(word: list[Token]) -> str:
    return re.sub(r"[^\w'’]", "", "".join(token.text for token in word).casefold())


def _are_sure(tokens: list[Token]) -> bool:
    return all(token.chance >= SURE for token in tokens if token.is_sounded)
