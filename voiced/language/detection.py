"""Tells which of the user's languages a text is in."""

import asyncio
import re
from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

from voiced.common.text_files import files_in, words_in
from voiced.language.language import Language, candidates, load, speaking

if TYPE_CHECKING:
    from py3langid.langid import LanguageIdentifier

WORD = re.compile(r"[^\W\d]+")
SIGN = 3
"""How much likelier a language is for each word that its examples have, and for being the last one. Letters alone show
little in a few words."""


class Detector:
    """For a conversation. A request that shows no language, such as "OK", is in that of the last."""

    def __init__(self, spoken: Sequence[str]) -> None:
        self._spoken, self._last = candidates(spoken), load(spoken[0])

    async def of_request(self, text: str) -> Language:
        self._last = await self.of(text, self._last)
        return self._last

    async def of(self, text: str, usual: Language) -> Language:
        if not self._spoken[1:]:
            return self._last
        return await asyncio.to_thread(language_of, text, self._spoken, usual.code)


def language_of(text: str, spoken: Sequence[str], usual: str = "") -> Language:
    """Blocks the first time, if there are several. A text that shows none is in the `usual`, or else the first."""
    codes = candidates(spoken)
    ordered = [load(code) for code in dict.fromkeys([usual, *codes]) if code in codes]
    if not ordered[1:]:
        return ordered[0]
    text = text[:500]
    ordered = [language for language in ordered if _is_short_talk(text, language)] or ordered
    if _is_short_talk(text, ordered[0]) or not any(map(str.isalpha, text)):
        return ordered[0]
    odds, words = dict(identifier(codes).rank(text)), set(WORD.findall(text.lower()))

    def weighed(language: Language) -> float:
        signs = (
            len(words & _vocabulary(language)) + (language.code == usual) if language.has_a_folder else len(words) / 2
        )
        return float(odds.get(language.code, 0) * SIGN**signs)

    return max(ordered, key=weighed)


@cache
def _vocabulary(language: Language) -> frozenset[str]:
    """The words of its example requests."""
    files = files_in(language.folder / "examples", ".txt")
    return frozenset(word for file in files for word in WORD.findall(words_in(file).lower()))


def _is_short_talk(text: str, language: Language) -> bool:
    with speaking(language):
        return language.basics.is_yes(text) or language.basics.is_no(text) or language.turn_cues.is_stop(text)


@cache
def identifier(codes: tuple[str, ...]) -> "LanguageIdentifier":
    """It gives the chance of each of those that it knows."""
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    whole = LanguageIdentifier.from_model_file(MODEL_FILE)
    whole.set_languages([code for code in codes if code in whole.nb_classes])
    # A new one, as the first keeps the tables of all its languages.
    tables = whole.nb_ptc, whole.nb_pc, whole.nb_classes, whole.tk_nextmove, whole.tk_output
    return LanguageIdentifier(*tables, norm_probs=True, tk_row=whole.tk_row)
