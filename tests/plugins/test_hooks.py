import asyncio
import sys
import threading
import time
from contextlib import suppress
from dataclasses import replace

import pytest
from support.desk import configured, until
from support.plugins import plugin

from voiced import Agent, Retry, VoicedError, tool
from voiced.testing import ScriptedModel


@tool(sentences=["ping"])
def ping():
    return "Pong."


def agent_with(*plugins, steps=("Pong.",), **settings):
    model = ScriptedModel(*steps)
    return Agent(model, plugins=plugins, tools=[ping], config=configured(plugins=settings)), model


@pytest.mark.parametrize(("text", "route"), [("pig", "intent"), ("hello", "model")])
async def test_hooks_surround_every_route_in_order(text, route):
    seen = []

    async def after_response(response):
        seen.append(("after_response", response.route))

    mine = plugin(
        transform_input=lambda text: seen.append("transform_input") or text.replace("pig", "ping"),
        before_act=lambda: seen.append("before_act"),
        after_response=after_response,
        validate_response=lambda response: seen.append(response.text),
        transform_output=lambda text: text.upper(),
    )
    agent, _ = agent_with(mine)
    assert [piece async for piece in agent.stream(text)] == ["PONG."]
    assert seen == ["transform_input", "before_act", ("after_response", route), "Pong."]
    assert agent.messages[-1]["content"] == "PONG."


async def test_the_config_orders_and_disables():
    plugins = [plugin(name, transform_output=lambda text, name=name: text + name) for name in "abcd"]
    agent, _ = agent_with(*plugins, order=["C"], disable=["b"])
    assert (await agent.act("Hello.")).text == "Pong.cad"


async def test_an_invalid_reply_goes_back_with_the_reasons_and_is_never_shown():
    strict = plugin(validate_response=lambda response: ["Too long.", "Too rude."] if len(response.text) > 5 else None)
    agent, model = agent_with(strict, steps=["Go away now.", "Hi.", *["Go away now."] * 3])
    assert [piece async for piece in agent.stream("Hello.")] == ["Hi."]
    assert "Too long. Too rude." in model.requests[1].messages[-1]["content"]
    assert (await agent.act("Hello.")).limit == "retries"
    assert "away" not in str(agent.messages)


async def test_on_error_can_retry_with_other_input():
    seen = []
    mine = plugin(on_error=lambda error, attempt: seen.append((str(error), attempt)) or Retry(f"Try {attempt}."))
    agent, model = agent_with(mine, steps=[VoicedError("A."), VoicedError("B."), "Fine."])
    assert (await agent.act("Hello.")).text == "Fine."
    assert seen == [("A.", 1), ("B.", 2)]
    assert model.requests[-1].messages[-1]["content"] == "Try 2."


async def test_prompt_context_and_a_filter_shape_the_request_but_not_the_history():
    def filter_request(request):
        request.messages[-1]["content"] = "Hidden."
        return replace(request, temperature=0)

    agent, model = agent_with(plugin(prompt_context=lambda: "It is winter.", filter_request=filter_request))
    await agent.act("Hello.")
    [request] = model.requests
    assert request.messages[0]["content"].endswith("It is winter.")
    assert (request.messages[1]["content"], request.temperature) == ("Hidden.", 0)
    assert agent.messages[0]["content"] == "Hello."


async def test_an_empty_input_ends_the_turn():
    agent, model = agent_with(plugin(transform_input=lambda: ""))
    assert ((await agent.act("Hello.")).text, model.requests, agent.messages) == ("", [], [])


def raises():
    return 1 / 0


def exits():
    sys.exit(1)


async def exits_async():
    sys.exit(1)


def hangs():
    threading.Event().wait()


async def blocks_its_loop():
    time.sleep(3)


async def swallows_cancellation():
    for _ in range(30):
        with suppress(asyncio.CancelledError):
            await asyncio.sleep(0.1)


def returns_nonsense():
    return 42


BAD = [raises, exits, exits_async, hangs, blocks_its_loop, swallows_cancellation, returns_nonsense]


@pytest.mark.parametrize("bad", BAD)
async def test_a_bad_transform_is_named_and_the_others_go_on(bad, caplog):
    async def last(text):
        return f"{text} two"

    plugins = plugin("a", transform_output=lambda text: f"{text} one"), plugin("bad", transform_output=bad)
    agent, _ = agent_with(*plugins, plugin("c", transform_output=last), timeout_seconds=0.5)
    assert (await agent.act("Hello.")).text == "Pong. one two"
    assert "The plugin bad failed in transform_output" in caplog.text


@pytest.mark.parametrize("bad", [raises, hangs, returns_nonsense])
@pytest.mark.parametrize(
    ("guard", "text"), [("filter_request", "Hello."), ("approve_tool", "Ping."), ("validate_response", "Ping.")]
)
async def test_a_guard_that_fails_denies(bad, guard, text):
    agent, model = agent_with(plugin("bad", **{guard: bad}), timeout_seconds=0.1)
    seen = []
    for kind in ("reply_delta", "tool_start"):
        agent.on(kind, lambda event: seen.append(event.type))
    with pytest.raises(VoicedError, match=f"bad failed in {guard}"):
        await agent.act(text)
    assert not model.requests
    assert seen == ["tool_start"] * (guard == "validate_response")


async def test_a_filter_whose_plugin_did_not_load_still_lets_nothing_out():
    agent, model = agent_with(plugin(filter_request=lambda: None, register_tools=raises))
    with pytest.raises(VoicedError, match="Nothing was sent"):
        await agent.act("Hello.")
    assert not model.requests


async def test_a_hook_that_keeps_hanging_is_rested():
    calls = []
    agent, _ = agent_with(plugin(before_act=lambda: calls.append(1) or hangs()), timeout_seconds=0.2)
    for _ in range(10):
        assert (await agent.act("Ping.")).text == "Pong."
    assert len(calls) == 3


async def test_a_stuck_or_failing_listener_holds_up_nobody(caplog):
    seen = []
    listeners = plugin("stuck", on_event=hangs), plugin("angry", on_event=exits)
    agent, _ = agent_with(*listeners, plugin(on_event=lambda event: seen.append(event.type)), steps=["a " * 1100])
    await agent.act("Hello.")
    await until(lambda: seen[-1:] == ["reply"] and "angry" in caplog.text)
    for replies in (2, 3):  # Taking the event that it hangs on can pass for progress, once.
        await agent.act("Ping.")
        await until(lambda replies=replies: seen.count("reply") == replies)
    assert "stuck failed in on_event: it is 1,000 events behind" in caplog.text
    assert len(caplog.records) < 5
