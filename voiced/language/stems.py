"""Gives the forms of a word one stem, so that "egg" finds "eggs" and "watering" finds "water"."""

import threading
from collections.abc import Callable
from functools import cache, lru_cache

from voiced.language.language import current

_lock = threading.Lock()
"""A stemmer keeps its working state in itself."""


def stem(word: str) -> str:
    return _stemmer(current().data["stemmer"])(word)


@cache
def _stemmer(algorithm: str) -> Callable[[str], str]:
    import Stemmer

    stemmer = Stemmer.Stemmer(algorithm, 0)

    @lru_cache(20_000)
    def stem(word: str) -> str:
        with _lock:
            return str(stemmer.stemWord(word))

    return stem
