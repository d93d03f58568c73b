"""The shapes that a spoken request takes: its mood, corrections, follow-ups, and what free text must not hold."""

import re
from functools import cache, cached_property
from typing import TYPE_CHECKING

from voiced.language.rules.grammar import Rules
from voiced.language.stems import keywords
from voiced.language.understanding import Mood
from voiced.language.wording import folded

if TYPE_CHECKING:
    from voiced.language.language import Language

LEAD, TAIL = r"[¿¡]?(?:%lead%\b[,.]?\s+)*", r"(?:,?\s+%tail%)*\W*"
PATTERNS = {
    "HESITATION": r"\b%fillers%\b",
    "VOCATIVE": "(?!)",  # Where nouns have capitals, a name cannot be told from one.
    "CORRECTION": r"(?:[,.;…—-]+\s*%correction%|\s%plain_correction%)\b(?:[,.\s]+%correction%\b)*[,.…\s]*(?=\w)",
    "SET_OFF": r"\b%correction%[,.]",
    "BREAK": r"(?:\.\.\.|…|—)\s*(?=\w)",
    "WITHDRAWN": r"[,.;…—-][,\s]*(?:%lead%\b[,.\s]*)*%withdrawal%\W*$",
    "JOINT": r"(?:[,.;?!]?\s+%joint%\b,?|(?<=[^\W\d]{2})[.;?!])\s+",
    "AMENDMENT": rf"(?:{LEAD}%make_it%,?|(?P<cue>(?:%cue%\b[,.]?\s*)+)|(?=.*\b%instead%\W*$))\s*(?P<words>\w.*?){TAIL}",
    "INSTEAD": r"\b%instead%\W*$",
    "MAKE_IT": r"\b%make_it%\b",
    "CHANGE_IT": rf"{LEAD}%make_it% ",
    "ANOTHER": rf"¿?(?:%another%(?:(?<=')|,?\s+)¿?|(?=.*\b%too%\W*$))(?P<words>\w.*?){TAIL}",
    "TAKE_BACK": rf"{LEAD}%take_back%{TAIL}",
    "PRONOUN": r"\b%pronoun%\b(?!['’])",
    "PREPOSITION": r"^%preposition% ",
    "NUMBER": r"-?\d+(?:[.,]\d+)*",
}


class Moods(Rules):
    def mood(self, text: str) -> Mood:
        moods = [of_it for _, of_it in self.clauses(text)]
        return next((one for one in ("order", "question", "remark") if one in moods), "order")

    def asks_to_know(self, text: str) -> bool:
        return self.mood(text) == "question" or self.opens("tell_me", self.without_politeness(text))

    def asks_whether(self, text: str) -> bool:
        return self.mood(text) == "question" and not self.holds("question_word", self.plain(text))

    def clauses(self, text: str) -> list[tuple[str, Mood | None]]:
        parts = [part.strip() for part in self.language.requests.JOINT.split(text) if self.plain(part)]
        return [(part, self._of_clause(part)) for part in parts]

    def opens_with_a_verb(self, words: list[str]) -> bool:
        return self.opens("order", " ".join(words))

    def topic(self, remark: str) -> str:
        return ""

    def _of_clause(self, clause: str) -> Mood | None:
        words, bare = self.plain(clause), self.without_politeness(clause)
        if self.opens("wish", words) or self.opens("wish", bare) or self.opens("order", bare):
            return "order"
        if self.opens("question_word", bare) or self.opens("question", bare) or clause.endswith("?"):
            return "question"
        return "remark" if self.opens("remark", bare) else None


class Requests(Rules):
    def __getattr__(self, name: str) -> re.Pattern[str]:
        if name not in PATTERNS:
            raise AttributeError(name)
        return self.pattern(PATTERNS[name])

    @cached_property
    def ACTION_VERBS(self) -> frozenset[str]:
        return frozenset(re.findall(r"(?<![^|])\w+(?![^|])", self.table.get("order", "")))

    def swap(self, text: str) -> tuple[str, str] | None:
        patterns = (self.pattern(f"{LEAD}{one}{TAIL}") for one in self.table.get("swaps", ()))
        found = next(filter(None, (pattern.fullmatch(text) for pattern in patterns)), None)
        return (found["old"], found["new"]) if found else None

    def tidied(self, text: str) -> str:
        return " ".join(self.pattern(r"(?:^|,?\s+)%fillers%\b[,.…]*(?=\s|$)").sub(" ", text).split())

    def without_lead(self, text: str) -> str:
        return self.pattern(f"^{LEAD}").sub("", text)

    def is_only_a_lead(self, clause: str) -> bool:
        return not self.without_lead(f"{clause} ")

    def first_word(self, text: str) -> str:
        return next(iter(folded(self.without_politeness(text))), "")

    def opening(self, text: str) -> str:
        return self.first_word(text)

    def with_kind(self, text: str, kind: str) -> str | None:
        return None

    def with_time(self, text: str, day: str, clock: str) -> tuple[str, str] | None:
        for name, words in (("that_day", day), ("same_time", clock)):
            if words and (found := self.pattern(rf"\b%{name}%\b").search(text)):
                return text[: found.start()] + words + text[found.end() :], words
        return None

    def with_person(self, question: str, request: str, reply: str) -> str:
        return question

    def with_content(self, request: str, clause: str) -> str:
        return f"{request} {clause}"

    def gives_a_reason(self, rest: str) -> bool:
        return self.opens("so", self.plain(rest))

    def is_question(self, text: str) -> bool:
        return self.language.moods.mood(text) == "question"

    def is_order(self, text: str) -> bool:
        words = self.without_politeness(text)
        return self.opens("order", words) and not self.opens("tell_me", words) and not self.holds("writing", words)

    def is_refusal(self, text: str) -> bool:
        return self.opens("refusal", self.without_politeness(text))

    def is_remark(self, text: str) -> bool:
        return self.opens("opinion", self.without_politeness(text)) and not self.JOINT.search(text)

    def is_a_plan(self, text: str) -> bool:
        return self.opens("plan", self.plain(text))

    def is_personal(self, text: str) -> bool:
        words = self.plain(text)
        return (
            self.language.moods.asks_to_know(text) and self.holds("personal", words) and not self.holds("advice", words)
        )

    def is_sum(self, text: str) -> bool:
        has_a_number = any(self.language.quantities.read_number(word) not in (None, 1) for word in folded(text))
        return has_a_number and (self.holds("sum", self.plain(text)) or bool(re.search(r"\d\s*[-+*/×÷^%]", text)))

    def adds_another(self, joint: str) -> bool:
        return self.holds("and", self.plain(joint))

    def could_be_a_value(self, words: str) -> bool:
        plain = self.plain(words)
        is_a_clause = any(
            self.opens(kind, plain) for kind in ("question_word", "question", "remark", "order", "manners")
        )
        return len(words.split()) <= 6 and not (is_a_clause or self.holds("negation", plain))

    def could_be_items(self, words: str) -> bool:
        return all(len(keywords(item)) <= 2 for item in self.pattern(r",| %and% ").split(words))

    def runs_on(self, cue: str, words: str) -> bool:
        return self.opens("idiom", self.plain(f"{cue} {words}"))


class Templates(Rules):
    def __init__(self, language: "Language") -> None:
        super().__init__(language)
        self.JOINT, self._spellings = self.pattern(r"\b%joint% "), cache(self._spelt)

    def forgiving(self, template: str) -> str:
        return re.sub(
            r"\{[^}]*\}|[^\s\[\](){}|;<>]+", lambda word: self._spellings(word[0]), template.replace("%", " %")
        )

    def swallows_too_much(self, words: list[str], start: int, end: int, written: str, asked: bool, whole: bool) -> bool:
        held = " ".join(words[start:end])
        if start > 0 and end == len(words) and self.is_("dictates", words[start - 1]):
            return False
        if self.is_("pronoun", held) or (start == 0 and self.opens("question_word", held)):
            return True
        padded = end == len(words) and held.endswith(tuple(f" {one}" for one in self.language.words["closings"]))
        return (
            padded
            or self.holds("negation", held)
            or bool(self.pattern(r"[^\W\d]{3}[.!?:] |, %correction%\b").search(written))
        )

    def is_dictated(self, before: str) -> bool:
        return any(self.is_("dictates", word) for word in folded(before)[-1:])

    def is_the_verb(self, value: str, request: str) -> bool:
        return request.startswith(value.strip()) and self.opens("order", value.strip()) and len(value.split()) < 4

    def opens_with_a_name(self, words: list[str]) -> bool:
        return False

    def _spelt(self, word: str) -> str:
        """An elided word, as "l'" is, stands apart from the next."""
        return word if word.startswith("{") else " ".join(folded(word)) + " " * word.endswith(("'", "’"))
