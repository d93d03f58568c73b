"""A request as words to match: without Whisper's case and punctuation, and with its politeness marked."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from itertools import pairwise

from voiced.language.language import Language, current

WORD = re.compile(r"(?:(?<!\w)[-.](?=\d))?\w+(?:(?:['’./:@]+|(?<=\d),(?=\d{3}))\w+)*|%")
QUOTED = re.compile(r'["“]([^"“”]*?)\.?["”]')


@cache
def _word(language: Language) -> re.Pattern[str]:
    """An elided word stands apart, as does the head of a compound, and a decimal comma joins."""
    pattern, elisions = WORD.pattern, language.data["elisions"]
    if language.grammar.table.get("decimal_mark") == ",":
        pattern = pattern.replace(r"\d{3}", r"\d")
    if heads := "|".join(sorted(language.words["compound_heads"])):
        pattern = rf"\b[^\W\d]{{2,}}?(?=(?i:{heads})\b)|{pattern}"
    return re.compile(rf"(?i:\b(?:{'|'.join(elisions)})['’])|{pattern}" if elisions else pattern)


def folded(text: str) -> list[str]:
    """Its words, normalised, and without hesitations."""
    return list(_folded(text, current()))


@lru_cache(2048)  # Every slot's reader is given the same few spans.
def _folded(text: str, language: Language) -> tuple[str, ...]:
    hesitations = language.words["hesitations"]
    return tuple(_fold(word, language) for word in _word(language).findall(text) if word.lower() not in hesitations)


@lru_cache(4096)
def _fold(word: str, language: Language) -> str:
    """Normalise a word. hassil drops a leading point and runs of marks, so its words would differ from ours."""
    word = (
        re.sub(r"[./:@']{2,}", "/", language.bare(word).lower().replace("’", "'").replace("_", "")).strip("/:@'") or "0"
    )
    return min(language.words["percent"]) if word == "%" else re.sub(r"^\.", "0.", word)


@dataclass(frozen=True)
class Wording:
    """A request's text, its normalised words, and where each word lies in the text."""

    text: str
    found: list[re.Match[str]]
    words: list[str]

    @classmethod
    def of(cls, text: str) -> "Wording":
        return _wording(text, current())

    def written(self, start: int, end: int) -> str:
        """These words as the user gave them, with any symbols that cling to their ends."""
        text = self.text[self._edges[start][0] : self._edges[end - 1][1]]
        return quoted[1] if (quoted := QUOTED.fullmatch(text)) else text

    @cached_property
    def _edges(self) -> list[tuple[int, int]]:
        """Where each word begins and ends, with the symbols that cling to it."""
        ends, starts = [0, *(word.end() for word in self.found)], [*(word.start() for word in self.found), None]
        gaps = [re.split(r"\s", self.text[end:start]) for end, start in zip(ends, starts, strict=True)]
        return [
            (word.start() - len(before[-1].lstrip("-,:¿¡")), word.end() + len(after[0].rstrip("-.,!?;:…")))
            for word, before, after in zip(self.found, gaps, gaps[1:], strict=False)
        ]

    def without(self, spans: Iterable[tuple[int, int]]) -> str:
        """The text with these runs of words taken out."""
        text = self.text
        for start, end in sorted(spans, reverse=True):
            text = f"{text[: self.found[start].start()].rstrip(', ')} {text[self.found[end - 1].end() :].lstrip(', ')}"
        return text.strip()

    @cached_property
    def core(self) -> str:
        """The text without its politeness."""
        return self.written(*self.cores[0]) if self.cores else ""

    @cached_property
    def pauses(self) -> set[int]:
        """The places of the words that follow a comma or a stop."""
        gaps = (self.text[one.end() : other.start()] for one, other in pairwise(self.found))
        return {place for place, gap in enumerate(gaps, 1) if re.search(r"[,;:.?!] ", gap)}

    @cached_property
    def cores(self) -> list[tuple[int, int]]:
        """The spans that may be the request without its politeness, the likeliest first."""
        starts, ends = [0], [len(self.words)]
        openings, closings = _politeness("openings", current()), _politeness("closings", current())
        while len(starts) < 6 and (opening := next(filter(lambda o: self._has_at(o, starts[0]), openings), None)):
            starts.insert(0, starts[0] + len(opening.split()))
        end, surely_padding = len(self.words), True
        while len(ends) < 4 and (closing := next(filter(lambda c: self._ends_with(c, end), closings), None)):
            end -= len(closing.split())
            # "Say thanks" keeps its last word, where "say hello, thanks" does not.
            surely_padding &= self.text[self.found[end - 1].end() :][:1] in (*",.!?",)
            ends.insert(0 if surely_padding else len(ends), end)
        return [(start, end) for start in starts for end in ends if start < end]

    def _has_at(self, phrase: str, start: int) -> bool:
        return " ".join(self.words[start : start + 6]).startswith(f"{phrase} ")

    def _ends_with(self, phrase: str, end: int) -> bool:
        return " ".join(self.words[:end]).endswith(f" {phrase}")


@lru_cache(32)
def _wording(text: str, language: Language) -> Wording:
    found = [word for word in _word(language).finditer(text) if word[0].lower() not in language.words["hesitations"]]
    return Wording(text, found, folded(text))


@cache
def _politeness(kind: str, language: Language) -> list[str]:
    return [" ".join(_folded(one, language)) or one for one in language.data["words"][kind]]
