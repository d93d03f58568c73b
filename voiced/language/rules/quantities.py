"""Numbers and durations. Number words become digits first, so that a grammar's patterns need only those."""

import re
from functools import lru_cache
from itertools import groupby
from typing import TYPE_CHECKING

from text_to_num import alpha2digit

from voiced.language.quantities import Length
from voiced.language.rules.grammar import Rules
from voiced.language.wording import folded

if TYPE_CHECKING:
    from voiced.language.language import Language

UNITS = {"weeks": 604_800, "days": 86_400, "hours": 3600, "minutes": 60, "seconds": 1}
NUMBER = r"\d{1,15}(?:\.\d+)?"
LONGEST = 30
"""Words."""


class Quantities(Rules):
    def __init__(self, language: "Language") -> None:
        super().__init__(language)
        self.in_digits = lru_cache(4096)(self._in_digits)  # Every slot of every sentence asks about the same words.

    def read_number(self, text: str) -> float | None:
        found = self.pattern(rf"(-|%minus% )?({NUMBER})(?: (100+))?").fullmatch(self.in_digits(text))
        return _tidy(round(float(found[2]) * int(found[3] or 1), 9) * (-1 if found[1] else 1)) if found else None

    def read_ordinal(self, text: str) -> int | None:
        return int(found[1]) if (found := re.fullmatch(r"(\d{1,15})º", self.in_digits(text))) else None

    def read_duration(self, text: str) -> float | None:
        return length.seconds if (length := self.length_in(self.in_digits(text))) else None

    def length_in(self, digits: str) -> Length | None:
        """A last number with no unit is a share of the unit before it, or else a count of the next smaller."""
        rest, total, last = self._rewritten("duration_rewrites", digits), 0.0, 0
        for name, unit in UNITS.items():
            if found := self.pattern(rf"(?:%and% )?({NUMBER}) ?%{name}%(?: |$|(?=\d))").match(rest):
                rest, total, last = rest[found.end() :], total + float(found[1]) * unit, unit
        if more := last and self.pattern(rf"(?:%and% )?({NUMBER})").fullmatch(rest):
            if (count := float(more[1])) >= 1 and (last not in (60, 3600) or count >= 60):
                return None
            counted = last if count < 1 else last / 60
            return Length(_tidy(total + count * counted), counted)
        return Length(_tidy(total), last) if total and not rest else None

    def _in_digits(self, text: str) -> str:
        """Its folded words. A decimal gets a point, and an ordinal such as "3rd" ends in "º"."""
        if len(words := folded(text)) > LONGEST:
            return ""
        words = self._rewritten("number_rewrites", " ".join(words)).split()
        kept = self.pattern(r"%not_numbers%|%seconds%|.*\d.*")
        runs = ((is_kept, " ".join(run)) for is_kept, run in groupby(words, lambda word: bool(kept.fullmatch(word))))
        spelt = " ".join(run if is_kept else self._converted(run) for is_kept, run in runs)
        spelt = self.pattern(r"(?<=\d)%ordinal_ending%(?!\S)").sub("º", spelt)
        if self.table.get("decimal_mark") == ",":
            spelt = re.sub(r"(?<![\d.])[1-9]\d{0,2}(\.\d{3})+(?![\d.])", lambda big: big[0].replace(".", ""), spelt)
            return re.sub(r"(?<=\d),(?=\d)", ".", spelt)
        return re.sub(r"(?<=\d),(?=\d{3})", "", spelt)

    def _converted(self, words: str) -> str:
        return str(alpha2digit(words, self.language.code, threshold=0)) if self.table.get("text2num") else words

    def _rewritten(self, name: str, words: str) -> str:
        for said, meant in self.table.get(name, ()):
            words = self.pattern(rf"(?<!\S)(?:{said})(?!\S)").sub(meant, words)
        return " ".join(words.split())


def _tidy(value: float) -> float:
    return value if value % 1 else int(value)
