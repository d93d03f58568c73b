"""Quick tests of whether some words could match a template. hassil and the slots take far longer to say no."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache

from hassil.expression import Alternative, Expression, Group, ListReference, Permutation, TextChunk

VALUE = "#"


class Outline:
    """A template in which a slot stands for anything. It passes all that the template matches, and little else."""

    def __init__(self, template: Expression, slots: Iterable[str]) -> None:
        self._patterns = {slot: re.compile(_pattern(template, slot)) for slot in ("", *slots)}

    def fits(self, words: Sequence[str]) -> bool:
        return bool(self._patterns[""].fullmatch("".join(map(_letters, words))))

    def has_room(self, slot: str, words: Sequence[str], start: int, end: int) -> bool:
        """Whether the words from `start` to `end` could be that slot's value, going by those around them."""
        around = "".join(map(_letters, words[:start])), "".join(map(_letters, words[end:]))
        return bool(self._patterns[slot].fullmatch(VALUE.join(around)))


@lru_cache(4096)
def _letters(text: str) -> str:
    """Without spaces, marks or case, about which hassil is lenient."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text.upper().casefold())))


def _pattern(part: Expression, slot: str) -> str:
    if isinstance(part, TextChunk):
        return _letters(part.text)
    if not isinstance(part, Group):
        return rf"(?:{VALUE}|\w*)" if isinstance(part, ListReference) and part.list_name == slot else r"\w*"
    items = [_pattern(item, slot) for item in part.items]
    if isinstance(part, Permutation):
        return f"(?:{'|'.join(items)}){{{len(items)}}}"
    return f"(?:{'|'.join(items)})" if isinstance(part, Alternative) else "".join(items)
