"""Parakeet is told no language and names none, so its alphabet is limited, and its text is looked at afterwards."""

from collections.abc import Sequence

from voiced.language.detection import identifier
from voiced.weights.large import PARAKEET

SCRIPTS = {"bg": "CYRILLIC", "ru": "CYRILLIC", "uk": "CYRILLIC", "el": "GREEK"}
"""The rest are written in Latin letters."""
FOREIGN, CLEAR = 0.02, 0.7
"""Chances: of all the user's languages together; and of one among them. A word or two shows no language."""


def scripts(languages: Sequence[str]) -> set[str]:
    return {SCRIPTS.get(language, "LATIN") for language in languages}


class Languages:
    """The user's. Making it blocks."""

    def __init__(self, spoken: Sequence[str]) -> None:
        self._spoken, self._identifier = spoken, identifier(tuple(PARAKEET.languages))

    def of(self, text: str) -> str | None:
        """None if it is plainly in none of them. Empty if it could be in several."""
        chances = {code: chance for code, chance in self._identifier.rank(text) if code in self._spoken}
        if (total := sum(chances.values())) < FOREIGN:
            return None
        return next((code for code, chance in chances.items() if chance >= CLEAR * total), "")
