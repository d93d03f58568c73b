"""A language's `grammar.toml`: regular expressions by name, in lower case. One that it lacks matches nothing."""

import re
from collections.abc import Mapping
from functools import cache
from typing import TYPE_CHECKING, Any

from voiced.errors import VoicedError

if TYPE_CHECKING:
    from voiced.language.language import Language

REFERENCE = re.compile(r"%([a-z_]+)%")


class Grammar:
    def __init__(self, table: Mapping[str, Any]) -> None:
        self.table, self.pattern = table, cache(self._compiled)

    def _compiled(self, template: str) -> re.Pattern[str]:
        """`%name%` stands for that entry, which may refer to others."""
        try:
            return re.compile(self._written_out(template), re.IGNORECASE)
        except (re.error, RecursionError) as error:
            raise VoicedError(f"grammar.toml has a mistake in {template[:80]}: {error}.") from None

    def _written_out(self, template: str) -> str:
        return REFERENCE.sub(lambda name: f"(?:{self._written_out(self.table.get(name[1]) or '(?!)')})", template)


class Rules:
    """One part of a language."""

    def __init__(self, language: "Language") -> None:
        self.language, self.table, self.pattern = language, language.grammar.table, language.grammar.pattern

    def plain(self, text: str) -> str:
        return " ".join(re.findall(r"[\w']+", text.lower().replace("’", "'")))

    def is_(self, name: str, words: str) -> bool:
        return bool(self.pattern(f"%{name}%").fullmatch(words))

    def opens(self, name: str, words: str) -> bool:
        return bool(self.pattern(rf"%{name}%(?:(?<=')|(?!\w))").match(words))

    def holds(self, name: str, words: str) -> bool:
        return bool(self.pattern(rf"(?<!\w)%{name}%(?:(?<=')|(?!\w))").search(words))

    def only(self, text: str, wanted: str, padding: str = "%padding%") -> bool:
        """Whether the text is made of `wanted` phrases and padding, with at least one of the first."""
        either = f"(?:(?:{wanted}|{padding}|%fillers%) )*"
        return len(words := self.plain(text)) < 80 and bool(
            self.pattern(f"{either}(?:{wanted}) {either}").fullmatch(f"{words} ")
        )

    def without_politeness(self, text: str) -> str:
        """Its plain words, from the first that is not padding."""
        words = self.plain(text)
        while polite := next(
            (one for one in self.language.data["words"]["openings"] if words.startswith(f"{one} ")), ""
        ):
            words = words[len(polite) + 1 :]
        return words
