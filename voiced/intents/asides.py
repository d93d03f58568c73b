"""Reads a request that has a remark beside it. The remark may be only a reason, or may hold what the request needs."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from voiced.intents import grounding, slots
from voiced.intents.arguments import is_within_a_time, qualifiers
from voiced.intents.candidates import Candidate
from voiced.intents.intent import LastCall
from voiced.intents.knowledge import Knowledge
from voiced.intents.policy import SURE
from voiced.language import current
from voiced.language.wording import Wording

Match = Callable[[str, LastCall | None], Candidate | None]


class Asides:
    """The remarks in one request. `match` reads a single clause."""

    def __init__(self, text: str, knowledge: Knowledge, match: Match) -> None:
        self._knowledge, self._match = knowledge, match
        self._main, self._asides = _split(text)

    def drawn_on(self) -> Candidate | None:
        """The call that takes values from a remark: "the recipe says 350 Fahrenheit, what's that in Celsius?"."""
        for aside in self._asides if self._main else ():
            for found in self._completed(aside):
                spec = self._knowledge.specs[found.tool]
                if (
                    spec.effect in ("reads", "adds")
                    and found.chance >= SURE
                    and not (found.unexplained or found.unused)
                ):
                    why = f"with a value from its aside; {found.why}"
                    return replace(found, why=why, verbatim=False, doubtful=not spec.read_only)
        return None

    def left_out(self, last: LastCall | None) -> Candidate | None:
        """The request alone, where a remark gives a reason: "bin the tea one, I've already poured it"."""
        language, main, asides = current(), self._main, self._asides
        spelt = [_in_place_of_it(main, found.thing) for aside in asides for found in grounding.spelt_out(aside)]
        matches = (self._match(words, last) for words in dict.fromkeys([*spelt, main]) if words)
        if not (found := next(filter(None, matches), None)):
            return None
        if (spec := self._knowledge.specs[found.tool]).signature.missing(found.arguments):
            return None
        # "I've lost my card, can you help?" is about the card, and a stray phrase beside a remark asks nothing.
        if asides and spec.read_only and not (found.arguments and language.moods.clauses(main)[0][1]):
            return None
        # "Not the gym one" and "there are 3 of us" may bear on the call.
        bears = any(
            language.basics.NEGATION.search(aside.lower())
            or qualifiers(Wording.of(aside))
            or language.requests.is_a_plan(aside)
            for aside in asides
        )
        return replace(found, why=f"without its aside; {found.why}", verbatim=False, doubtful=found.doubtful or bears)

    def _completed(self, aside: str) -> Iterator[Candidate]:
        """With the remark's topic for a pronoun, or with its time and, if the tool takes that, the rest of it."""
        topic, wording = current().moods.topic(aside), Wording.of(aside)
        if topic and (spelt := _in_place_of_it(self._main, topic)) != self._main:
            if (found := self._match(spelt, None)) and _values(found) > _values(self._match(self._main, None)):
                yield found
            return
        for start, end in ((one.start, one.end) for one in qualifiers(wording) if one.kind == "time"):
            when, rest = wording.written(start, end), wording.without([(start, end)])
            timed = f"{self._main.rstrip('.?!')} {when}"
            if (found := self._match(timed, None)) and (spec := self._knowledge.specs[found.tool]).effect == "adds":
                told = self._match(current().requests.with_content(timed, rest), None)
                if any(when in str(found.arguments.get(name)) for name in slots.taking_a_time(spec)):
                    yield told if told and told.verbatim and told.tool == found.tool else found


def is_plainer(part: Candidate, whole: Candidate) -> bool:
    """Whether it loses nothing. The aside may be where the value is, as in "the pizza is in, give me ten minutes"."""
    return not part.unexplained and _values(part) >= _values(whole)


def _split(text: str) -> tuple[str, list[str]]:
    """The one clause that asks for something, and the remarks beside it. Empty unless the text is like that."""
    requests = current().requests
    clauses = [one for one in current().moods.clauses(text) if not requests.is_only_a_lead(one[0])]
    asides = [words for words, mood in clauses if mood == "remark" and not _opens_with_a_condition(words)]
    asides = asides[1:] if len(asides) == len(clauses) else asides
    main = [words for words, _ in clauses if words not in asides]
    plans = [words for words in main[1:] if requests.is_a_plan(words)]
    if len(main) - len(plans) != 1 or main == [text]:
        return "", []
    if any(is_within_a_time(text, text.find(main[0]) + edge) for edge in (0, len(main[0]))):
        return "", []
    return main[0], asides + plans


def _values(candidate: Candidate | None) -> int:
    return sum(not isinstance(value, bool) for value in candidate.arguments.values()) if candidate else 0


def _in_place_of_it(clause: str, words: str) -> str:
    """With the words in place of "it", or of "that reminder"."""
    before, *after = current().requests.PRONOUN.split(clause, 1)
    return before + words + after[0].removeprefix(f" {words.split()[-1]}") if after else clause


def _opens_with_a_condition(clause: str) -> bool:
    return any(found.start == 1 for found in qualifiers(Wording.of(f"x, {clause}")) if found.kind == "condition")
