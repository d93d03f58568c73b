"""How sure a model is of what it has written, from the chances that it gave its own words."""

import math
import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import partial
from itertools import accumulate
from statistics import geometric_mean

from voiced.language import current
from voiced.language.stems import WORD, keywords
from voiced.llm.embedded.writer import Piece

KEY_WORDS = 2
"""An answer's first names or numbers are what was asked for."""


def vouched_for(question: str, pieces: Sequence[Piece], length: int, bar: float, leeway: float) -> str:
    """The first `length` characters of an answer, less any closing aside that it is not sure of. Empty if it is unsure.

    Only words that the question lacks count, so an answer that repeats the question is worth nothing.
    """
    text = "".join(piece.text for piece in pieces)[:length]
    new = _new_words(question, [*map(partial(_fairly, question), pieces)], length)
    if not new or current().basics.plain(text).partition(" ")[0] in current().words["speaker"]:
        return ""
    for comma in re.finditer(", ", text):
        before, after = ([one for one in new if (one[0] < comma.start()) == side] for side in (True, False))
        if before[:1] and after and before[0][0] > 1 and _sureness(after, leeway) < bar <= _sureness(before, leeway):
            return f"{text[: comma.start()]}."
    return text.strip() if _sureness(new, leeway) >= bar else ""


def _fairly(question: str, piece: Piece) -> Piece:
    """An opening such as "The" or the question's own first word is another wording, and no other answer."""
    asked = [word.casefold() for word in keywords(question).values()]
    wordings = sum(
        chance
        for text, chance in piece.rivals
        if not keywords(text) or any(word.startswith(text.strip().casefold()) for word in asked)
    )
    return piece._replace(chance=piece.chance / max(1 - wordings, piece.chance, 1e-9))


def _new_words(question: str, pieces: Sequence[Piece], length: int) -> list[tuple[int, str, float]]:
    """Each with its place and its chance."""
    ends, asked = list(accumulate(len(piece.text) for piece in pieces)), keywords(question).keys()

    def chance(start: int, end: int) -> float:
        return math.prod(piece.chance for piece in pieces[bisect_right(ends, start) : bisect_left(ends, end) + 1])

    return [
        (word.start(), word[0], chance(*word.span()))
        for word in WORD.finditer("".join(piece.text for piece in pieces)[:length])
        if keywords(word[0]).keys() - asked
    ]


def _sureness(words: list[tuple[int, str, float]], leeway: float) -> float:
    """That of its weakest name or number. Prose has none, and many fair wordings, so there the mean is taken."""
    names = [chance for _, word, chance in words if word[0].isupper() or word[0].isdigit()]
    return min(names[:KEY_WORDS]) if names else leeway * geometric_mean(max(chance, 1e-9) for *_, chance in words)
