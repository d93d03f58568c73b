"""The shapes that a spoken request takes: its mood, corrections, follow-ups, and what free text must not hold."""

import re
from functools import cache, cached_property
from typing import TYPE_CHECKING

from voiced.language.rules.grammar import Rules
from voiced.language.stems import keywords
from voiced.language.understanding import Mood
from voiced.language.when import read as read_time
from voiced.language.wording import folded

if TYPE_CHECKING:
    from voiced.language.language import Language

LEAD, TAIL = r"[¿¡]?(?:%lead%\b[,.]?\s+)*", r"(?:,?\s+%tail%)*\W*"
PATTERNS = {
    "HESITATION": r"\b%fillers%\b",
    "VOCATIVE": r"^%vocative%, (?=\w+\W+\w)",
    "CORRECTION": r"(?:[,.;…—-]+\s*%correction%|\s%plain_correction%)\b(?:[,.\s]+%correction%\b)*[,.…\s]*(?=\w)",
    "SET_OFF": r"\b%correction%[,.]",
    "BREAK": r"(?:\.\.\.|…|—)\s*(?=\w)",
    "WITHDRAWN": r"[,.;…—-][,\s]*(?:%lead%\b[,.\s]*)*%withdrawal%\W*$",
    "JOINT": r"(?:[,.;?!]?\s+%joint%\b,?|(?<=[^\W\d]{2})(?:\s?[;?!]|\.)|(?<=\w)%joining_comma%)\s+",
    "THEN": r"\b%then%\b",
    "AMENDMENT": rf"(?:{LEAD}%make_it%,?|(?P<cue>(?:%cue%\b[,.]?\s*)+)|(?=.*\b%instead%\W*$))\s*(?P<words>\w.*?){TAIL}",
    "INSTEAD": r"\b%instead%\W*$",
    "MAKE_IT": r"\b%make_it%\b",
    "CHANGE_IT": rf"{LEAD}%make_it% ",
    "ANOTHER": rf"¿?(?:%another%(?:(?<=')|,?\s+)¿?|(?=.*\b%too%\W*$))(?P<words>\w.*?){TAIL}",
    "TAKE_BACK": rf"{LEAD}%take_back%{TAIL}",
    "PRONOUN": r"\b%pronoun%\b(?!['’])",
    "PLURAL": r"%plural%\b",
    "PREPOSITION": r"^%preposition% ",
    "NUMBER": r"-?\d+(?:[.,]\d+|[\u00a0\u202f]\d{3})*",
}
STUTTER = re.compile(r"(?i)\b((?:[^\W\d]+ ){0,3}[^\W\d]+)[,.…—]*\s+(?=\1\b)")
NAME = re.compile(r"(?<![\w-])[A-ZÀ-Þ][\w-]+(?: (?:(?:de|da|van|von) )?[A-ZÀ-Þ][\w.-]*\w)*")


class Moods(Rules):
    def mood(self, text: str) -> Mood:
        moods = [of_it for _, of_it in self.clauses(text)]
        return next((one for one in ("order", "question", "remark") if one in moods), "order")

    def asks_to_know(self, text: str) -> bool:
        words = self.without_politeness(text)
        asks = text.rstrip().endswith("?") and not self.opens("order", words)
        return (
            asks
            or self.mood(text) == "question"
            or any(self.opens("tell_me", one) for one in (words, self.plain(text)))
        )

    def asks_whether(self, text: str) -> bool:
        return self.mood(text) == "question" and not self.holds("question_word", self.plain(text))

    def clauses(self, text: str) -> list[tuple[str, Mood | None]]:
        """Speech often runs a reason into its request. `runs_into` is what stands between them."""
        runs_into = self.pattern(r"\s%runs_into%")
        parts = (part.strip() for one in self.language.requests.JOINT.split(text) for part in runs_into.split(one))
        return [(part, self._of_clause(part)) for part in parts if self.plain(part)]

    def opens_with_a_verb(self, words: list[str]) -> bool:
        return self.opens("order", " ".join(words))

    def topic(self, remark: str) -> str:
        found = self.pattern(r"\b%before_a_topic%\s*(\w.*)").search(remark.strip(" .,!"))
        return found[1] if found else ""

    def _of_clause(self, clause: str) -> Mood | None:
        words, bare = self.plain(clause), self.without_politeness(clause)
        if self.opens("wish", words) or self.opens("wish", bare) or self.opens("order", bare):
            return "order"
        asks = self.opens("question_word", bare) or self.opens("question", bare) or self.opens("question", words)
        if asks or clause.endswith("?"):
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
        """A filler before a correction is the pause that sets it off. "Twenty twenty" is no stutter."""
        text = self.pattern(r"(?<=\w),? %fillers%[,.…]* (?=%correction%\b)").sub(", ", text)
        text = self.pattern(r"(?:^|,?\s+)%fillers%\b[,.…]*(?=\s|$)|^(?:%preamble%,\s*)+").sub(" ", text)
        for said, meant in self.table.get("request_rewrites", ()):
            text = self.pattern(said).sub(meant, text)
        return " ".join(STUTTER.sub(lambda twice: twice[0] if self._may_come_twice(twice[1]) else "", text).split())

    def _may_come_twice(self, words: str) -> bool:
        return self.is_("doubles", words) or self.language.quantities.read_number(words) not in (None, 1)

    def without_lead(self, text: str) -> str:
        return self.pattern(f"^{LEAD}").sub("", text)

    def is_only_a_lead(self, clause: str) -> bool:
        return not self.without_lead(f"{clause} ")

    def first_word(self, text: str) -> str:
        return next(iter(folded(self.without_politeness(text))), "")

    def opening(self, text: str) -> str:
        """With the article after a verb that then makes something new."""
        first, second, *_ = [*folded(self.without_politeness(text)), "", ""]
        ones = self.language.words["ones"]
        return f"{first} {min(ones)}" if second in ones and self.is_("creating", first) else first

    def with_kind(self, text: str, kind: str) -> str | None:
        """By the first of `kind_rewrites` that fits. In it, {kind} is the word that `kinds` has for the kind."""
        for said, meant in self.table.get("kind_rewrites", ()):
            spelt, count = self.pattern(said).subn(meant, text, 1)
            if count:
                return spelt.replace("{kind}", self.table.get("kinds", {}).get(kind, kind))
        return None

    def with_time(self, text: str, day: str, clock: str) -> tuple[str, str] | None:
        for name, words in (("that_day", day), ("same_time", clock)):
            if words and (found := self.pattern(rf"\b%{name}%\b").search(text)):
                phrase = self.table.get(f"{name}_as", "{}").replace("{}", words)
                return text[: found.start()] + phrase + text[found.end() :], words
        return None

    def with_person(self, question: str, request: str, reply: str) -> str:
        asked = NAME.findall(request, 1)
        told = [name for name in NAME.findall(reply) if keywords(name).keys() - keywords(request).keys()]
        about_more = keywords(request).keys() - keywords(" ".join(asked)).keys()
        names = told if about_more and self.opens("who", self.without_politeness(request)) else asked
        for said, meant in self.table.get("person_rewrites", ()) if names else ():
            spelt, count = self.pattern(said).subn(meant, question, 1)
            if count:
                return spelt.replace("{name}", names[0])
        return question

    def with_content(self, request: str, clause: str) -> str:
        return " ".join(filter(None, (request, self.table.get("content_link"), clause)))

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
        return self.opens("plan", self.plain(text)) and not self.is_order(text)

    def is_personal(self, text: str) -> bool:
        words = self.pattern(r"^%tell_me%(?!\w)").sub("", self.without_politeness(text))
        if self.holds("personal", self.plain(text)) or self.holds("first_person", words):
            return True
        # Accents tell the persons apart, and only a name keeps its capital.
        written = re.sub(r"(?:^|[.?!¿¡])\W*\w", lambda opening: opening[0].lower(), " ".join(text.split()))
        return bool(self.pattern(r"%first_person_verb%").search(written))

    def needs_own_data(self, text: str) -> bool:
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
        word = r"\{[^}]*\}|[^\s\[\](){}|;<>]+"
        return re.sub(word, lambda found: self._spellings(found[0]), template.replace("%", " %"))

    def swallows_too_much(self, words: list[str], start: int, end: int, written: str, asked: bool, whole: bool) -> bool:
        held, is_last = self.plain(written), end == len(words)
        if self.pattern(r"(?:\b%second_thought%|\s%please%)$").search(held):
            return True
        if start > 0 and is_last and (self.is_("dictates", words[start - 1]) or self.opens("own_clause", held)):
            return asked and whole and self.opens("own_clause", held)
        if self.is_("pronoun", held) or (start == 0 and self.opens("question_word", held)):
            return True
        padded = is_last and held.endswith(tuple(f" {one}" for one in self.language.words["closings"]))
        goes_on = self.pattern(r"[^\W\d]{3}[.!?:] |, %correction%\b").search(written)
        return padded or bool(goes_on) or (self.holds("negation", held) and not self.opens("own_clause", held))

    def is_dictated(self, before: str) -> bool:
        return any(self.is_("dictates", word) for word in folded(before)[-1:])

    def is_the_verb(self, value: str, request: str) -> bool:
        return request.startswith(value.strip()) and self.opens("order", value.strip()) and len(value.split()) < 4

    def opens_with_a_name(self, words: list[str]) -> bool:
        if len(words) < 3 or not (self.is_("greeting", words[0]) and words[1].isalpha()):
            return False
        has_a_meaning = any(self.opens(kind, words[1]) for kind in ("negation", "question_word", "question", "order"))
        return not (has_a_meaning or read_time(words[1]))

    def _spelt(self, word: str) -> str:
        """With its other `spellings`. An elided word stands apart from the next."""
        if word.startswith("{"):
            return word
        return " ".join(map(self._ways_to_write, folded(word) or [word])) + " " * word.endswith(("'", "’"))

    def _ways_to_write(self, word: str) -> str:
        ways = [word]
        for said, others in self.table.get("spellings", ()):
            if found := re.fullmatch(said, word):
                ways += found.expand(others).split("|")
        ways = [*dict.fromkeys(ways)]
        return f"({'|'.join(ways)})" if ways[1:] else word
