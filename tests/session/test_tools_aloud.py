"""Tools and hooks in a spoken conversation, with real models."""

import asyncio
import threading

import pytest
from support.desk import desk, until
from support.plugins import plugin
from support.sounds import joined, plain, quiet, speech

from voiced import Context, events, tool
from voiced.turn_taking import signals


def lights(done):
    @tool(sentences=["turn off the {room} lights"], confirm=True)
    def lights_off(room: str):
        done.append(room)
        return "They are off."

    return plugin(tools=[lights_off])


async def asked(here):
    await here.event(events.ConfirmationAsked)
    await until(lambda: here.card.played and here.session.state == "listening")


async def test_a_spoken_request_is_confirmed_by_voice_with_no_model(chat):
    # A draft could ask the model about half of the sentence, at a dip in the voice.
    async with desk(chat, with_plugins=[lights(done := [])], listen={"speculate": False}) as here:
        await here.say("Please turn off the kitchen lights.")
        await asked(here)
        assert not done
        await here.card.say(joined(quiet(0.4), await speech("Yes, please.")))
        reply = await here.replied()
    assert (done, chat.requests) == (["kitchen"], [])
    assert reply.text.endswith("Shall I?\nThey are off.")


async def test_a_typed_condition_runs_nothing_and_the_model_is_told(chat):
    async with desk(chat, with_plugins=[lights(done := [])]) as here:
        assert (await here.session.ask("Turn off the hall lights.")).question
        assert (await here.session.ask("Yes, but not that one.")).text == chat.reply
    assert not done
    assert "did not say yes" in chat.messages[2]
    assert chat.messages[3].endswith("Shall I?")


async def test_a_draft_runs_no_tool_and_only_pure_hooks(chat):
    chat.always_calls, seen = [("act", {})], []
    mine = plugin(
        tools=[tool(name="act", effect="reads")(lambda: seen.append("tool"))],
        transform_input=lambda: seen.append("pure"),
        before_act=lambda: seen.append("before_act"),
    )
    async with desk(chat, with_plugins=[mine], listen={"end_silence_seconds": 10}) as here:
        await here.say("What is the capital of Peru?")
        await until(lambda: chat.requests)
        await here.card.say(quiet(1))
        assert set(seen) == {"pure"}
        here.session.signal(signals.Pushed())
        await here.replied()
    assert seen[-2:] == ["before_act", "tool"]
    assert [event.type for event in here.events if event.type not in ("state", "hearing")][:3] == [
        "transcript",
        "user_message",
        "tool_start",
    ]


async def test_a_slow_tool_says_one_moment_and_stop_ends_it_whatever_a_hook_does(chat):
    chat.calls, said, seen = [[("slow", {})]], [], []
    plugins = [
        plugin("angry", on_event=lambda: 1 / 0, transform_speech=lambda sentence: said.append(sentence)),
        plugin(
            tools=[tool(name="slow", effect="reads")(lambda: threading.Event().wait())],
            on_event=lambda event: seen.append(event),
        ),
    ]
    async with desk(chat, with_plugins=plugins, voice={"auto_speak": True}) as here:
        turn = asyncio.create_task(here.session.ask("Hello."))
        await here.has_played(0.4)
        await here.session.ask("Stop.")
        assert (await turn).text == ""
        await until(lambda: events.Interrupted() in seen)
        assert (await here.session.ask("Again.")).text == chat.reply
    assert said[0] == "One moment."
    assert "may or may not" in chat.messages[2]


async def test_transform_speech_changes_each_sentence_while_the_reply_streams(chat):
    chat.reply, said = "It costs **$40** today. That| is all.", []
    mine = plugin(transform_speech=lambda sentence: said.append(sentence) or "Hello there.")
    async with desk(chat, with_plugins=[mine], voice={"auto_speak": True}) as here:
        turn = asyncio.create_task(here.session.ask("Hello."))
        await here.has_played(0.3)
        chat.go_on.set()
        assert (await turn).text == chat.reply.replace("|", "")
    assert said == ["It costs $40 today.", "That is all."]


async def test_the_daemon_starts_and_stops_plugins_and_says_their_announcements(chat):
    def on_start(context: Context):
        context.announce("Good morning.", after=0.1)

    seen = []
    mine = plugin(on_start=on_start, on_stop=lambda: seen.append("stop"))
    async with desk(chat, with_plugins=[mine]) as here, here.runtime.started():
        reply = await here.replied()
        await until(lambda: not here.runtime.announcements.pending())
    assert (plain(reply.text), reply.unprompted, seen) == ("good morning", True, ["stop"])
    assert here.card.played


@pytest.mark.parametrize("read_only", [True, False])
async def test_only_a_turn_whose_tools_change_nothing_can_still_be_added_to(chat, read_only):
    asked = []

    @tool(sentences=["what is the forecast [for {place}]"], read_only=read_only)
    async def forecast(place: str = ""):
        asked.append(place)
        await asyncio.sleep(0 if place else 60)
        return "Sunny."

    async with desk(chat, with_plugins=[plugin(tools=[forecast])]) as here:
        await here.say("What is the forecast?")
        await until(lambda: asked)
        assert here.session._floor._reply.can_grow == read_only
