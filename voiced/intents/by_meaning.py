"""Proposes the tools that a request is like, each with its arguments and the evidence for it."""

import logging
import math
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from itertools import groupby, islice
from typing import TYPE_CHECKING

from voiced.common import memory
from voiced.errors import explain
from voiced.intents import evidence, examples, grounding, slots
from voiced.intents.arguments import ArgumentFinder
from voiced.intents.candidates import Candidate, Source
from voiced.intents.frames import Frames
from voiced.intents.policy import LIKELY, SURE
from voiced.intents.ranking import ranked
from voiced.intents.sentences import Matcher
from voiced.language import current
from voiced.language.wording import Wording
from voiced.tools.tool import ToolSpec

if TYPE_CHECKING:
    from voiced.intents.across_languages import ForeignTools
    from voiced.intents.classifier import Classifier, Guess

log = logging.getLogger(__name__)

SHORTLIST, FAINT, OUTSCORED = 3, 0.08, 0.35
"""So many of the best-scoring tools are looked at, unless their score is faint, or under this share of the highest.

It only saves time: no such tool has been seen to win.
"""
RETRY_SECONDS = 300


class MeaningMatcher:
    """Its calls block. If the encoder cannot be had, it proposes nothing."""

    def __init__(
        self,
        specs: Mapping[str, ToolSpec],
        owners: Mapping[str, str],
        finder: Callable[[str], ArgumentFinder],
        sentences: Matcher,
    ) -> None:
        self._specs, self._owners, self._finder, self._sentences = specs, owners, finder, sentences
        self._classifier: Classifier | None = None
        self._foreign: ForeignTools | None = None
        self._frames = Frames(examples.Example(name, *one) for name, spec in specs.items() for one in spec.examples)
        self._takers = defaultdict[str, set[str]](set)
        """The tools that take each kind of thing."""
        for name, spec in specs.items():
            for kind in (kind for given in spec.signature.parameters for kind in slots.declared(spec, given).kinds):
                self._takers[kind].add(name)
        self._loading, self._failed_at = threading.Lock(), -math.inf
        self.guess = lru_cache(32)(self._guess)

    def load(self) -> "Classifier | None":
        with self._loading:
            if (
                current().data["models"]["encoder"]
                and not self._classifier
                and time.monotonic() > self._failed_at + RETRY_SECONDS
            ):
                from voiced.intents.across_languages import ForeignTools
                from voiced.intents.classifier import Classifier
                from voiced.intents.encoder import shared_encoder

                by_plugin = groupby(self._specs.values(), lambda spec: self._owners[spec.name])
                groups = [[one for spec in specs for one in examples.of_tool(spec)] for _, specs in by_plugin]
                try:
                    self._classifier = Classifier(
                        shared_encoder(), examples.thinned([examples.of_other_kinds(), *groups])
                    )
                    if foreign := {name: spec for name, spec in self._specs.items() if spec.is_foreign}:
                        self._foreign = ForeignTools(foreign, self._finder)
                    memory.give_back()
                except Exception as error:
                    self._failed_at = time.monotonic()
                    log.warning("Requests will match only a tool's own sentences. %s", explain(error))
            return self._classifier

    def propose(self, text: str) -> tuple[list[Candidate], dict[str, float]]:
        """The candidates for the request and for each way of spelling out its things, and the evidence for no tool."""
        if not (guess := self.guess(text)):
            return [], {}
        spellings = [spelt for spelt in grounding.spelt_out(text) if self._is_worth_trying(spelt, guess)]
        meant = {spelt.kind for spelt in spellings if spelt.definite}
        candidates = [
            replace(one, evidence={**one.evidence, "ignores_a_thing": 1})
            if one.evidence and meant and not meant & self._finder(one.tool).kinds
            else one
            for one in self._candidates(text, guess)
        ]
        against = evidence.for_no_tool(guess)
        is_settled = any(one.chance >= SURE and not one.unexplained for one in ranked(candidates, against)[:1])
        for spelt in () if is_settled and not meant else spellings:
            if other := self.guess(spelt.text):
                candidates += (self._with_the_request(one, text) for one in self._candidates(spelt.text, other, spelt))
        return candidates, against

    def across_languages(self, text: str) -> list[Candidate]:
        """Among the tools that have no examples in the turn's language."""
        return self._foreign.propose(text) if self.guess(text) and self._foreign else []

    def relevance(self, text: str) -> dict[str, float]:
        """For each tool, from about 0 to 2."""
        guess = self.guess(text[:1000])
        return {name: guess.scores[name] + guess.nearest[name][0] for name in self._specs} if guess else {}

    def _is_worth_trying(self, spelt: grounding.SpeltOut, guess: "Guess") -> bool:
        """Each costs a pass of the encoder, and with many things most requests share a word with one."""
        takers = self._takers[spelt.kind]
        is_plain = spelt.stood_in or spelt.share == 1
        return bool(takers) and (is_plain or max(guess.scores[name] for name in takers) > _least(guess) / 2)

    def _with_the_request(self, candidate: Candidate, text: str) -> Candidate:
        """A slot for the whole request gets it as it was said."""
        whole = dict.fromkeys(slots.taking_the_request(self._specs[candidate.tool]), Wording.of(text).core)
        return replace(candidate, arguments=candidate.arguments | whole)

    def _candidates(self, text: str, guess: "Guess", spelt: grounding.SpeltOut | None = None) -> Iterator[Candidate]:
        scored = islice((name for name in guess.scores if name in self._specs), SHORTLIST)
        framed = {example.label: (example, name, words) for example, name, words in self._frames.fitting(text)}
        sentence = self._sentences.match(text, self._takers[spelt.kind]) if spelt else None
        shortlist = [name for name in (*scored, guess.closest) if guess.scores[name] > _least(guess)]
        for name in dict.fromkeys([*shortlist, *framed, *([sentence.name] if sentence else [])]):
            if name not in self._specs or (spelt and name not in self._takers[spelt.kind]):
                continue
            spec, finder = self._specs[name], self._finder(name)
            signs = {} if spec.effect == "destroys" else finder.signalled(text)  # One word must not widen that.
            found = finder.find(text, {**guess.fixed[name], **signs})
            found = finder.in_frame(found, *framed[name]) if name in framed else found
            exact = sentence or (self._sentences.match(found.rest, [name]) if found.unused else None)
            if exact and exact.name == name:
                unused = [] if sentence else found.unused
                found = found._replace(arguments=exact.arguments, unexplained=[], unused=unused, others=[], exact=True)
            if spelt and not any(spelt.kind in slots.declared(spec, given).kinds for given in found.arguments):
                continue
            yield (candidate := evidence.weighed(text, spec, finder, found, guess, spelt))
            if found.framed and not spelt:
                why = f'is worded like "{framed[name][0].text}"'
                yield replace(candidate, source=Source.FRAME, why=why, evidence={}, chance=LIKELY, wanted=True)

    def _guess(self, text: str) -> "Guess | None":
        return classifier.guess(text) if current().basics.plain(text) and (classifier := self.load()) else None


def _least(guess: "Guess") -> float:
    """The lowest score that is worth a look."""
    return max(FAINT, OUTSCORED * guess.scores[guess.label])
