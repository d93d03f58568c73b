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
