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
        return dict(self.table.get("switch", {}))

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
        return self.holds("pronoun", self.plain(text))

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
        words = folded(text)
        ends_open = text.rstrip().endswith(("...", "…", ",", "-", "—", ":"))
        return bool(words) and (ends_open or words[-1] in self.language.words["never_last"])

    def asks_for_voice(self, text: str) -> bool | None:
        return True if self.only(text, "%talk_to_me%") else False if self.only(text, "%text_only%") else None


class Choices(Rules):
    def offer(self, question: str, options: Sequence[str]) -> str:
        return say("offer", question=question.strip("¿?: "), options=formats.listed(options, "or"))

    def picked(self, answer: str, options: Sequence[str]) -> int | None:
        language = self.language
        if language.basics.NEGATION.search(self.plain(answer)):
            return None
        words = [word for word in folded(answer) if word not in language.words["small"] | language.words["stand_ins"]]
        if len(words) == 1 and -1 <= (place := language.data["places"].get(words[0], -2)) < len(options):
            return int(place % len(options))
        number = language.quantities.read_number(" ".join(words))
        said = [f"{number:g}"] if number is not None else words
        scores = [
            sum(any(fuzz.ratio(word, one) >= ALIKE for one in folded(option)) for word in said) for option in options
        ]
        if max(scores) and scores.count(max(scores)) == 1:
            return scores.index(max(scores))
        return int(number) - 1 if number and number in range(1, len(options) + 1) else None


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
