"""Where providers differ: Ollama's loading, thinking, and the schemas that each takes."""

import asyncio
import os
from contextlib import asynccontextmanager

import pytest
from support.desk import configured, until
from support.servers import OllamaServer

from voiced import Agent, VoicedError, tool
from voiced.backends import ModelRequest
from voiced.diagnostics.checks import checks_for
from voiced.jobs.routines.prompts import Repair, Revision, Verdict
from voiced.llm import ollama, schemas
from voiced.llm.remote import LiteLLMModel
from voiced.plans import Plan

HELLO = [{"role": "user", "content": "Say hello, in JSON."}]


@pytest.fixture
async def server():
    async with OllamaServer().running() as server:
        os.environ["OLLAMA_HOST"] = server.host
        yield server


@asynccontextmanager
async def started(chat=None, **llm):
    backend = LiteLLMModel(configured(chat, llm=llm))
    try:
        await backend.start()
        yield backend
    finally:
        await backend.close()


async def reply(backend, **request):
    return "".join([piece async for piece in backend.stream(ModelRequest(HELLO, **request)) if isinstance(piece, str)])


def double(number: int) -> int:
    """Double a number."""
    return 2 * number


@pytest.mark.parametrize(
    ("host", "address", "local"),
    [
        ("", "http://localhost:11434", True),
        ("0.0.0.0", "http://localhost:11434", True),
        (":8000", "http://localhost:8000", True),
        ("[::]:8000", "http://localhost:8000", True),
        ("[::1]", "http://[::1]:11434", True),
        ("box.example", "http://box.example:11434", False),
        ("https://box.example/ollama/", "https://box.example/ollama", False),
    ],
)
def test_ollama_host_says_where_the_model_is(host, address, local):
    os.environ["OLLAMA_HOST"] = host
    config = configured(llm={"model": "ollama_chat/test"})
    assert (ollama.address(config.llm), LiteLLMModel(config).local) == (address, local)


async def test_ollama_loads_the_model_once_before_it_is_asked(server):
    async with started(model="ollama_chat/test", context_tokens=8000) as backend:
        await until(lambda: server.loaded)
        assert [await reply(backend), await reply(backend)] == ["Hi."] * 2
    assert (server.loads, len(server.requests), server.requests[0]["keep_alive"]) == (1, 3, "1h")


async def test_a_fallback_loads_when_asked_and_a_withdrawn_request_does_not_abort_that(server):
    server.may_load.clear()
    async with started(model="ollama_chat/test", fallback_model="ollama_chat/test") as backend:
        assert not server.requests
        draft = asyncio.create_task(reply(backend))
        await until(lambda: server.loads)
        draft.cancel()
        await asyncio.wait([draft])
        server.may_load.set()
        assert await reply(backend) == "Hi."
    assert [bool(request["messages"]) for request in server.requests] == [False, True]
    assert server.loads == 1


async def test_a_load_that_outlasts_the_timeout_is_named(server):
    server.may_load.clear()
    async with started(model="ollama_chat/test", timeout_seconds=0.1) as backend:
        with pytest.raises(VoicedError, match="still loading"):
            await reply(backend)


@pytest.mark.parametrize(
    ("name", "options", "think"),
    [("qwen3", {}, False), ("gpt-oss:20b", {}, "low"), ("qwen3", {"reasoning_effort": "high"}, True)],
)
async def test_ollama_thinks_as_little_as_it_can_unless_told_to(server, name, options, think):
    async with started(model=f"ollama_chat/{name}", options=options) as backend:
        await reply(backend)
    assert server.requests[-1]["think"] == think


@pytest.mark.parametrize("model", ["openai/test", "deepseek/deepseek-v4-flash"])
async def test_thinking_is_off_by_default(chat, model):
    chat.thought = "Let me see."
    async with started(chat, model=model, api_key="key") as backend:
        await reply(backend)
    assert not chat.thinks(chat.requests[0])


async def test_a_server_that_refuses_that_setting_gets_it_only_once(chat):
    chat.unknown = {"chat_template_kwargs"}
    async with started(chat) as backend:
        assert [await reply(backend), await reply(backend)] == [chat.reply] * 2
    assert ["chat_template_kwargs" in request for request in chat.requests] == [True, False, False]


async def test_deepseek_gets_its_thought_back_with_a_calls_result(chat):
    chat.thought, chat.calls = "I should double it.", [[("double", {"number": 21})]]
    llm = {"model": "deepseek/deepseek-v4-flash", "api_key": "key", "options": {"reasoning_effort": "high"}}
    async with Agent(config=configured(chat, llm=llm), tools=[double]) as agent:
        assert (await agent.act("Double 21.")).text == chat.reply
    assert chat.requests[1]["messages"][-2]["reasoning_content"] == chat.thought


@pytest.mark.parametrize("text", ["", " \n", "<think>Hello, or hi?"])
async def test_the_doctor_wants_real_text(chat, text):
    chat.replies = [text, "<think>Hm.</think>Hello."]
    async with checks_for(configured(chat)) as checks:
        with pytest.raises(VoicedError, match="no text"):
            await checks.answer(checks.runtime.agent.models.first)
        assert "answers in" in await checks.answer(checks.runtime.agent.models.first)


async def test_a_plans_schema_fits_a_local_grammar(chat):
    async with started(chat) as backend:
        await reply(backend, json=True, schema=Plan.model_json_schema())
    [request] = chat.requests
    assert request["response_format"]["json_schema"]["schema"]["properties"]["instructions"]["maxItems"] == 8


@pytest.mark.parametrize(
    ("shape", "kind"), [(Repair, "json_object"), (Revision, "json_object"), (Verdict, "json_schema")]
)
async def test_a_provider_is_held_only_to_a_closed_schema(chat, shape, kind):
    backend = LiteLLMModel(configured(chat, llm={"model": "openai/gpt-4o-mini"}))
    backend.local = False
    await backend.start()
    await reply(backend, json=True, schema=shape.model_json_schema())
    assert [request["response_format"]["type"] for request in chat.requests] == [kind]


async def test_a_provider_never_gets_tools_together_with_json(chat):
    async with started(chat) as backend:
        backend.local = False
        assert await reply(backend, json=True, tools=[{"type": "function", "function": {"name": "look"}}]) == chat.reply
    assert len(chat.requests) == 1


async def test_a_refused_format_is_left_to_the_prompt(chat):
    chat.unknown = {"response_format"}
    async with started(chat) as backend:
        assert await reply(backend, json=True, schema=Verdict.model_json_schema()) == chat.reply


def test_only_rules_move_to_the_description():
    def schema(name):
        return {"properties": {"pattern": {"items": [name]}}, "default": {"pattern": "x", "maxLength": 5000}}

    given = schema({"description": "A name.", "pattern": "^a", "minLength": 1, "maxLength": 5000})
    assert schemas.portable(given) == schema({"description": "A name. (maxLength: 5000, pattern: ^a)", "minLength": 1})
    assert given["properties"]["pattern"]["items"][0]["pattern"] == "^a"


@pytest.mark.parametrize("pattern", [r"^\p{Lu}\p{Ll}+", r"^(?<first>É)[^]+", r"^(?<first>É)\-?", r"^(?P<first>É)\w+\Z"])
async def test_a_tools_pattern_is_enforced_here_and_not_by_the_server(chat, pattern):
    schema = {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "properties": {"name": {"type": "string", "pattern": pattern}},
        "patternProperties": {pattern: {"type": "integer"}},
        "additionalProperties": False,
    }
    greet = tool(name="greet", parameters=schema)(lambda **_: "Greeted.")
    tries = [{"name": "Émile", "Éa": 1}, {"name": "42"}, {"Éa": "one"}, {"other": 1}]
    chat.calls = [[("greet", arguments) for arguments in tries]]
    async with Agent(config=configured(chat), tools=[greet]) as agent:
        right, *wrong = (await agent.act("Hello.")).tool_calls
    assert right.result == "Greeted."
    for call, mistake in zip(wrong, ("does not match", "integer", "other"), strict=True):
        assert mistake in call.error


def test_a_pattern_in_neither_dialect_is_refused():
    with pytest.raises(VoicedError, match="invalid JSON Schema"):
        Agent(tools=[tool(name="greet", parameters={"properties": {"name": {"pattern": "("}}})(lambda **_: "")])
