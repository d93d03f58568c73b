"""A language's `grammar.toml`: regular expressions by name, in lower case. One that it lacks matches nothing."""

import re
import unicodedata
from collections.abc import Mapping
from functools import cache, cached_property
from itertools import combinations
from typing import TYPE_CHECKING, Any

from voiced.errors import VoicedError

if TYPE_CHECKING:
    from voiced.language.language import Language

REFERENCE = re.compile(r"%([a-z_]+)%")
ACCENTED = re.compile(r"(\\.|\[(?:\\.|[^\]])+\])|[À-ž]")
"""A letter that may have an accent. Its group passes over escapes and classes, so `[é]` insists on one."""


class Grammar:
    def __init__(self, table: Mapping[str, Any]) -> None:
        self.table, self.pattern = table, cache(self._compiled)

    def _compiled(self, template: str) -> re.Pattern[str]:
        """`%name%` stands for that entry, which may refer to others."""
        try:
            pattern = self._written_out(template)
            if self.table.get("optional_accents"):
                pattern = ACCENTED.sub(
                    lambda one: one[1] or f"[{one[0]}{unicodedata.normalize('NFD', one[0])[0]}]", pattern
                )
            return re.compile(pattern, re.IGNORECASE)
        except (re.error, RecursionError, TypeError) as error:
            raise VoicedError(f"grammar.toml has a mistake in {template[:80]}: {error}.") from None

    def _written_out(self, template: str) -> str:
        return REFERENCE.sub(lambda name: f"(?:{self._written_out(self.table.get(name[1]) or '(?!)')})", template)


class Rules:
    """One part of a language."""

    def __init__(self, language: "Language") -> None:
        self.language, self.table, self.pattern = language, language.grammar.table, language.grammar.pattern

    def plain(self, text: str) -> str:
        return self.language.bare(" ".join(re.findall(r"[\w']+", text.lower().replace("’", "'"))))

    def is_(self, name: str, words: str) -> bool:
        return bool(self.pattern(f"%{name}%").fullmatch(words))

    def opens(self, name: str, words: str) -> bool:
        return bool(self.pattern(rf"%{name}%(?:(?<=')|(?!\w))").match(words))

    def holds(self, name: str, words: str) -> bool:
        return bool(self.pattern(rf"(?<!\w)%{name}%(?:(?<=')|(?!\w))").search(words))

    def only(self, text: str, wanted: str, padding: str = "%padding%") -> bool:
        """Whether the text is made of `wanted` phrases and padding, with at least one of the first."""
        if len(plain := self.plain(text)) >= 80:
            return False
        # One pattern for the whole would backtrack without end on a word that is of both kinds, said many times.
        words, is_wanted, is_padding = plain.split(), self.pattern(wanted), self.pattern(f"{padding}|%fillers%")
        reached = {0: False}
        for start, end in combinations(range(len(words) + 1), 2):
            if start in reached:
                found = bool(is_wanted.fullmatch(phrase := " ".join(words[start:end])))
                if found or is_padding.fullmatch(phrase):
                    reached[end] = found or reached[start] or reached.get(end, False)
        return reached.get(len(words), False)

    def without_politeness(self, text: str) -> str:
        """Its plain words, from the first that is not padding."""
        words = self.plain(text)
        while polite := next(filter(words.startswith, self._openings), ""):
            words = words[len(polite) :]
        return words

    @cached_property
    def _openings(self) -> list[str]:
        return sorted((f"{self.plain(one)} " for one in self.language.words["openings"]), key=len, reverse=True)
