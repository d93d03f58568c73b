"""Chooses the tools that a model is shown, when they do not all fit in its window."""

import re
from collections.abc import Sequence

from voiced.agent.history import tokens
from voiced.tools.tool import ToolSpec

MOST_TOOLS = 64
"""Each tool that is sent delays the first word, and makes a small model's choice worse."""


class ToolSelector:
    """Picks all the tools if they fit, and otherwise those that share the rarest words with the conversation."""

    def __init__(self, specs: Sequence[ToolSpec]) -> None:
        self._specs, self._sizes = specs, [tokens(spec.schema) for spec in specs]
        self._tools_by_word: dict[str, list[int]] = {}
        for number, spec in enumerate(specs):
            for word in _words(_about(spec)):
                self._tools_by_word.setdefault(word, []).append(number)

    def offer(self, request: str, earlier: str, budget: int) -> tuple[list[ToolSpec], int]:
        """The tools to show the model, and their total size in tokens."""
        relevance = [0.0] * len(self._specs)
        for text, weight in ((request, 3), (earlier, 1)):
            for numbers in filter(None, map(self._tools_by_word.get, _words(text))):
                for number in numbers:
                    relevance[number] += weight / len(numbers)
        chosen: list[int] = []
        size = 0
        for number in sorted(range(len(relevance)), key=relevance.__getitem__, reverse=True)[:MOST_TOOLS]:
            if chosen and size + self._sizes[number] > budget:
                break
            chosen.append(number)
            size += self._sizes[number]
        return [self._specs[number] for number in sorted(chosen)], size  # A steady order suits prompt caches.


def _about(spec: ToolSpec) -> str:
    return f"{spec.name} {spec.schema['function']['description']} {' '.join(dict(spec.templates))}"


def _words(text: str) -> frozenset[str]:
    """The text's words, cut to five letters as a rough form of stemming."""
    return frozenset(word.removesuffix("s")[:5] for word in re.findall(r"[^\W_]+", text.lower()))
