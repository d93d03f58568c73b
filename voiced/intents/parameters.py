"""A tool's parameter, as something to be found in a request."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Any

from voiced.errors import VoicedError
from voiced.intents import examples, slots
from voiced.intents.slot_watch import Reader
from voiced.language import Language, current
from voiced.language.wording import folded
from voiced.tools.tool import ToolSpec


@dataclass
class Parameter:
    """One parameter, and what the examples show about where its values stand."""

    name: str
    read: Reader | None
    """None for free text."""
    required: bool
    strict: bool
    """It refuses most words, so that a value of it is evidence wherever it stands."""
    kinds: tuple[str, ...] = ()
    """Of the things that it takes."""
    surroundings: set[tuple[str, str]] = field(default_factory=set)
    leads: set[tuple[str, ...]] = field(default_factory=set)
    """The two words before each value."""
    heads: set[str] = field(default_factory=set)
    """The word before each value, past any that only link: "list" in "the list of the {name}"."""
    counted: bool = False
    """It has stood straight after a number, as a unit does."""
    values: set[str] = field(default_factory=set)
    company: dict[str, set[str]] = field(default_factory=dict)
    """For each word that has stood before a value, the arguments that such wordings have stood for."""

    def fit(self, before: str, after: str) -> int:
        """From 0 to 3: whether the word before, the word after, and the two together have been seen."""
        lefts, rights = self._sides
        return (before in lefts) + (after in rights) + ((before, after) in self.surroundings)

    @cached_property
    def _sides(self) -> tuple[set[str], set[str]]:
        return {left for left, _ in self.surroundings}, {right for _, right in self.surroundings}

    def value(self, text: str) -> Any:
        with suppress(ValueError):
            return self.read(text) if self.read else text
        return None


def parameter_of(spec: ToolSpec, name: str) -> Parameter | None:
    """None for one that words cannot fill: a list, or a switch that is optional."""
    schema = spec.signature.schema
    required = name in schema.get("required", ())
    try:
        read = slots.reader(spec, name)
    except VoicedError:
        return None
    slot, kinds = slots.declared(spec, name), schema["properties"][name].get("anyOf", [schema["properties"][name]])
    if slot.whole or (not required and not slot.read and any(kind.get("type") == "boolean" for kind in kinds)):
        return None
    if slot.kinds and not slot.read:  # Even a name that is not known shows which tool is meant.
        read = str
    parameter = Parameter(name, read, required, strict=False, kinds=slot.kinds)
    accepted = [parameter.value(word.title()) is not None for word in _rare_words(current())]
    parameter.strict = 2 * sum(accepted) < len(accepted)
    return parameter


@cache
def _rare_words(language: Language) -> list[str]:
    """Long words that only one of the language's own examples has. A slot that takes most of them takes any name."""
    counts = Counter(word for example in examples.of_other_kinds() for word in folded(example.text) if word.isalpha())
    return sorted((word for word, count in counts.items() if count == 1), key=len)[-9:]
