"""The window that each kind of server really runs a model with."""

import asyncio
import time
from contextlib import asynccontextmanager

import pytest
from support.desk import configured, until
from support.servers import OllamaServer

from voiced.backends import ModelRequest
from voiced.llm import ollama, window
from voiced.llm.remote import LONGEST_WINDOW, LiteLLMModel


@pytest.fixture(autouse=True)
def patience_for_a_busy_machine(monkeypatch):
    monkeypatch.setattr(ollama, "PS_SECONDS", 30)


@asynccontextmanager
async def started(chat=None, **llm):
    model = LiteLLMModel(configured(chat, llm=llm))
    try:
        await model.start()
        yield model
    finally:
        await model.close()


async def reply(model):
    pieces = model.stream(ModelRequest([{"role": "user", "content": "Hello."}]))
    return "".join([piece async for piece in pieces if isinstance(piece, str)])


def llama_cpp(tokens):
    return {"/props": {"default_generation_settings": {"n_ctx": tokens}}}


def listing(key, tokens):
    return {"data": [{"id": "other", key: 1000}, {"id": "test", "max_context_length": 131_072, key: tokens}]}


@pytest.mark.parametrize(
    ("pages", "tokens"),
    [
        (llama_cpp(2048), 2048),
        (llama_cpp(262_144), LONGEST_WINDOW),
        ({"/v1/models": listing("max_model_len", 16_384)}, 16_384),
        ({"/props": {"error": "No such page."}, "/api/v0/models": listing("loaded_context_length", 9000)}, 9000),
    ],
)
async def test_a_server_is_asked_for_its_window(chat, pages, tokens):
    chat.pages = pages
    async with started(chat, api_key="mine") as model:
        await until(lambda: model.context_tokens == tokens)
    assert {request.headers["Authorization"] for request in chat.looked_up} == {"Bearer mine"}


async def test_a_configured_window_is_not_questioned(chat):
    chat.pages = llama_cpp(2048)
    async with started(chat, context_tokens=50_000) as model:
        await reply(model)
    assert (model.context_tokens, chat.looked_up) == (50_000, [])


@pytest.mark.parametrize("pages", [{}, llama_cpp(0), llama_cpp("large"), {"/props": [], "/v1/models": {"data": [1]}}])
async def test_an_answer_of_no_use_changes_nothing(chat, pages):
    chat.pages = pages
    async with started(chat) as model:
        await until(lambda: len(chat.looked_up) == 3)
        assert (await reply(model), model.context_tokens) == (chat.reply, 4096)


async def test_a_question_that_hangs_holds_nothing_up(chat, monkeypatch):
    monkeypatch.setattr(window, "ASK_SECONDS", 200)
    chat.pages, began = {"/props": asyncio.Event()}, time.monotonic()
    async with started(chat) as model:
        assert await reply(model) == chat.reply
    assert time.monotonic() - began < 100


async def test_a_server_that_was_not_ready_is_asked_again_after_a_reply(chat):
    async with started(chat) as model:
        await until(lambda: len(chat.looked_up) == 3)
        chat.pages = llama_cpp(8192)
        await reply(model)
        await until(lambda: model.context_tokens == 8192)


@pytest.mark.parametrize(
    ("llm", "running", "longest", "asked", "tokens"),
    [
        ({}, None, 131_072, ollama.WINDOW, ollama.WINDOW),
        ({}, 4096, 131_072, ollama.WINDOW, ollama.WINDOW),
        ({}, 30_000, 131_072, 30_000, 30_000),
        ({}, None, 2048, ollama.WINDOW, 2048),
        ({"context_tokens": 6000}, 20_000, 131_072, 6000, 6000),
        ({"context_tokens": 64_000}, None, 8192, 64_000, 8192),
        ({"options": {"num_ctx": 3000}}, None, 131_072, 3000, 3000),
    ],
)
async def test_ollama_is_asked_for_room_and_believed_about_what_it_gave(llm, running, longest, asked, tokens):
    async with OllamaServer().running() as server:
        server.loaded, server.longest_window = running and ("test", running), longest
        async with started(model="ollama_chat/test", api_base=f"http://{server.host}", **llm) as model:
            await reply(model)
    assert ([request["options"]["num_ctx"] for request in server.requests], model.context_tokens) == (
        [asked] * 2,
        tokens,
    )
