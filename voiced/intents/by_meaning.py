"""Matching by meaning: which tool a request is for, with what arguments, and how sure that is."""

import logging
import math
import threading
import time
from collections.abc import Callable, Mapping
from functools import lru_cache
from itertools import groupby, islice
from typing import TYPE_CHECKING

from voiced.common import memory
from voiced.errors import explain
from voiced.intents import examples
from voiced.intents.arguments import ArgumentFinder, Found
from voiced.intents.frames import Frames
from voiced.intents.intent import Intent
from voiced.languages.en import basics as english
from voiced.languages.en import requests
from voiced.languages.en.moods import mood
from voiced.tools.tool import ToolSpec

if TYPE_CHECKING:
    from voiced.intents.classifier import Classifier, Guess

log = logging.getLogger(__name__)

LIKELY, SURE, CERTAIN = 0.4, 0.6, 0.75
"""Scores. A likely change is proposed, and a sure one is made. With a tool-calling model, it must be certain."""
CLEAR_LEAD = 0.2
"""With this lead over all else, something is added without asking, if it can be undone."""
ALIKE = 0.45
"""A tool with few examples is also reached by a request that is this like one of them, or its description."""
RIVAL, RIVAL_SHARE = 0.15, 0.5
"""From this score another tool is a rival, and lends this share of its score towards the request being for a tool."""
MISFIT, MARGIN = 0.1, 0.12
"""What each unexplained word costs a rival, and the lead that the best must have."""
RETRY_SECONDS = 300


class MeaningMatcher:
    """Its calls block. If the encoder cannot be had, it matches nothing."""

    def __init__(
        self, specs: Mapping[str, ToolSpec], owners: Mapping[str, str], finder: Callable[[str], ArgumentFinder]
    ) -> None:
        self._specs, self._owners, self._finder = specs, owners, finder
        self._classifier: Classifier | None = None
        self._frames = Frames(examples.Example(name, *one) for name, spec in specs.items() for one in spec.examples)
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

    def match(self, text: str, model_has_tools: bool) -> list[Intent]:
        """Usually one call, or none. "At six and at seven" gives two."""
        if requests.is_refusal(text) or requests.is_remark(text) or not (guess := self.guess(text)):
            return []
        if not (name := self._tool(text, guess, model_has_tools)):
            return [] if model_has_tools else self._by_frame(text)
        spec, score, (_, nearest) = self._specs[name], guess.scores[name], guess.nearest[name]
        found = self._finder(name).find(text, guess.fixed if name == guess.label else {})
        if spec.read_only and found.drops_a_number and spec.signature.schema.get("required"):
            return []  # Half of a sum gives a wrong answer.
        if spec.read_only and any(f" {word.title()}" in text for word in found.unexplained if word.isalpha()):
            return []  # The answer would not be about that name.
        if not (spec.read_only or mood(text) in ("order", mood(nearest.text))):
            return []  # "Someone took a screenshot" is near "take a screenshot", and asks for nothing.
        sure = self._is_sure(spec, text, guess, found)
        whole = not spec.signature.missing(found.arguments)
        if model_has_tools and not (sure and whole and not found.unexplained):
            return []
        why = f'means much the same as "{nearest.text}" ({score:.2f})'
        return [Intent(name, found.arguments | more, why, sure or spec.read_only) for more in [{}, *found.others]]

    def relevance(self, text: str) -> dict[str, float]:
        """For each tool, from about 0 to 2."""
        guess = self.guess(text[:1000])
        return {name: guess.scores[name] + guess.nearest[name][0] for name in self._specs} if guess else {}

    def _is_sure(self, spec: ToolSpec, text: str, guess: "Guess", found: Found) -> bool:
        """Whether the match is good enough to act on with no question."""
        score, (_, nearest) = guess.scores[spec.name], guess.nearest[spec.name]
        if english.plain(text) == english.plain(nearest.text) and (nearest.marked, nearest.fixed) in spec.examples:
            return True
        values = " ".join(map(str, found.arguments.values()))
        if found.drops_a_number or _negations(text) > _negations(values) + _negations(nearest.text):
            return False
        if not spec.read_only:
            if (kind := mood(text)) != "order" and not self._finder(spec.name).is_worded_like_an_example(found, kind):
                return False
            # An unknown first word may be a subject, as in "Sam set an alarm". Any other may be the point.
            has_a_subject = requests.first_word(text) in found.unexplained and not requests.is_order(text)
            if has_a_subject or (found.unexplained and not spec.tool.undo):
                return False
        lead = score - max(other for label, other in guess.scores.items() if label != spec.name)
        harmless = spec.effect == "adds" and bool(spec.tool.undo) and not spec.tool.risky
        likely = score >= SURE or (harmless and lead >= CLEAR_LEAD and not found.unexplained)
        return likely and len(found.unexplained) < 2 + 2 * (score >= CERTAIN)

    def _by_frame(self, text: str) -> list[Intent]:
        """A change is only proposed. Free text is not enough to go on for a tool that would not ask."""
        for example, name, words in self._frames.fitting(text):
            spec, parameter = self._specs[example.label], self._finder(example.label).parameters.get(name)
            if parameter and (parameter.strict or not spec.read_only) and (value := parameter.value(words)) is not None:
                return [
                    Intent(
                        spec.name, {**example.fixed, name: value}, f'is worded like "{example.text}"', spec.read_only
                    )
                ]
        return []

    def _tool(self, text: str, guess: "Guess", model_has_tools: bool) -> str | None:
        spec = self._specs.get(guess.label)
        if model_has_tools:
            return (
                spec.name
                if spec and spec.examples and guess.scores[spec.name] >= CERTAIN and self._suits(spec.name, text)
                else None
            )
        # Related tools share a score between them, and then the one that explains the request best takes it.
        rivals = [name for name in islice(guess.scores, 3) if name in self._specs and guess.scores[name] > RIVAL]
        rivals = [name for name in rivals if self._suits(name, text)]
        share = [guess.scores[name] * (RIVAL_SHARE if place else 1) for place, name in enumerate(rivals)]
        other = max(guess.scores[kind] for kind in examples.OTHER_KINDS)
        if rivals and sum(share) >= max(LIKELY, other):
            return self._best_fit(rivals, guess, text) if rivals[1:] else rivals[0]
        # A tool with few examples is outweighed by those of the other kinds, so plain likeness decides for it.
        closest = max(guess.nearest, key=lambda label: guess.nearest[label][0])
        spec = self._specs.get(closest)
        return (
            closest
            if spec
            and self._suits(closest, text)
            and len(spec.examples) < examples.FEW
            and guess.nearest[closest][0] >= ALIKE
            else None
        )

    def _best_fit(self, rivals: list[str], guess: "Guess", text: str) -> str | None:
        first, second, *_ = sorted((MISFIT * self._misfit(name, text) - guess.scores[name], name) for name in rivals)
        return first[1] if second[0] - first[0] >= MARGIN else None

    def _suits(self, tool: str, text: str) -> bool:
        """Whether the tool's examples ever open so, if the opening says what kind of tool is meant.

        A question changes nothing, an order is not met by reading something out, and "set an alarm" moves none.
        """
        spec, opening = self._specs[tool], requests.opening(text)
        if spec.read_only:
            odd = requests.is_order(text)
        else:
            asks = requests.is_question(text) and not requests.IF.search(text)
            odd = asks or (requests.is_order(text) and spec.effect != "adds" and len(spec.examples) >= examples.FEW)
        return not (odd and spec.examples) or opening in self._finder(tool).openings

    def _misfit(self, tool: str, text: str) -> int:
        found = self._finder(tool).find(text)
        missing = self._specs[tool].signature.missing(found.arguments)
        return len(found.unexplained) + found.drops_a_number + 2 * len(missing)

    def _guess(self, text: str) -> "Guess | None":
        return classifier.guess(text) if english.plain(text) and (classifier := self.load()) else None


def _negations(text: str) -> int:
    return len(english.NEGATION.findall(english.plain(text)))
