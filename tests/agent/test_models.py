import asyncio
import logging
from contextlib import aclosing

import pytest
from support.desk import configured
from support.servers import unused_url

from voiced import VoicedError
from voiced.agent.history import History
from voiced.daemon.parts import Parts
from voiced.plugins.manager import Plugins


async def agent_for(chat=None, **llm):
    return await Parts(configured(chat, llm=llm), Plugins()).agent()


async def answer(agent, text="What is the capital of France?"):
    return "".join([chunk async for chunk in agent.draft(text)])


async def test_a_reply_streams_and_closing_it_hangs_up(chat):
    chat.reply = "Yes.| And more."
    async with aclosing((await agent_for(chat)).draft("Hello?")) as chunks:
        assert await anext(chunks) == "Yes."
    await asyncio.wait_for(chat.hung_up.wait(), 30)


async def test_the_prompt_and_options_reach_the_model_and_its_thoughts_stay_there(chat):
    chat.reply = "<think>hmm</think>Four."
    assert await answer(await agent_for(chat, system_prompt="Be brief.", options={"temperature": 0.25})) == "Four."
    assert chat.requests[0]["messages"][0] == {"role": "system", "content": "Be brief."}
    assert chat.requests[0]["temperature"] == 0.25


async def test_turns_share_a_connection(chat):
    agent = await agent_for(chat)
    for _ in range(3):
        await answer(agent)
    assert len(chat.connections) == 1


@pytest.mark.parametrize(
    ("status", "advice"),
    [(401, "llm.api_key"), (404, "has no model"), (429, "rate limit"), (400, "failed"), (500, "failed")],
)
async def test_a_refusal_is_one_sentence_without_the_key(chat, status, advice):
    chat.refusal = status, {"error": {"message": "Trouble with sk-very-secret.\nMore."}}
    with pytest.raises(VoicedError, match=advice) as caught:
        await answer(await agent_for(chat, api_key="sk-very-secret"))
    assert "sk-very-secret" not in str(caught.value)
    assert "\n" not in str(caught.value)
    assert len(chat.requests) == 1


@pytest.mark.parametrize("model", ["openai/test", "ollama_chat/test"])
async def test_an_unreachable_server_is_named(model):
    with pytest.raises(VoicedError, match=r"Cannot reach .* at 127\.0\.0\.1"):
        await answer(await agent_for(model=model, api_base=unused_url()))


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


def test_history_alternates_roles_when_a_reply_was_never_heard():
    history = History()
    history.add("One?", "1.")
    history.add("Two?", "")
    assert [tuple(message.values()) for message in history.followed_by("Three?")] == [
        ("user", "One?"),
        ("assistant", "1."),
        ("user", "Two?\nThree?"),
    ]


def test_history_drops_whole_old_turns():
    history = History()
    for number in range(100):
        history.add(f"Q{number}", "a" * 1000)
    messages = history.followed_by("Now?")
    assert len(messages) < 30
    assert (messages[0]["role"], messages[-3]["content"]) == ("user", "Q99")
