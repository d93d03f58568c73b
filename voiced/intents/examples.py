"""The example requests that matching by meaning learns from."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import count
from typing import Any

from hassil import parse_sentence
from hassil.expression import Alternative, ListReference, TextChunk

from voiced.common.text_files import words_in
from voiced.language import current, load, say
from voiced.language.language import DEFAULT
from voiced.tools.tool import MARKED_VALUE, ToolSpec

FEW = 10
MOST_EXAMPLES = 7000
"""Training takes memory as the square of their number."""
OTHER_KINDS = UNABLE, GENERAL, REMARK, IDENTITY, KEEP = ":unable", ":general", ":remarks", ":identity", ":keep"
"""The kinds of request that are for no tool. Each has a file in the language's `examples`."""


@dataclass(frozen=True)
class Example:
    label: str
    """A tool's name, or one of the other kinds."""
    marked: str
    """The request, with any values written as `{item: milk}`."""
    fixed: Mapping[str, Any] = field(default_factory=dict)
    """The arguments that its wording stands for."""

    @property
    def text(self) -> str:
        return MARKED_VALUE.sub(r"\2", self.marked)


def of_tool(spec: ToolSpec) -> list[Example]:
    """Its own, and some of its sentences. A tool that has few adds its name and description."""
    own = [Example(spec.name, text, fixed) for text, fixed in spec.examples]
    if len(own) >= FEW:
        return own + _with_values(from_sentences(spec, each=4), own)
    name, about = current().sayable.as_words(spec.name), spec.schema["function"]["description"].partition(". ")[0]
    texts = (name, about) if own else (name, about, say("can-you", words=name), about and say("please", words=about))
    return own + [Example(spec.name, text) for text in texts if text] + from_sentences(spec, each=2)[:8]


def plainest(spec: ToolSpec) -> str:
    own = [Example(spec.name, text) for text, _ in spec.examples[:1]]
    return (own or from_sentences(spec, each=1) or of_tool(spec))[0].text


def of_other_kinds() -> list[Example]:
    """A language that lacks a kind's file has the English one."""
    folders = [language.folder / "examples" for language in (current(), load(DEFAULT))]
    files = {kind: next(file for one in folders if (file := one / f"{kind[1:]}.txt").is_file()) for kind in OTHER_KINDS}
    lines = ((kind, line.strip()) for kind, file in files.items() for line in words_in(file).splitlines())
    return [Example(kind, line) for kind, line in lines if line]


def thinned(groups: list[list[Example]]) -> list[list[Example]]:
    """Within `MOST_EXAMPLES`, by keeping only the first examples of the tools that have most."""
    counts = Counter(example.label for group in groups for example in group)
    most = max(counts.values())
    while most > 1 and sum(n if label in OTHER_KINDS else min(n, most) for label, n in counts.items()) > MOST_EXAMPLES:
        most -= 1
    places = defaultdict[str, Iterator[int]](count)
    return [[one for one in group if one.label in OTHER_KINDS or next(places[one.label]) < most] for group in groups]


def from_sentences(spec: ToolSpec, each: int) -> list[Example]:
    """So many wordings of each of its sentences, the same every time. A slot's value is the slot's name."""
    chance, made = random.Random(0), []
    for template, fixed in spec.templates:
        expression = _parsed(template)
        wordings = dict.fromkeys(" ".join("".join(_expanded(expression, chance)).split()) for _ in range(each))
        made += [Example(spec.name, wording, fixed) for wording in wordings if wording]
    return made


@lru_cache(2048)
def _parsed(template: str) -> Any:
    return parse_sentence(template).expression


def _with_values(wordings: list[Example], own: list[Example]) -> list[Example]:
    """Some of the wordings, their slots filled with values from the tool's own examples."""
    chance, values = random.Random(0), defaultdict(list)
    for marked in (marked for example in own for marked in MARKED_VALUE.finditer(example.marked)):
        values[marked[1]].append(marked[0])
    usable = [one for one in wordings if all(slot[1] in values for slot in MARKED_VALUE.finditer(one.marked))]
    chosen = chance.sample(usable, min(len(usable), len(own) // 2))
    return [
        replace(one, marked=MARKED_VALUE.sub(lambda slot: chance.choice(values[slot[1]]), one.marked)) for one in chosen
    ]


def _expanded(expression: Any, chance: random.Random) -> Iterator[str]:
    if isinstance(expression, TextChunk):
        yield expression.text
    elif isinstance(expression, ListReference):
        yield f"{{{expression.slot_name}: {current().sayable.as_words(expression.slot_name)}}}"
    else:
        items = [chance.choice(expression.items)] if isinstance(expression, Alternative) else expression.items
        for item in items:
            yield from _expanded(item, chance)
