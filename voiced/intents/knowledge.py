"""What is known about how some tools are asked for, in one language."""

from collections.abc import Mapping, Sequence
from functools import cache

from voiced.intents.arguments import ArgumentFinder
from voiced.intents.by_meaning import MeaningMatcher
from voiced.intents.follow_ups import FollowUps
from voiced.intents.sentences import Matcher, Sentence
from voiced.tools.builtin import BuiltinTool
from voiced.tools.tool import ToolSpec


class Knowledge:
    """The tools, and the three sources of candidates: their sentences, their examples, and the last call."""

    def __init__(self, specs: Mapping[str, ToolSpec], owners: Mapping[str, str], sentences: Sequence[Sentence]) -> None:
        """`owners` has the name of each tool's plugin."""
        self.specs, self.sentences = specs, Matcher(sentences)
        self.finder = cache(lambda tool: ArgumentFinder(specs[tool]))
        learnable = {name: spec for name, spec in specs.items() if spec.examples or not _is_internal(spec)}
        self.meaning = MeaningMatcher(learnable, owners, self.finder, self.sentences)
        self.follow_ups = FollowUps(specs, owners, self.finder)
        self.has_examples = any(spec.examples for spec in specs.values())


def _is_internal(spec: ToolSpec) -> bool:
    """One of voiced's own tools that comes and goes. Routines are built-in tools too, but the user's."""
    return isinstance(spec.tool, BuiltinTool) and spec.tool.route != "routine"
