"""`voiced mcp`, with the official client and a whole assistant."""

import asyncio
import os
from types import SimpleNamespace

from mcp import Client, StdioServerParameters
from mcp.client.stdio import stdio_client
from mcp_types import Implementation
from support.command import VOICED
from support.desk import desk, until
from support.scene import Scene
from support.sounds import joined, quiet, speech

from voiced import events
from voiced.cli.mcp_server import server
from voiced.paths import socket_path
from voiced.server.api import serving
from voiced.turn_taking import commands as do
from voiced.turn_taking import signals


async def test_a_guest_is_named_gets_its_answer_and_keeps_quiet(chat, monkeypatch):
    async def is_locked():
        return locked

    locked, name = False, Implementation(name="build-bot", version="1")
    program = StdioServerParameters(command=str(VOICED), args=["mcp"], env=dict(os.environ))
    socket_path().parent.mkdir(exist_ok=True)
    async with (
        Client(stdio_client(program), client_info=name) as client,
        desk(chat, listen={"mode": "wake"}) as here,
        serving(SimpleNamespace(runtime=here.runtime), socket_path()),
    ):
        assert [tool.name for tool in (await client.list_tools()).tools] == ["say", "ask"]
        monkeypatch.setattr(here.runtime.agent.lock, "is_locked", is_locked)
        monkeypatch.setattr(here.session.announcer, "in_a_call", lambda: calling)
        for locked, calling in ((True, False), (False, True)):  # noqa: B007
            refused = await client.call_tool("say", {"text": "Done.", "wait_seconds": 0})
            assert refused.is_error
            assert "Nothing was said" in refused.content[0].text
        assert not here.events

        asking, calling = asyncio.create_task(client.call_tool("ask", {"question": "Which?"})), False
        await until(lambda: here.session.state is do.State.LISTENING)
        await here.card.say(joined(quiet(0.4), await speech("The green one.")))  # Any sooner, it may be an echo.
        assert "green" in (await asking).structured_content["answer"]
        assert here.seen(events.ReplyDelta)[0].text == "build bot asks: Which?\n"

        saying = asyncio.create_task(client.call_tool("say", {"text": "One. " * 100}))
        await until(lambda: "says" in here.seen(events.ReplyDelta)[-1].text)
        locked = True
        assert "cut off" in (await saying).content[0].text
        assert (await here.replied(2)).interrupted
    assert not chat.requests


async def test_with_no_daemon_the_agent_is_told_so():
    async with Client(server()) as client:
        assert "voiced is not running" in (await client.call_tool("say", {"text": "Done."})).content[0].text


def asked(mode="wake", played=True):
    scene = Scene(mode)
    scene.send(signals.Announce("Builder asks: Which?", 99, once=True, for_guest=True))
    scene.question(yes_or_no=False, played=played)
    scene.wait(3)
    return scene


def answers(scene):
    return [answer.text for answer in scene.commands(do.Answer) if answer.text]


def test_what_is_meant_for_the_assistant_is_no_answer():
    spoken, typed, unheard = asked(), asked(), asked("open", played=False)
    spoken.say("Jarvis, what is my door code?", then=2)
    typed.type("What is my door code?", saw_question=False)
    unheard.say("What is my door code?", then=2)
    for scene in (spoken, typed, unheard):
        assert not answers(scene)
        assert scene.requests[-1].endswith("hat is my door code?")


def test_a_named_yes_and_a_typed_answer_to_a_question_that_was_seen_count():
    spoken, typed = asked(), asked()
    spoken.say("Jarvis, yes.", then=2)
    typed.type("Green")
    assert [*answers(spoken), *answers(typed)] in (["yes.", "Green"], ["Yes.", "Green"])
