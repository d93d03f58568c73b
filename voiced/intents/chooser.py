"""Gathers the candidates for one clause from every source, and picks the best."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import groupby

from voiced.intents import grounding, policy, slots
from voiced.intents.arguments import qualifiers
from voiced.intents.candidates import Candidate, Source
from voiced.intents.intent import LastCall
from voiced.intents.knowledge import Knowledge
from voiced.intents.policy import Decision
from voiced.intents.ranking import ranked
from voiced.language import current
from voiced.language.wording import Wording

LONGEST_FOLLOW_UP = 12
"""Words. In a longer request, "it" is seldom the last call's thing."""


class Chooser:
    """For the clauses of one request. Its calls block."""

    def __init__(self, knowledge: Knowledge, model_has_tools: bool) -> None:
        self._knowledge, self._model_has_tools = knowledge, model_has_tools
        self.by_sentence = lru_cache(None)(self._by_sentence)
        self.rivals = ""
        """Those of the first clause that was passed over, for the trace."""

    def exact(self, text: str, last: LastCall | None) -> Candidate | None:
        """By a sentence, with the last call's help if it needs that. These need no encoder, and outrank the rest."""
        best = self._best(ranked([*self._exact(text, last)]))
        return self._knowledge.follow_ups.inheriting(best, text, last) if best and last else best

    def by_meaning(self, text: str, last: LastCall | None) -> Candidate | None:
        if self._model_has_tools and not self._knowledge.has_examples:
            return None
        requests, candidates = current().requests, self.by_likeness(text)
        if last and requests.PRONOUN.search(text) and len(text.split()) <= LONGEST_FOLLOW_UP:
            found = self._knowledge.follow_ups.with_pronoun(text, last, lambda t: self._best(self.by_likeness(t)))
            if found and self._is_about_the_last_call(found, text, last):
                candidates = [replace(found, source=Source.PRONOUN_BY_MEANING), *candidates]
        best = self._best(candidates) or self._best(self._knowledge.meaning.across_languages(text))
        return self._knowledge.follow_ups.inheriting(best, text, last) if best and last else best

    def decide(self, candidate: Candidate) -> Decision:
        return policy.decide(candidate, self._knowledge.specs[candidate.tool], self._model_has_tools)

    def grounded(self, candidate: Candidate) -> Candidate:
        return grounding.grounded(candidate, self._knowledge.specs[candidate.tool])

    def _best(self, candidates: list[Candidate]) -> Candidate | None:
        """A source's best is its only offer: if that is passed over, its second best is not what was meant either."""
        for _, (best, *_) in groupby(candidates, lambda one: one.source):
            if self.decide(best) is not Decision.PASS:
                return best
            self.rivals = self.rivals or best.rivals
        return None

    def _is_about_the_last_call(self, found: Candidate, text: str, last: LastCall) -> bool:
        """With no thing to go on, the "it" of a question or a doubtful match is as likely to stand for nothing."""
        if self._knowledge.finder(found.tool).kinds & {thing.kind for thing in last.things}:
            return True
        return found.chance >= policy.SURE and found.tool != last.tool and not current().requests.is_question(text)

    def by_likeness(self, text: str) -> list[Candidate]:
        """All that are proposed by meaning, the best first."""
        return ranked(*self._knowledge.meaning.propose(text))

    def _exact(self, text: str, last: LastCall | None) -> Iterator[Candidate]:
        requests, follow_ups, plain = current().requests, self._knowledge.follow_ups, self.by_sentence(text)
        if last and not (plain and requests.is_question(text)):  # The "it" of "what time is it?" stands for nothing.
            plain = plain or self.by_sentence(requests.without_lead(text))
            for found in follow_ups.propose(text, last, self.by_sentence):
                if (
                    not (plain and (found.tool, found.arguments) == (plain.tool, plain.arguments))
                    or found.replaces_last
                ):
                    yield found
        if plain:
            yield plain

    def _by_sentence(self, text: str) -> Candidate | None:
        if not (call := self._knowledge.sentences.match(text)):
            return None
        found = Candidate(call.name, call.arguments, Source.SENTENCE, "matches a sentence", verbatim=True)
        wording, finder = Wording.of(text), self._knowledge.finder(call.name)
        swallowed = finder.swallowed(wording, call.arguments)
        for span in [swallowed] if swallowed else self._closing_conditions(wording, found):
            shorter = self._knowledge.sentences.match(rest := wording.without([span]))
            if shorter and shorter.name == call.name:
                limited = replace(found, arguments=shorter.arguments, unused=(wording.written(*span),))
                texts = self._knowledge.follow_ups.texts(limited)
                text_goes_on = any(rest.rstrip(" .!?").endswith(one) for one in texts)
                if swallowed or not text_goes_on or self._is_in_place_of_a_time(wording, span[0], limited):
                    return limited
        return found

    def _is_in_place_of_a_time(self, wording: Wording, start: int, call: Candidate) -> bool:
        times = slots.taking_a_time(self._knowledge.specs[call.tool])
        lacks_a_time = bool(times) and call.arguments.keys().isdisjoint(times)
        text = " ".join(self._knowledge.follow_ups.texts(call))
        return lacks_a_time and current().qualifiers.says_when(wording, start, text)

    def _closing_conditions(self, wording: Wording, whole: Candidate) -> Iterator[tuple[int, int]]:
        """Those that free text has taken in, as it does in "remind me to call Mom at six unless she calls first"."""
        texts = self._knowledge.follow_ups.texts(whole)
        for start, end, kind in qualifiers(wording) if texts else ():
            closes = kind == "condition" and end == len(wording.words)
            if closes and any(wording.written(start, start + 2) in text for text in texts):
                yield start, end
