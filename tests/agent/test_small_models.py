"""They write their calls as text, and say that things are done when they are not."""

import pytest

from voiced import Agent, ToolCall
from voiced.testing import ScriptedModel


def start_timer(seconds: int) -> str:
    return f"{seconds} s"


def by_character(text):
    return list(text)


CALL = '{"name": "start_timer", "arguments": {"seconds": 5}}'


@pytest.mark.parametrize("chunked", [str, by_character])
@pytest.mark.parametrize(
    "written",
    [
        CALL,
        f"[{CALL}]",
        f"<tool_call>\n{CALL}\n</tool_call>",
        f"```json\n{CALL}\n```",
        f"```\n{CALL}\n```",
        f"[TOOL_CALLS] [{CALL}]",
        '<|python_tag|>{"type": "function", "name": "start_timer", "parameters": {"seconds": "5"}}',
        '{"tool_calls": [{"function": {"name": "start_timer", "arguments": "{\\"seconds\\": 5}"}}]}',
        '<function=start_timer>{"seconds": 5}</function>',
        "[start_timer(seconds=5)]",
    ],
)
async def test_a_written_call_is_run_and_never_said(written, chunked):
    response = await Agent(ScriptedModel(chunked(f"Right. {written}"), "Ticking."), tools=[start_timer]).act("Hello.")
    assert [call.result for call in response.tool_calls] == ["5 s"]
    assert response.text.split() == ["Right.", "Ticking."]


@pytest.mark.parametrize(
    "written", [CALL[:-5], CALL.replace('"', "'"), CALL.replace("start", "make"), "start_timer(seconds=exit())"]
)
async def test_a_broken_one_goes_back_to_the_model(written):
    response = await Agent(ScriptedModel(written, "I cannot."), tools=[start_timer]).act("Hello.")
    assert response.tool_calls[0].error
    assert response.text == "I cannot."


@pytest.mark.parametrize(
    "prose",
    [
        "Use {braces} and [links](a), as 1 < 2.",
        "The start of it",
        'See:\n```json\n{"name": "Bo"}\n```',
        "a [",
        "I could call start_timer(seconds=5)",
    ],
)
async def test_prose_passes_unchanged(prose):
    assert (await Agent(ScriptedModel(by_character(prose)), tools=[start_timer]).act("Hello.")).text == prose


CLAIMS = [
    "Your timer is set for five minutes.",
    "Sure! I’ve started a timer.",
    "Okay, setting a timer now.",
    "No problem, I'll remind you in five minutes.",
    "Timer set.",
    "Done!",
]


@pytest.mark.parametrize("claim", CLAIMS)
async def test_a_false_confirmation_is_withheld_and_the_model_is_made_to_call(claim):
    model = ScriptedModel(claim, ToolCall("start_timer", {"seconds": 300}), "It is set.")
    agent = Agent(model, tools=[start_timer])
    assert (await agent.act("Could you set a timer for five minutes?")).text == "It is set."
    assert claim not in str(agent.messages)


@pytest.mark.parametrize("steps", [[CLAIMS[0]] * 3, [ToolCall("start_timer"), *[CLAIMS[0]] * 3]])
@pytest.mark.parametrize("tools", [[], [start_timer]])
async def test_a_model_that_insists_is_overruled(steps, tools):
    response = await Agent(ScriptedModel(*steps), tools=tools).act("Timer for five minutes.")
    assert response.text == "Sorry, I was not able to do that."


@pytest.mark.parametrize(
    ("asked", "reply"),
    [
        ("Is my timer running?", "Yes, your timer is set."),
        ("Set a timer.", "For how long should it be set?"),
        ("Turn on the lights.", "I cannot control lights. Make sure that the hub is turned on."),
        ("Add two and three.", "Adding two and three gives five."),
        ("Tell me about Hamlet.", "It is set in Denmark."),
    ],
)
async def test_honest_replies_pass(asked, reply):
    assert (await Agent(ScriptedModel(reply), tools=[start_timer]).act(asked)).text == reply
