"""Gives the forms of a word one stem, so that "egg" finds "eggs" and "watering" finds "water"."""

import re
import threading
from collections.abc import Callable
from functools import cache, lru_cache

from voiced.language.language import current

WORD = re.compile(r"\w+(?:['’]\w+)*")

_lock = threading.Lock()
"""A stemmer keeps its working state in itself."""


def stem(word: str) -> str:
    return _stemmer(current().data["stemmer"])(word)


def apart(text: str) -> str:
    """With a space after each elided word, as in "l'eau", and before the head of a compound."""
    if heads := "|".join(sorted(current().words["compound_heads"])):
        text = re.sub(rf"(?i)\b([^\W\d]{{2,}}?)(?=(?:{heads})\b)", r"\1 ", text)
    elisions = current().data["elisions"]
    return re.sub(rf"(?i)\b({'|'.join(elisions)})['’]", r"\1 ", text) if elisions else text


def words(text: str) -> list[str]:
    """In lower case. An elided word, such as the "l'" of "l'eau", is one of its own."""
    elided = "".join(rf"\b{word}'|" for word in current().data["elisions"])
    return re.findall(rf"{elided}\w+(?:['-]\w+)*", text.lower().replace("’", "'"))


def keywords(text: str) -> dict[str, str]:
    """The words that say what a text is about, in order, each by its stem."""
    language = current()
    stem, small, questioning = (
        _stemmer(language.data["stemmer"]),
        language.words["small"],
        language.words["questioning"],
    )
    found = ((language.bare(word).lower(), word) for word in WORD.findall(apart(text.replace("’", "'"))))
    return {stem(folded): word for folded, word in found if folded not in small and folded not in questioning}


@cache
def _stemmer(algorithm: str) -> Callable[[str], str]:
    import Stemmer

    if not algorithm:
        return str

    stemmer = Stemmer.Stemmer(algorithm, 0)

    @lru_cache(20_000)
    def stem(word: str) -> str:
        with _lock:
            return str(stemmer.stemWord(word))

    return stem
