"""Short talk: yes and no, whose turn it is, a choice among a few things, and values in words."""

import re
from collections.abc import Mapping, Sequence

import pydantic_core
from rapidfuzz import fuzz

from voiced.language import formats
from voiced.language.messages import say
from voiced.language.rules.grammar import Rules
from voiced.language.wording import folded

ALIKE = 85


class Basics(Rules):
    @property
    def NEGATION(self) -> re.Pattern[str]:
        return self.pattern(r"(?<!\w)(%negation%)(?:(?<=')|(?!\w))")

    @property
    def SWITCH(self) -> Mapping[str, bool]:
        return {self.language.bare(word): value for word, value in self.table.get("switch", {}).items()}

    def is_yes(self, text: str) -> bool:
        return (
            self.only(text, "%yes%", "%manners%")
            and not re.search(r"\?|\.\.\.|…", text)
            and not self.holds("fillers", text)
        )

    def is_no(self, text: str) -> bool:
        return self.only(text, "%no%", "%manners%")


class TurnCues(Rules):
    def is_empty(self, text: str) -> bool:
        return not self.plain(text) or self.only(text, "%fillers%", "%fillers%")

    def is_stop(self, text: str) -> bool:
        return self.only(text, "%stop%|%cancel%")

    def is_cancel(self, text: str) -> bool:
        return self.only(text, "%cancel%")

    def points_back(self, text: str) -> bool:
        return self.holds("pronoun", self.plain(self.language.requests.tidied(text)))

    def pointers(self, text: str) -> list[re.Match[str]]:
        return list(self.pattern(r"\b%pointer%\b").finditer(text))

    def is_dismissal(self, text: str) -> bool:
        return self.only(self.without_politeness(text), "%stop%|%cancel%|%dismissal%")

    def is_snooze(self, text: str) -> bool:
        return self.only(self.without_politeness(text), "%snooze%")

    def is_backchannel(self, text: str) -> bool:
        return self.only(text, "%agreement%|%fillers%", "%fillers%")

    def is_objection(self, text: str) -> bool:
        return self.holds("objection", self.plain(text))

    def is_unfinished(self, text: str) -> bool:
        """The last word keeps its accent, which tells "él" from "el". A lone capital is a name, as in "plan A"."""
        if not (words := re.findall(r"\w+", text)):
            return False
        if text.rstrip().endswith(("...", "…", ",", "-", "—", ":")) or self.is_("unfinished", self.plain(text)):
            return True
        is_a_letter = len(words) > 1 and len(words[-1]) == 1 and words[-1].isupper()
        may_end = is_a_letter or self.is_("finished", self.plain(text))
        return words[-1].lower() in self.language.words["never_last"] and not may_end

    def asks_for_voice(self, text: str) -> bool | None:
        return True if self.only(text, "%talk_to_me%") else False if self.only(text, "%text_only%") else None


class Choices(Rules):
    def offer(self, question: str, options: Sequence[str]) -> str:
        """Of several sentences, only the last is the question."""
        before, _, asked = question.rpartition(". ")
        opening, _, asked = asked.rpartition("¿")
        offer = say("offer", question=asked.strip("?: \u00a0\u202f"), options=formats.listed(options, "or"))
        return f"{before and f'{before}. '}{opening}{offer}"

    def picked(self, answer: str, options: Sequence[str]) -> int | None:
        language = self.language
        if language.basics.NEGATION.search(self.plain(answer)):
            return None
        padding = language.words["small"] | language.words["stand_ins"]
        words = [word for word in folded(self.pattern(r"\b%manners%\b").sub("", answer)) if word not in padding]
        if len(words) == 1 and -1 <= (place := language.data["places"].get(words[0], -2)) < len(options):
            return int(place % len(options))
        number = language.quantities.read_number(" ".join(words))
        said = [*map(self._in_figures, words)] if number is None else [f"{number:g}"]
        held = [[*folded(option), *re.findall(r"\d+", option)] for option in options]  # "7:30" holds 7.
        scores = [sum(any(fuzz.ratio(word, one) >= ALIKE for one in option) for word in said) for option in held]
        if max(scores) and scores.count(max(scores)) == 1:
            return scores.index(max(scores))
        return int(number) - 1 if number and number in range(1, len(options) + 1) else None

    def _in_figures(self, word: str) -> str:
        number = self.language.quantities.read_number(word)
        return word if number is None else f"{number:g}"


class Sayable(Rules):
    def sayable(self, value: object) -> str:
        match value := pydantic_core.to_jsonable_python(value, fallback=str):
            case dict() if value:
                return ", ".join(f"{self.as_words(name)}: {self.sayable(inner)}" for name, inner in value.items())
            case list() if value:
                return ", ".join(map(self.sayable, value))
            case bool():
                return say("answer", agrees=value)
            case float():
                return (
                    str(int(value)) if value % 1 == 0 else str(value).replace(".", self.table.get("decimal_mark", "."))
                )
            case None | dict() | list():
                return say("no-value")
        return str(value)

    def as_words(self, name: str) -> str:
        return name.replace("_", " ").replace("-", " ")
