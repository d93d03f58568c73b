"""The example requests that matching by meaning learns from."""

import random
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from importlib.resources import files
from typing import Any

from hassil import parse_sentence
from hassil.expression import Alternative, ListReference, TextChunk

from voiced.english.sayable import as_words
from voiced.tools.tool import MARKED_VALUE, ToolSpec

OTHER_KINDS = UNABLE, GENERAL, REMARK, IDENTITY = ":unable", ":general", ":remarks", ":identity"
"""The kinds of request that are for no tool. Each has a file in `english/examples`."""


@dataclass(frozen=True)
class Example:
    label: str
    """A tool's name, or one of the other kinds."""
    marked: str
    """The request, with any values written as `[milk](item)`."""
    fixed: Mapping[str, Any] = field(default_factory=dict)
    """The arguments that its wording stands for."""

    @property
    def text(self) -> str:
        return MARKED_VALUE.sub(r"\1", self.marked)


def of_tool(spec: ToolSpec) -> list[Example]:
    """Its own. A tool that has none makes do with its name, its description and a few of its sentences."""
    if spec.examples:
        return [Example(spec.name, text, fixed) for text, fixed in spec.examples]
    name, about = as_words(spec.name), spec.schema["function"]["description"].partition(". ")[0]
    made = [Example(spec.name, text) for text in (name, about, f"can you {name}", about and f"please {about}") if text]
    return made + from_sentences(spec, each=2)[:8]


def of_other_kinds() -> list[Example]:
    folder = files("voiced.english") / "examples"
    lines = {kind: (folder / f"{kind[1:]}.txt").read_text("utf-8").splitlines() for kind in OTHER_KINDS}
    return [Example(kind, line) for kind in OTHER_KINDS for line in lines[kind]]


def from_sentences(spec: ToolSpec, each: int) -> list[Example]:
    """So many wordings of each of its sentences, the same every time. A slot's value is the slot's name."""
    chance, made = random.Random(0), []
    for template, fixed in spec.templates:
        expression = parse_sentence(template).expression
        wordings = dict.fromkeys(" ".join("".join(_expanded(expression, chance)).split()) for _ in range(each))
        made += [Example(spec.name, wording, fixed) for wording in wordings if wording]
    return made


def _expanded(expression: Any, chance: random.Random) -> Iterator[str]:
    if isinstance(expression, TextChunk):
        yield expression.text
    elif isinstance(expression, ListReference):
        yield f"[{as_words(expression.slot_name)}]({expression.slot_name})"
    else:
        items = [chance.choice(expression.items)] if isinstance(expression, Alternative) else expression.items
        for item in items:
            yield from _expanded(item, chance)
