"""What the agent tells the floor about a request that the user may not have finished."""

import pytest
from support.desk import desk, until
from support.plugins import plugin
from support.sounds import joined, quiet, speech

import voiced_notes
import voiced_timers
from voiced import Context, Routine, events, run, tool
from voiced.turn_taking import signals
from voiced.turn_taking.floor import Floor


@tool(sentences=["feed the fish"])
async def feed_fish(context: Context):
    return await context.ask("Another pinch?")


async def second_thought(context: Context):
    return await context.ask("Anything else?")


PACKING = Routine("packing", steps=[run(second_thought)], examples=["help me fill my suitcase"])


@pytest.fixture
def told(monkeypatch):
    seen, handle = [], Floor.handle
    monkeypatch.setattr(Floor, "handle", lambda floor, signal, now: seen.append(signal) or handle(floor, signal, now))
    return lambda kind: [signal for signal in seen if isinstance(signal, kind)]


@pytest.fixture
async def ask(chat):
    mine = plugin(tools=[feed_fish], register_routines=lambda: [PACKING])
    async with desk(chat, with_plugins=[voiced_timers, voiced_notes, mine]) as here:
        yield here.session.ask
    assert not chat.requests


async def test_a_change_that_lacks_its_first_argument_does_not_hurry_the_turn(ask, told):
    requests = {
        "Set a pasta timer for ten minutes": True,
        "List my timers": True,
        "Cancel the timer": False,
        "Set a pasta timer": False,
    }
    for request, hurried in requests.items():
        before = len(told(signals.DraftMatched))
        await ask(request)
        assert len(told(signals.DraftMatched)) - before == hurried, request


async def test_a_request_can_be_taken_back_at_its_question_only_if_nothing_has_changed(ask, told):
    requests = {
        "Set a timer": True,
        "Add milk to the shopping list and set a timer": False,
        "Feed the fish": False,
        "Run packing": False,
    }
    for request, restartable in requests.items():
        assert (await ask(request)).question
        assert told(signals.QuestionBegan)[-1].restartable == restartable, request
        await ask("Stop")


async def test_a_pause_before_a_value_is_not_cut_in_on(chat):
    async with desk(chat, with_plugins=[voiced_timers]) as here:
        await here.card.say(joined(await speech("Set a timer."), quiet(0.7), await speech("For ten minutes.")))
        await until(lambda: any("10 minutes" in reply.text for reply in here.seen(events.Replied)))
    assert not any(reply.text for reply in here.seen(events.Replied)[:-1])
