"""Decides whether a candidate runs, is asked about, or is passed over. It is pure, and the only place that decides."""

from enum import Enum, auto

from voiced.intents.candidates import Candidate, Source
from voiced.intents.slots import taking_the_request
from voiced.tools.tool import ToolSpec

LIKELY, SURE = 0.6, 0.85
"""Chances. A likely reading is answered or proposed, and a sure change is made."""


class Decision(Enum):
    RUN = auto()
    ASK = auto()
    PASS = auto()


def decide(candidate: Candidate, spec: ToolSpec, model_has_tools: bool) -> Decision:
    """A model that calls tools reads a doubtful request better than a question would, so it gets those."""
    if candidate.chance < LIKELY or not candidate.wanted:
        return Decision.PASS
    if not spec.is_set_up and candidate.chance < SURE:
        return Decision.PASS  # Who has not set a service up seldom means it.
    guessed = candidate.source <= Source.PRONOUN_BY_MEANING
    if model_has_tools and candidate.source <= Source.ANOTHER and (candidate.doubtful or candidate.unused):
        return Decision.PASS
    if model_has_tools and guessed and not _is_certain(candidate, spec):
        return Decision.PASS
    if model_has_tools and not spec.is_set_up and taking_the_request(spec):
        return Decision.PASS  # It would only pass the request on, and the model may have another way to that service.
    if candidate.unused:
        return Decision.ASK
    if spec.effect == "reads":
        return Decision.RUN
    if spec.effect == "destroys":
        return Decision.RUN if candidate.verbatim else Decision.ASK
    if candidate.doubtful or (guessed and spec.is_foreign) or (candidate.unexplained and not spec.tool.undo):
        return Decision.ASK
    return Decision.RUN if candidate.chance >= SURE else Decision.ASK


def _is_certain(candidate: Candidate, spec: ToolSpec) -> bool:
    whole = not (candidate.unexplained or spec.signature.missing(candidate.arguments))
    return whole and candidate.chance >= SURE and bool(spec.examples)
