"""Reaches a tool that has only English examples from a request in another language.

Among the request's own language's examples, such a tool is drowned out. So it is also looked for among English ones
alone, by the encoder with no shared words.
"""

from collections.abc import Callable, Mapping

from voiced.intents import examples
from voiced.intents.arguments import ArgumentFinder
from voiced.intents.candidates import Candidate, Source
from voiced.intents.classifier import Classifier
from voiced.intents.encoder import shared_encoder
from voiced.intents.policy import LIKELY
from voiced.language import current, load, speaking
from voiced.language.language import DEFAULT
from voiced.tools.tool import ToolSpec

LEAST_SCORE, LEAST_LIKENESS = 0.3, 0.7


class ForeignTools:
    """Making it blocks, and so do its calls."""

    def __init__(self, specs: Mapping[str, ToolSpec], finder: Callable[[str], ArgumentFinder]) -> None:
        self._specs, self._finder, encoder = specs, finder, shared_encoder()
        with speaking(load(DEFAULT)):
            own = [example for spec in self._specs.values() for example in examples.of_tool(spec)]
            self._classifier = Classifier(encoder, examples.thinned([examples.of_other_kinds(), own]), words_share=0)

    def propose(self, text: str) -> list[Candidate]:
        """With no shared words to go on, it is never sure. So a change is asked about."""
        guess, language = self._classifier.guess(text), current()
        likeness, nearest = guess.nearest[name := guess.closest]
        if name not in self._specs or guess.scores[name] < LEAST_SCORE or likeness < LEAST_LIKENESS:
            return []
        mood, found = language.moods.mood(text), self._finder(name).find(text, guess.fixed[name])
        is_negated = language.basics.NEGATION.search(language.basics.plain(text))
        wanted = not is_negated and (mood == "order" or (mood == "question" and self._specs[name].read_only))
        why, unused = f'means much the same as "{nearest.text}"', tuple(found.unused)
        return [Candidate(name, found.arguments, Source.MEANING, why, chance=LIKELY, wanted=wanted, unused=unused)]
