"""Puts a request's candidates in order, and says how likely each is.

The chances are a softmax over the weighted evidence, with "no tool" as one more outcome. `benchmarks/fit_ranking.py`
fits the weights in `ranking.toml` to examples that were held out from the matcher. That takes minutes, so they are
shipped. They depend on no tool, and so suit any plugin's.
"""

import math
import tomllib
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from importlib.resources import files

from voiced.intents.candidates import Candidate

NO_TOOL = "no tool"


def ranked(candidates: Sequence[Candidate], against: Mapping[str, float] | None = None) -> list[Candidate]:
    """The best first. `against` is the evidence that the request is for no tool."""
    odds = [math.exp(_score(one.evidence)) if one.evidence else 0 for one in candidates]
    total = sum(odds) + math.exp(_score(against or {}))
    by_tool = Counter[str]()  # Two readings that agree on the tool support each other.
    for candidate, share in zip(candidates, odds, strict=True):
        by_tool[candidate.tool] += share / total  # type: ignore[assignment]
    weighed = [replace(one, chance=by_tool[one.tool]) if one.evidence else one for one in candidates]
    order = sorted(zip(weighed, odds, strict=True), key=lambda pair: (-pair[0].source, -pair[0].chance, -pair[1]))
    chances = {one.tool: one.chance for one, _ in reversed(order)} | ({NO_TOOL: 1 - by_tool.total()} if against else {})
    rivals = ", ".join(f"{tool} {chance:.2f}" for tool, chance in Counter(chances).most_common())
    return [replace(one, rivals=rivals) for one, _ in order]


def _score(evidence: Mapping[str, float]) -> float:
    return sum(weights().get(name, 0) * value for name, value in evidence.items())


@cache
def weights() -> dict[str, float]:
    return tomllib.loads((files(__package__) / "ranking.toml").read_text("utf-8"))
