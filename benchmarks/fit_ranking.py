"""Fits the weights of voiced/intents/ranking.toml to the bundled examples, and prints how well they do.

Each example is read by a matcher that has not seen it. In each fold some tools are left out, so that their examples
are for no tool, and some keep only a few examples, as a small plugin has. Examples also get things: the ones that
they name, with and without the word for their kind, and decoys made of their other words.
Real requests are often near an example, so some that it has seen are read too, with a value or a word changed.
"""

import asyncio
import random
import sys
from collections import defaultdict
from dataclasses import replace
from functools import cache
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

import numpy as np

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from support.dialogues import Dialogue, typist
from support.home import private_home

from voiced.intents import classifier, encoder, examples, ranking, slots
from voiced.intents.knowledge import Knowledge
from voiced.intents.sentences import Sentence
from voiced.language import current
from voiced.language.things import Thing, Things, knowing, stems
from voiced.language.wording import folded
from voiced.tools.tool import MARKED_VALUE, Tool

FOLDS, LEFT_OUT, MADE_SMALL, DECOYS, RIDGE = 5, 0.03, 0.1, 0.15, 0.3
NEAR, NEAR_OF_SMALL, LEADS = 0.05, 3, ["", "", "I want you to ", "right, ", "tell me ", "quickly "]
ONE_OF_EACH = "Set a tea timer for 5 minutes|Set a gym alarm for 6 am|Remind me at 6 am to run|Add jam to my food list"
OWNER = SimpleNamespace(gives_way=False, note_fault=lambda *_: None)


async def bundled():
    """The tools with their plugins, and how each kind of thing is called."""
    with private_home() as home:
        async with typist(home) as user:
            await user.replies(Dialogue("", [*ONE_OF_EACH.split("|"), "Take a note that it rains"], ""))
            plugins = user.agent._runtime.plugins
            return dict(user.agent._agent.tools), {thing.kind: thing.called for thing in await plugins.hooks.things()}


def situations(example, spec, called, chance):
    """The example's words, each time with the things that the user has."""
    marks = [(mark, slots.declared(spec, mark[1]).kinds) for mark in MARKED_VALUE.finditer(example.marked) if spec]
    own = [Thing(kinds[0], mark[2], called=called.get(kinds[0], "")) for mark, kinds in marks if kinds]
    things = [replace(thing, name=thing.name + " quarterly" * (chance.random() < 0.3)) for thing in own]
    words = [word for word in folded(example.text) if word not in current().words["small"]]
    if words and called and chance.random() < DECOYS:
        kind, name = chance.choice(sorted(called)), chance.choice(words) + " quarterly" * (chance.random() < 0.7)
        things.append(Thing(kind, name, called=called[kind]))
    yield example.text, things if chance.random() < 0.8 else []
    for thing in own[:1]:
        kind = stems(folded(thing.spelt_out("")))
        bare = [(chance.choice(["", "one"]) if stems(folded(word)) & kind else word) for word in example.text.split()]
        if bare != example.text.split():
            yield " ".join(" ".join(bare).split()), things


def varied(example, words, chance):
    """With another of the tool's values in it, or else with a small word changed."""
    if marks := [*MARKED_VALUE.finditer(example.marked)]:
        mark = chance.choice(marks)
        value = chance.choice(words.get((example.label, mark[1]), [mark[2]]))
        return replace(example, marked=example.marked.replace(mark[0], f"{{{mark[1]}: {value}}}"))
    said = example.marked.split()
    small = [place for place, word in enumerate(said) if word.lower() in current().words["small"]]
    if small:
        said[chance.choice(small)] = chance.choice(["", "the", "my", "that", "some"])
    return replace(example, marked=chance.choice(LEADS) + " ".join(" ".join(said).split()))


def readings(fold, tools, called):
    """For each held-out example: the evidence for each candidate and for no tool, and which of those are right."""
    chance, specs, held_out = random.Random(fold), {}, []
    values = defaultdict(list)
    for name, (spec, _) in tools.items():
        for mark in (mark for text, _ in spec.examples for mark in MARKED_VALUE.finditer(text)):
            values[name, mark[1]].append(mark[2])
    for name, (spec, _) in tools.items():
        own, luck, tool = spec.examples, chance.random(), Tool()
        tool.effect = spec.effect
        tool.sentences, tool.examples = spec.templates, [one for n, one in enumerate(own) if n % FOLDS != fold]
        if luck < MADE_SMALL + LEFT_OUT and len(own) >= examples.FEW:
            tool.sentences, tool.examples = tool.sentences[:1], tool.examples[: chance.choice([0, 0, 3, 8])]
        if luck >= LEFT_OUT:
            specs[name] = replace(spec, tool=tool, requests={})
        held_out += [(examples.Example(name, *one), spec) for one in own[fold::FOLDS]]
        if name in specs and (seen := examples.of_tool(specs[name])):
            count = NEAR_OF_SMALL if len(tool.examples) < examples.FEW else round(NEAR * len(own))
            held_out += [(varied(one, values, chance), spec) for one in chance.choices(seen, k=count)]
    others = examples.of_other_kinds()
    held_out += [(varied(one, values, chance), None) for one in chance.sample(others, round(NEAR * len(others)))]
    held_out += [(one, None) for one in others[fold::FOLDS]]
    sentences = [Sentence(spec, *one, OWNER) for spec in specs.values() for one in spec.templates]
    knowledge = Knowledge(specs, {name: tools[name][1].name for name in specs}, sentences)
    with patch.object(examples, "of_other_kinds", lambda: [x for n, x in enumerate(others) if n % FOLDS != fold]):
        knowledge.meaning.load()
    for example, spec in held_out:
        for text, things in situations(example, spec, called, chance):
            with knowing(Things(things)):
                if knowledge.sentences.match(text):
                    continue
                candidates, against = knowledge.meaning.propose(text)
            candidates = [one for one in candidates if one.evidence]
            right = [one.tool == example.label for one in candidates]
            if candidates:
                yield [*(one.evidence for one in candidates), against], [*right, not any(right)]


def fitted(rows):
    """The weights under which the right outcomes are likeliest, by Newton's method."""
    names = sorted({name for evidence, _ in rows for one in evidence for name in one})
    tables = [np.array([[one.get(name, 0) for name in names] for one in evidence], float) for evidence, _ in rows]
    weights = np.zeros(len(names))
    for _ in range(40):
        slope, curve = -RIDGE * weights, RIDGE * np.eye(len(names))
        for table, (_, right) in zip(tables, rows, strict=True):
            chances = (odds := np.exp(table @ weights)) / odds.sum()
            centred = table - chances @ table
            slope += (chances * right) @ centred / (chances @ right)
            curve += centred.T * chances @ centred
        weights += 0.7 * np.linalg.solve(curve, slope)
    return dict(zip(names, weights.tolist(), strict=True)), [table @ weights for table in tables]


def main():
    tools, called = asyncio.run(bundled())
    real = encoder.shared_encoder()
    vector = cache(lambda text: real.encode([text])[0])
    remembering = SimpleNamespace(encode=lambda texts: np.array([vector(text) for text in texts]))
    with (
        patch.object(encoder, "shared_encoder", lambda: remembering),
        patch.object(classifier, "_cached", lambda _, texts, make: make(texts)),
    ):
        rows = [row for fold in range(FOLDS) for row in readings(fold, tools, called)]
    weights, scores = fitted(rows)
    lines = [f"{name} = {weight:.2f}\n" for name, weight in weights.items()]
    header = "# The weight of each piece of evidence. Written by benchmarks/fit_ranking.py.\n"
    Path(ranking.__file__).with_suffix(".toml").write_text(header + "".join(lines))
    right = np.mean([right[score.argmax()] for score, (_, right) in zip(scores, rows, strict=True)])
    print(f"{len(rows)} held-out readings. The best outcome is right for {right:.1%}.")


if __name__ == "__main__":
    main()
