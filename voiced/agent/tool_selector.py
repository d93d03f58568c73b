"""Chooses the tools that a model is shown, when they do not all fit in its window."""

import re
from collections.abc import Mapping, Sequence

from voiced.agent.history import tokens
from voiced.tools.tool import ToolSpec

MOST_TOOLS = 128
"""Each tool that is sent delays the first word, and makes a small model's choice worse. OpenAI takes no more."""
MUST_OFFER = 5
"""The last choice of tools is kept while it holds this many of the most relevant."""
MEANING_WEIGHT = 10


class ToolSelector:
    """Picks all the tools if they fit, and otherwise those that are nearest to the request in meaning and words."""

    def __init__(self, specs: Sequence[ToolSpec]) -> None:
        self.specs, self._sizes = specs, [tokens(spec.schema) for spec in specs]
        self._last: list[int] = []
        self._size_of_last = 0
        self._tools_by_word: dict[str, list[int]] = {}
        for number, spec in enumerate(specs):
            for word in _words(_about(spec)):
                self._tools_by_word.setdefault(word, []).append(number)

    def all_fit(self, budget: int) -> bool:
        return len(self.specs) <= MOST_TOOLS and sum(self._sizes) <= budget

    def offer(
        self, request: str, earlier: str, budget: int, nearness: Mapping[str, float] | None = None
    ) -> tuple[list[ToolSpec], int]:
        """The tools to show the model, and their total size in tokens. `nearness` is to the request's meaning."""
        relevance = [MEANING_WEIGHT * (nearness or {}).get(spec.name, 0) for spec in self.specs]
        for text, weight in ((request, 3), (earlier, 1)):
            for numbers in filter(None, map(self._tools_by_word.get, _words(text))):
                for number in numbers:
                    relevance[number] += weight / len(numbers)
        ranked = sorted(range(len(relevance)), key=relevance.__getitem__, reverse=True)
        chosen: list[int] = []
        size = 0
        for number in ranked[:MOST_TOOLS]:
            if chosen and size + self._sizes[number] > budget:
                break
            chosen.append(number)
            size += self._sizes[number]
        # The same tools in the same order let the model's server reuse its work on the start of the prompt.
        if not (
            len(self._last) > MUST_OFFER and self._size_of_last <= budget and {*ranked[:MUST_OFFER]} <= {*self._last}
        ):
            self._last, self._size_of_last = sorted(chosen), size
        return [self.specs[number] for number in self._last], self._size_of_last


def _about(spec: ToolSpec) -> str:
    return f"{spec.name} {spec.schema['function']['description']} {' '.join(dict(spec.templates))}"


def _words(text: str) -> frozenset[str]:
    """The text's words, cut to five letters as a rough form of stemming."""
    return frozenset(word.removesuffix("s")[:5] for word in re.findall(r"[^\W_]+", text.lower()))
