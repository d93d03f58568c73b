import pytest
from support.scene import Scene

from voiced.turn_taking import signals


@pytest.mark.parametrize(("listen", "ended"), [({}, True), ({"end_silence_seconds": 1.2}, False)])
def test_a_whole_request_for_a_tool_ends_sooner_unless_the_user_wants_time(listen, ended):
    scene = Scene(listen=listen)
    scene.say("What time is it?", then=0.4)
    assert not scene.turns
    scene.send(signals.DraftMatched(max(scene.answers)))
    assert bool(scene.turns) == ended


def test_a_withdrawn_drafts_match_does_not_hurry_the_next():
    scene = Scene()
    scene.say("What time is it?", then=0.4)
    first = max(scene.answers)
    scene.say("where my sister lives?", then=0.4)
    scene.send(signals.DraftMatched(first))
    assert not scene.turns


def test_a_break_between_two_phrases_does_not_end_a_request_for_the_model():
    scene = Scene()
    scene.say("Why is the sea salty?", then=0.45)
    assert not scene.turns
    scene.say("And not the rivers?", then=0.6)
    assert len(scene.turns) == 1


@pytest.mark.parametrize("only_reads", [True, False])
def test_a_tool_that_changes_something_is_given_longer_than_one_that_reads(only_reads):
    scene = Scene()
    scene.say("Some words for a tool.", then=0.28)
    scene.send(signals.DraftMatched(max(scene.answers), only_reads))
    assert bool(scene.turns) == only_reads
