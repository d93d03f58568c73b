"""Parakeet is told no language and names none, so its alphabet is limited, and its text is looked at afterwards."""

from collections.abc import Sequence

from voiced.language.detection import identifier, language_of
from voiced.weights.large import PARAKEET

SCRIPTS = {"bg": "CYRILLIC", "ru": "CYRILLIC", "uk": "CYRILLIC", "el": "GREEK"}
"""The rest are written in Latin letters."""
FOREIGN = 0.02
"""The least chance of all the user's languages together."""


def scripts(languages: Sequence[str]) -> set[str]:
    return {SCRIPTS.get(language, "LATIN") for language in languages}


class Languages:
    """The user's. Making it blocks."""

    def __init__(self, spoken: Sequence[str]) -> None:
        self._spoken, self._identifier = spoken, identifier(tuple(PARAKEET.languages))
        language_of("warm", spoken)

    def of(self, text: str) -> str | None:
        """None if it is plainly in none of them."""
        if sum(chance for code, chance in self._identifier.rank(text) if code in self._spoken) < FOREIGN:
            return None
        return language_of(text, self._spoken).code if self._spoken[1:] else self._spoken[0]
