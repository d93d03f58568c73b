"""The ranking and the policy, which are pure."""

from dataclasses import replace

import pytest

from voiced import tool
from voiced.intents.candidates import Candidate, Source
from voiced.intents.policy import Decision, decide
from voiced.intents.ranking import ranked
from voiced.tools.tool import ToolSpec

RUN, ASK, PASS = Decision
SENTENCE = Candidate("act", {}, Source.SENTENCE, "", verbatim=True)
LIKE = Candidate("act", {}, Source.MEANING, "", chance=0.95)


def spec(effect):
    return ToolSpec.of(tool(name="act", effect=effect, examples=["act"])(lambda: None))


@pytest.mark.parametrize(
    ("candidate", "reads", "changes", "destroys", "changes_beside_a_model"),
    [
        (SENTENCE, RUN, RUN, RUN, RUN),
        (replace(SENTENCE, unused=("at five",)), ASK, ASK, ASK, ASK),
        (LIKE, RUN, RUN, ASK, RUN),
        (replace(LIKE, chance=0.7), RUN, ASK, ASK, PASS),
        (replace(LIKE, chance=0.3), PASS, PASS, PASS, PASS),
        (replace(LIKE, unexplained=("staging",)), RUN, ASK, ASK, PASS),
        (replace(LIKE, unused=("at five",)), ASK, ASK, ASK, PASS),
        (replace(LIKE, wanted=False), PASS, PASS, PASS, PASS),
    ],
)
def test_run_ask_or_pass(candidate, reads, changes, destroys, changes_beside_a_model):
    decided = [decide(candidate, spec(effect), False) for effect in ("reads", "changes", "destroys")]
    assert decided == [reads, changes, destroys]
    assert decide(candidate, spec("changes"), True) == changes_beside_a_model


def test_a_sentence_outranks_any_likeness_and_the_chances_leave_room_for_no_tool():
    strong, weak = (replace(LIKE, tool=name, evidence={"score": s}) for name, s in (("strong", 0.9), ("weak", 0.2)))
    order = ranked([weak, SENTENCE, strong], {"none_score": 0.3})
    assert [one.tool for one in order] == ["act", "strong", "weak"]
    assert order[2].chance < order[1].chance < 1 - order[2].chance
    assert "no tool" in order[0].rivals
