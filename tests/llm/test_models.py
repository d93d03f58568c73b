import asyncio
import gc
import logging
import re
import socket
from contextlib import ExitStack, aclosing

import pytest
from support.desk import configured
from support.servers import unused_url

from voiced import Agent, Config, VoicedError
from voiced.llm.clients import LiteLLM


@pytest.fixture(params=["directly", "through litellm"])
def either_client(request, monkeypatch):
    if request.param == "through litellm":
        monkeypatch.setattr("voiced.llm.remote.client_for", lambda *_: LiteLLM())


async def agent_for(chat=None, agent=None, **llm):
    return Agent(config=configured(chat, llm=llm), **{"max_retries": 0, **(agent or {})})


async def answer(agent, text="What is the capital of France?"):
    return (await agent.act(text)).text


async def test_a_reply_streams_and_closing_it_hangs_up(chat, either_client):
    chat.reply = "Yes.| And more."
    async with aclosing((await agent_for(chat)).stream("Hello?")) as chunks:
        assert await anext(chunks) == "Yes."
    await asyncio.wait_for(chat.hung_up.wait(), 30)


async def test_the_prompt_and_options_reach_the_model_and_its_thoughts_stay_there(chat):
    chat.reply = "<think>hmm</think>Four."
    agent = {"system_prompt": "Be brief.", "temperature": 0.25, "max_tokens": 50}
    assert await answer(await agent_for(chat, agent, options={"top_p": 0.5})) == "Four."
    assert chat.requests[0]["messages"][0] == {"role": "system", "content": "Be brief."}
    assert [chat.requests[0][key] for key in ("temperature", "max_tokens", "top_p")] == [0.25, 50, 0.5]


async def test_turns_share_a_connection(chat, either_client):
    agent = await agent_for(chat)
    for _ in range(3):
        await answer(agent)
    assert len(chat.connections) == 1


async def test_an_agent_that_is_dropped_unclosed_leaves_later_connections_alone(chat):
    loop = asyncio.get_running_loop()
    await answer(await agent_for(chat))
    await asyncio.sleep(0.2)
    gc.collect()
    with ExitStack() as stack:
        ends = [stack.enter_context(end) for _ in range(40) for end in socket.socketpair()]  # One reuses its number.
        for end in ends:
            loop.add_reader(end, lambda: None)
        await asyncio.sleep(0.2)
        watched = [loop.remove_reader(end) for end in ends]
    assert all(watched)


@pytest.mark.parametrize(
    ("status", "advice"),
    [(401, "llm.api_key"), (404, "has no model"), (429, "rate limit"), (400, "failed"), (500, "failed")],
)
async def test_a_refusal_is_one_sentence_without_the_key(chat, either_client, status, advice):
    chat.refusal = status, {"error": {"message": "Trouble with sk-very-secret.\nMore."}}
    with pytest.raises(VoicedError, match=advice) as caught:
        await answer(await agent_for(chat, api_key="sk-very-secret"))
    assert "sk-very-secret" not in str(caught.value)
    assert not re.search(r"\n|litellm|Error|Exception", str(caught.value))
    assert len(chat.requests) == 1


@pytest.mark.parametrize("model", ["openai/test", "ollama_chat/test"])
async def test_an_unreachable_server_is_named(model, either_client):
    with pytest.raises(VoicedError, match=r"Cannot reach .* at 127\.0\.0\.1"):
        await answer(await agent_for(model=model, api_base=unused_url()))


async def test_a_cut_stream_is_told_in_plain_words(chat, either_client):
    chat.reply = "It is|~"
    async with aclosing((await agent_for(chat)).stream("Hello?")) as chunks:
        await anext(chunks)
        chat.go_on.set()
        with pytest.raises(VoicedError, match=r"^The reply from openai/test was cut off\. Ask again"):
            async for _ in chunks:
                pass


async def test_a_silent_server_times_out(chat):
    chat.reply = "|"
    with pytest.raises(VoicedError, match=r"llm\.timeout_seconds"):
        await answer(await agent_for(chat, timeout_seconds=0.3))


async def test_a_name_with_no_provider_gets_an_example():
    with pytest.raises(VoicedError, match="ollama_chat/mine"):
        await answer(await agent_for(model="mine"))


async def test_the_starter_answers_and_says_once_what_it_is(caplog):
    caplog.set_level(logging.INFO, "voiced")
    agent = await agent_for()
    assert "Paris" in await answer(agent)
    assert "Rome" in await answer(agent, "What is the capital of Italy?")
    assert caplog.text.count("starter model") == 1


@pytest.mark.parametrize(("status", "attempts"), [(429, 2), (500, 2), (503, 2), (401, 1), (400, 1), (404, 1)])
async def test_only_a_passing_fault_is_tried_again(chat, status, attempts):
    chat.refusal = status, {"error": {"message": "No."}}
    with pytest.raises(VoicedError):
        await answer(await agent_for(chat, {"max_retries": 1}))
    assert len(chat.requests) == attempts


def double(number: int) -> int:
    """Double a number."""
    return 2 * number


async def test_calls_that_arrive_in_pieces_are_run_and_their_results_sent_back(chat):
    chat.calls = [[("double", {"number": 21}), ("double", {"number": 100_000})]]
    response = await (await agent_for(chat, {"tools": [double]})).act("Double these.")
    assert [call.result for call in response.tool_calls] == ["42", "200000"]
    assert chat.requests[0]["tools"][0]["function"]["description"] == "Double a number."
    asked, *results = chat.requests[1]["messages"][2:]
    assert [call["id"] for call in asked["tool_calls"]] == [result["tool_call_id"] for result in results]


async def test_a_model_that_refuses_tools_is_asked_without_them(chat):
    chat.refusal = 400, {"error": {"message": "test does not support tools"}}
    with pytest.raises(VoicedError):
        await answer(await agent_for(chat, {"tools": [double], "max_retries": 1}))
    assert ["tools" in request for request in chat.requests] == [True, False]


@pytest.mark.parametrize(
    ("agent", "kept"),
    [({"model": "openai/b"}, True), ({"model": "groq/b"}, False), ({"api_base": "http://other"}, False)],
)
def test_one_servers_key_never_goes_to_an_agents_own(agent, kept):
    config = Config.model_validate({"llm": {"model": "openai/a", "api_key": "secret"}, "agent": agent})
    assert bool(config.for_agent().llm.api_key.get_secret_value()) == kept


ADVICE = '"auto" tool choice requires --enable-auto-tool-choice and --tool-call-parser to be set'


@pytest.mark.parametrize("model", ["openai/test", "hosted_vllm/test"])
@pytest.mark.parametrize(
    "body", [{"object": "error", "message": ADVICE, "code": 400}, {"error": {"message": ADVICE, "code": 400}}]
)
async def test_vllms_advice_about_tools_is_passed_on(chat, caplog, model, body):
    chat.refusal = 400, body
    with pytest.raises(VoicedError, match=f"It said: {ADVICE}$"):
        await answer(await agent_for(chat, {"tools": [double]}, model=model))
    assert ADVICE in caplog.text


@pytest.mark.parametrize("model", ["openai/test", "hosted_vllm/test"])
@pytest.mark.parametrize(
    ("status", "reason"), [(404, "The model `test` does not exist."), (400, "Give --chat-template.")]
)
async def test_a_servers_reason_is_told_without_its_wrapping(chat, model, status, reason):
    chat.refusal = status, {"error": {"message": reason, "type": "BadRequestError", "code": status}}
    with pytest.raises(VoicedError, match=f": {reason}$"):
        await answer(await agent_for(chat, model=model))
