"""Proposes the tools that a request is like, each with its arguments and the evidence for it."""

import logging
import math
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from itertools import groupby, islice
from typing import TYPE_CHECKING

from voiced.common import memory
from voiced.errors import explain
from voiced.intents import examples, grounding, slots
from voiced.intents.arguments import ArgumentFinder, Found
from voiced.intents.candidates import Candidate, Source
from voiced.intents.frames import Frames
from voiced.intents.policy import LIKELY
from voiced.intents.sentences import Matcher
from voiced.language import current
from voiced.language.wording import Wording
from voiced.tools.tool import ToolSpec

if TYPE_CHECKING:
    from voiced.intents.classifier import Classifier, Guess

log = logging.getLogger(__name__)

SHORTLIST, FAINT = 3, 0.08
"""So many of the best-scoring tools are looked at, unless their score is fainter than this. It only saves time."""
NEAR_COPY = 0.7
"""Likeness above this is weighed apart, as it means more than the same step lower down."""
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
        self._frames = Frames(examples.Example(name, *one) for name, spec in specs.items() for one in spec.examples)
        self._few = {name for name, spec in specs.items() if len(spec.examples) < examples.FEW}
        self._loading, self._failed_at = threading.Lock(), -math.inf
        self.guess = lru_cache(32)(self._guess)

    def load(self) -> "Classifier | None":
        with self._loading:
            if not self._classifier and time.monotonic() > self._failed_at + RETRY_SECONDS:
                from voiced.intents.classifier import Classifier
                from voiced.intents.encoder import shared_encoder

                by_plugin = groupby(self._specs.values(), lambda spec: self._owners[spec.name])
                groups = [[one for spec in specs for one in examples.of_tool(spec)] for _, specs in by_plugin]
                try:
                    self._classifier = Classifier(
                        shared_encoder(), examples.thinned([examples.of_other_kinds(), *groups])
                    )
                    memory.give_back()
                except Exception as error:
                    self._failed_at = time.monotonic()
                    log.warning("Requests will match only a tool's own sentences. %s", explain(error))
            return self._classifier

    def propose(self, text: str) -> tuple[list[Candidate], dict[str, float]]:
        """The candidates for the request and for each way of spelling out its things, and the evidence for no tool."""
        if not (guess := self.guess(text)):
            return [], {}
        candidates = list(self._candidates(text, guess))
        for spelt in grounding.spelt_out(text):
            if other := self.guess(spelt.text):
                candidates += (self._with_the_request(one, text) for one in self._candidates(spelt.text, other, spelt))
        kinds = examples.OTHER_KINDS
        return candidates, {
            "none": 1,
            "none_score": max(guess.scores[kind] for kind in kinds),
            "none_unable": guess.scores[examples.UNABLE],
            "none_general": guess.scores[examples.GENERAL],
            "none_likeness": (likeness := max(guess.nearest[kind][0] for kind in kinds)),
            "none_near_copy": max(likeness - NEAR_COPY, 0),
        }

    def relevance(self, text: str) -> dict[str, float]:
        """For each tool, from about 0 to 2."""
        guess = self.guess(text[:1000])
        return {name: guess.scores[name] + guess.nearest[name][0] for name in self._specs} if guess else {}

    def _with_the_request(self, candidate: Candidate, text: str) -> Candidate:
        """A slot for the whole request gets it as it was said."""
        whole = dict.fromkeys(slots.taking_the_request(self._specs[candidate.tool]), Wording.of(text).core)
        return replace(candidate, arguments=candidate.arguments | whole)

    def _candidates(self, text: str, guess: "Guess", spelt: grounding.SpeltOut | None = None) -> Iterator[Candidate]:
        scored = islice((name for name in guess.scores if name in self._specs), SHORTLIST)
        closest = max(guess.nearest, key=lambda label: guess.nearest[label][0])
        framed = {example.label: (example, name, words) for example, name, words in self._frames.fitting(text)}
        sentence = self._sentences.match(text) if spelt else None
        shortlist = [name for name in scored if guess.scores[name] > FAINT]
        for name in dict.fromkeys([*shortlist, closest, *framed, *([sentence.name] if sentence else [])]):
            if name not in self._specs or (spelt and spelt.kind not in self._finder(name).kinds):
                continue
            found, frame = self._finder(name).find(text, guess.fixed[name]), False
            if name in framed and (value := self._finder(name).framed(*framed[name][1:])) is not None:
                example, parameter, words = framed[name]
                frame = found.arguments.get(parameter) == value or not self._finder(name).is_phrasing(words)
                if frame and found.unexplained and not found.unused:
                    found = found._replace(arguments={**example.fixed, parameter: value}, unexplained=[])
            exact = self._sentences.match(found.rest) if found.unused and not sentence else sentence
            is_exact = False
            if exact and exact.name == name:
                is_exact, unused = True, [] if sentence else found.unused
                found = found._replace(arguments=exact.arguments, unexplained=[], unused=unused, others=[])
            candidate = self._candidate(self._specs[name], text, guess, found, is_exact)
            evidence = {**candidate.evidence, "frame": frame, "sentence": is_exact, "closest": name == closest}
            if spelt:
                if not evidence["names_a_thing"] and not any(
                    spelt.kind in slots.declared(self._specs[name], given).kinds for given in found.arguments
                ):
                    continue
                evidence |= {"spelt_out": 1, "spelt_out_share": spelt.share}
                evidence |= {"spelt_out_definite": spelt.definite, "spelt_out_stood_in": spelt.stood_in}
            why = f'taken as "{text}", which ' * bool(spelt) + ("matches a sentence" if is_exact else candidate.why)
            yield replace(candidate, evidence=evidence, why=why)
            if frame and not spelt:
                why = f'is worded like "{framed[name][0].text}"'
                yield replace(candidate, source=Source.FRAME, why=why, evidence={}, chance=LIKELY, wanted=True)

    def _candidate(self, spec: ToolSpec, text: str, guess: "Guess", found: Found, is_exact: bool) -> Candidate:
        language, finder = current(), self._finder(spec.name)
        (likeness, nearest), score, few = guess.nearest[spec.name], guess.scores[spec.name], spec.name in self._few
        mood, reads = language.moods.mood(text), spec.read_only
        plain, values = language.basics.plain(text), " ".join(map(str, found.arguments.values()))
        is_an_example = (
            plain == language.basics.plain(nearest.text) and (nearest.marked, nearest.fixed) in spec.examples
        )
        negated = _negations(text) > _negations(values) + _negations(nearest.text)
        usual_words = is_exact or is_an_example or finder.is_worded_like_an_example(found, mood)
        usual_opening = is_exact or language.requests.opening(text) in finder.openings
        is_order = language.requests.is_order(text)
        # An unknown first word may be a subject, as in "Sam set an alarm".
        has_a_subject = language.requests.first_word(text) in found.unexplained and not is_order
        things = [grounding.named(str(v), slots.declared(spec, name)) for name, v in found.arguments.items()]
        evidence = {
            "score": score,
            "root_of_score": math.sqrt(max(score, 0)),
            "likeness": likeness,
            "near_copy": max(likeness - NEAR_COPY, 0),
            "few_examples": few,
            "score_of_few": score * few,
            "likeness_of_few": likeness * few,
            "reads": reads,
            "usual_words": usual_words,
            "usual_opening": usual_opening,
            "order_for_a_reader": reads and is_order and not usual_opening,
            "unusual_opening_of_reader": reads and not usual_opening,
            "whole_request": bool(slots.taking_the_request(spec)),
            "other_verb": not reads and is_order and not usual_opening and not few,
            "question_for_a_change": not reads and mood == "question" and not usual_words,
            "remark": mood == "remark" and not usual_words,
            "negated": negated,
            "unexplained": min(len(found.unexplained), 4),
            "unexplained_share": len(found.unexplained) / len(plain.split()),
            "unexplained_name": any(f" {word.title()}" in text for word in found.unexplained if word.isalpha()),
            "unused": bool(found.unused),
            "missing": len(spec.signature.missing(found.arguments)),
            "strict_values": min(found.strict, 2),
            "loose_share": found.loose / len(plain.split()),
            "names_a_thing": max((naming.share for naming in things), default=0),
            "key_words": found.key_words,
        }
        # "Someone took a screenshot" is near "take a screenshot", and asks for nothing.
        wanted = reads or usual_words or mood in ("order", language.moods.mood(nearest.text))
        wanted &= not (language.requests.is_refusal(text) or language.requests.is_remark(text))
        return Candidate(
            spec.name,
            found.arguments,
            Source.MEANING,
            f'means much the same as "{nearest.text}"',
            evidence,
            wanted=wanted,
            doubtful=not (reads or is_an_example)
            and (negated or has_a_subject or not (mood == "order" or usual_words)),
            unexplained=() if is_an_example else tuple(found.unexplained),
            unused=() if is_an_example else tuple(found.unused),
            others=tuple(found.others),
        )

    def _guess(self, text: str) -> "Guess | None":
        return classifier.guess(text) if current().basics.plain(text) and (classifier := self.load()) else None


def _negations(text: str) -> int:
    basics = current().basics
    return len(basics.NEGATION.findall(basics.plain(text)))
