"""What only sounds like a correction or a follow-up changes nothing unasked."""

import pytest

import voiced_notes
import voiced_timers
from voiced import Agent, Model, tool

TIMER, NOTE, MILK = "Set a timer for ten minutes", "Take a note that the bins go out", "Add milk to the shopping list"


class Starter(Model):
    supports_tools = False

    async def stream(self, request):
        yield "From the model."


def as_said(arguments):
    return {name: value["said"] if isinstance(value, dict) else value for name, value in arguments.items()}


@pytest.fixture
async def calls():
    """The arguments of the calls that the last of some requests makes, for a user who says no to every question."""
    async with Agent(Starter(), plugins=[voiced_notes, voiced_timers], ask=lambda _: "no") as agent:

        async def calls(*requests):
            for text in requests:
                response = await agent.act(text)
            return [as_said(call.arguments) for call in response.tool_calls if call.arguments]

        yield calls


@pytest.mark.parametrize(
    "requests",
    [
        (TIMER, "Wait a second."),
        (TIMER, "No, wait a minute."),
        (NOTE, "No problem."),
        (MILK, "Sorry, wrong list."),
        (MILK, "Also explain black holes"),
        (MILK, "And write a poem about autumn"),
    ],
)
async def test_a_remark_after_a_change_leaves_it_alone(calls, requests):
    assert await calls(*requests) == []


@pytest.mark.parametrize(
    ("requests", "value"),
    [
        ((TIMER, "No, five minutes."), 300),
        ((TIMER, "no five minutes"), 300),
        ((TIMER, "no wait five minutes"), 300),
        ((MILK, "I meant oat milk"), "oat milk"),
        ((MILK, "No, oat milk instead"), "oat milk"),
        ((MILK, "And a loaf of bread"), "a loaf of bread"),
        ((MILK, "And eggs, jam and peanut butter"), "eggs, jam and peanut butter"),
    ],
)
async def test_a_plain_follow_up_needs_no_yes(calls, requests, value):
    [arguments] = await calls(*requests)
    assert value in arguments.values()


@pytest.mark.parametrize(
    "text",
    [
        "the party is off, sorry for the late notice",
        "I asked about a refund and they said, no, that is final",
        "the train is delayed, sorry for being 10 minutes late",
    ],
)
async def test_an_apology_takes_nothing_back_from_dictated_text(calls, text):
    assert await calls(f"Take a note that {text}") == [{"text": text}]


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("Add milk, sorry, eggs to the shopping list", "eggs"),
        ("Take a note that the party is off, I mean the picnic is off", "the picnic is off"),
        ("Remind me tomorrow at 3 pm to call the garage, actually 4", "tomorrow at 4 pm"),
        ("Remind me tomorrow at 3 pm to call the garage about the car, sorry, 4", "tomorrow at 4 pm"),
    ],
)
async def test_a_slip_in_dictated_text_is_still_corrected(calls, text, value):
    [arguments] = await calls(text)
    assert value in arguments.values()


async def test_the_users_own_undo_tool_has_no_part_in_a_correction():
    mine = tool(name="undo", sentences=["undo my typing"])(lambda: "Pressed Control-Z.")
    async with Agent(Starter(), tools=[mine], plugins=[voiced_timers]) as agent:
        for text in (TIMER, "Make that five"):
            await agent.act(text)
        assert "10 minute" not in (await agent.act("List my timers")).text
        assert (await agent.act("Undo my typing")).text == "Pressed Control-Z."


async def test_a_chain_stops_at_a_failure(calls):
    assert await calls("Cancel the pasta timer, then add eggs to the shopping list") == [{"which": "pasta"}]


async def test_a_doubtful_second_part_does_not_cost_the_first(calls):
    assert await calls("Set an alarm for 2:35 pm and another an hour later") == [{"when": "for 2:35 pm"}]


async def test_an_item_does_not_swallow_the_request_before_it(calls):
    first, second = await calls(TIMER, "Add five minutes to the timer, then add eggs to the shopping list")
    assert 300 in first.values()
    assert "eggs" in second.values()
