import asyncio
import subprocess
import sys
import threading
import time
from contextlib import aclosing

import pytest
from support.desk import until
from support.plugins import plugin

from voiced import Agent, ToolCall, TransientError, VoicedError, events, tool
from voiced.testing import ScriptedModel


def ping(n: int = 0) -> str:
    return "pong " * 20


def is_valid(messages):
    """As providers demand: it opens with the user, and each call is followed by its result."""
    calls = [call["id"] for message in messages for call in message.get("tool_calls", ())]
    results = [message["tool_call_id"] for message in messages if message["role"] == "tool"]
    return messages[0]["role"] == "user" and calls == results and len(set(calls)) == len(calls)


async def test_a_turn_with_a_tool_is_streamed_remembered_and_told_as_events():
    agent, seen = Agent(ScriptedModel(["Let me look.", ToolCall("ping")], "It is up."), tools=[ping]), []
    agent.on(events.Event, lambda event: seen.append(event.type))

    @agent.on("tool_end")
    async def later(event):
        seen.append(event.name)

    assert "".join([piece async for piece in agent.stream("Is it up?")]) == "Let me look.\nIt is up."
    assert [message["role"] for message in agent.messages] == ["user", "assistant", "tool", "assistant"]
    assert [kind for kind in seen if kind != "reply_delta"] == [
        "user_message",
        "tool_start",
        "tool_end",
        "ping",
        "reply",
    ]


async def test_it_is_configured_in_toml_or_code(tmp_path):
    (file := tmp_path / "chef.toml").write_text(
        '[agent]\nname = "Remy"\nrole = "a cook"\ngoal = "good soup"\ncapabilities = ["soup"]\ntools = ["p*"]\n'
        "[agent.custom]\nStars = 3\n"
    )
    model, other = ScriptedModel("Hi."), tool(name="other")(ping)
    agent = Agent.from_toml(file, model=model, id="chef", plugins=[plugin(tools=[ping, other])])
    await agent.act("Hello.")
    assert model.requests[0].messages[0]["content"].startswith("You are Remy, a cook. Your goal: good soup.")
    assert agent.available_tools == ["ping"]
    assert {"id": "chef", "capabilities": ("soup",), "custom": {"Stars": 3}}.items() <= agent.metadata.items()
    with pytest.raises(VoicedError, match=r"agent\.temperature"):
        Agent(temprature=1)


async def test_without_a_voice_it_says_so_and_loads_no_audio_library():
    agent = Agent()
    assert (agent.can_speak, agent.can_listen) == (False, False)
    with pytest.raises(VoicedError, match="voice=True"):
        await agent.listen()
    script = "import sys, voiced; voiced.Agent(); print({'pyaudio', 'onnxruntime', 'ctranslate2'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"


async def test_a_json_reply_is_parsed_and_prose_is_sent_back():
    model = ScriptedModel("Four.", '```json\n{"sum": 4}\n```')
    assert (await Agent(model, reply_format="json").act("2 + 2?")).data == {"sum": 4}
    assert model.requests[0].json


@pytest.mark.parametrize(
    ("limit", "settings"), [("iterations", {"max_iterations": 3}), ("tool_calls", {"max_tool_calls": 3})]
)
async def test_a_limit_ends_a_loop_in_plain_words(limit, settings):
    agent = Agent(ScriptedModel(*[ToolCall("ping")] * 9), tools=[ping], **settings)
    response = await agent.act("Hello.")
    assert (response.limit, len(response.tool_calls)) == (limit, 3)
    assert response.text.startswith("I stopped")
    assert is_valid(agent.messages)


async def forever():
    await asyncio.Event().wait()


async def test_the_time_limit_ends_a_turn():
    agent = Agent(ScriptedModel(ToolCall("forever")), tools=[forever], max_seconds=0.2)
    assert (await agent.act("Hello.")).limit == "time"
    assert is_valid(agent.messages)


async def test_a_retry_repeats_no_tool():
    runs = []
    count = tool(name="count")(lambda: runs.append(1))
    model = ScriptedModel(ToolCall("count"), TransientError("Busy."), ToolCall("count"), "Counted.")
    assert (await Agent(model, tools=[count]).act("Hello.")).text == "Counted."
    assert runs == [1]


async def test_a_retry_repeats_no_tool_however_many_steps_it_takes_again():
    runs = []
    tools = [tool(name=name)(lambda name=name: runs.append(name)) for name in "ab"]
    steps = [ToolCall("a"), ToolCall("b")]
    await Agent(ScriptedModel(*steps, TransientError("Busy."), *steps, "Both."), tools=tools).act("Hello.")
    assert runs == ["a", "b"]


@pytest.mark.parametrize("words", ["It is", "One line.\n"])
async def test_a_retry_repeats_no_words(words):
    model = ScriptedModel([words, TransientError("Lost.")], "It is fine.")
    with pytest.raises(VoicedError, match="Lost"):
        await Agent(model).act("Hello.")


async def test_an_interrupted_call_has_a_result_and_later_turns_work():
    model, started = ScriptedModel([ToolCall("forever"), ToolCall("ping")], "Fine."), asyncio.Event()
    agent = Agent(model, tools=[forever, ping])
    agent.on("tool_end", lambda _: started.set())
    turn = asyncio.create_task(agent.act("Hello."))
    await started.wait()
    turn.cancel()
    assert (await agent.act("Again.")).text == "Fine."
    assert is_valid(messages := model.requests[1].messages[1:])
    assert "may or may not" in messages[2]["content"]


async def test_closing_a_stream_keeps_only_what_was_written():
    agent = Agent(ScriptedModel("word " * 1000))
    async with aclosing(agent.stream("Talk.")) as pieces:
        await anext(pieces)
    assert 0 < len(agent.messages[1]["content"]) < 100


async def test_two_hundred_tool_turns_fit_a_small_window_as_whole_turns():
    model = ScriptedModel(*[step for n in range(200) for step in (ToolCall("ping", {"n": n}, "same"), "Up.")])
    agent = Agent(model, tools=[ping], system_prompt="Stay.")
    for number in range(200):
        await agent.act(f"Check {number}.")
    for request in model.requests:
        assert request.messages[0]["content"] == "Stay."
        assert is_valid(request.messages[1:])
        assert len(str(request.messages)) < 4096 * 3
    assert len(request.messages) > 40


async def test_one_turn_too_long_for_the_window_loses_its_oldest_results():
    model = ScriptedModel(*[ToolCall("big")] * 5, "Read.")
    await Agent(model, tools=[tool(name="big")(lambda: "x" * 4000)]).act("Hello.")
    messages = model.requests[-1].messages
    assert len(str(messages)) < 4096 * 3
    assert messages[-1]["content"] == "x" * 4000


async def test_of_too_many_tools_the_model_is_shown_those_that_bear_on_the_request():
    tools = [tool(name=f"tool_{number}", description=f"Do chore {number}.")(ping) for number in range(200)]
    model = ScriptedModel("Fine.")
    await Agent(model, tools=[*tools, tool(name="water", description="Water a plant.")(ping)]).act("My plants are dry.")
    names = [offered["function"]["name"] for offered in model.requests[0].tools]
    assert "water" in names
    assert len(names) <= 32


async def test_a_model_without_tools_is_shown_only_what_was_said():
    model = ScriptedModel("Fine.")
    model.supports_tools = False
    agent = Agent(model, tools=[tool(name="up", sentences=["ping"])(lambda: "Up.")])
    assert (await agent.act("Ping.")).route == "intent"
    await agent.act("Why?")
    assert [message["content"] for message in model.requests[0].messages[1:]] == ["Ping.", "Up.", "Why?"]


async def test_a_request_that_was_stopped_is_no_part_of_the_next():
    model, reached = ScriptedModel("Noon."), threading.Event()
    agent = Agent(model, plugins=[plugin(before_act=lambda text: "Bob" in text and (reached.set(), time.sleep(1)))])
    turn = asyncio.create_task(agent.act("Email Bob."))
    await until(reached.is_set)
    turn.cancel()
    await agent.act("Time?")
    assert [message["content"] for message in model.requests[0].messages[1:]] == [
        "Email Bob.",
        "(Interrupted.)",
        "Time?",
    ]
