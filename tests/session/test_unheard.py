"""Nothing is overheard, confirmed unheard, or lost, in a whole assistant."""

import asyncio
import json
import os
from subprocess import PIPE

import pytest
from support.command import VOICED, control, daemon, use_parrot, voiced, write_hook
from support.desk import TapedCard, desk, until
from support.plugins import plugin
from support.pulse import process
from support.routines import noting
from support.sounds import joined, quiet, speech

from voiced import VoicedError, events

NEWS = "You missed your oven timer, which ended a quarter of an hour ago, and the bread may well be burnt."


class FailingCard(TapedCard):
    down = True

    async def play(self, fill):
        if self.down:
            raise VoicedError("The sound server has stopped.")
        return await super().play(fill)


def announcing(*texts):
    return plugin(on_start=lambda context: [context.announce(text) for text in texts] and None)


def pending(here):
    return here.runtime.announcements.pending()


async def test_talk_over_an_announcement_is_neither_answered_nor_stored(chat):
    async with desk(chat, listen={"mode": "wake"}) as here:
        saying = asyncio.create_task(here.session.say(NEWS))
        await here.has_played(0.5)
        await here.say("Did you pay the plumber this morning?")
        assert (await saying).text == NEWS
    assert (chat.requests, here.seen(events.UserMessage)) == ([], [])


@pytest.mark.parametrize("silenced_by", ["the speaker", "a plugin"])
async def test_a_question_that_made_no_sound_cannot_be_agreed_to_aloud(chat, silenced_by):
    done, broken = [], silenced_by == "the speaker"
    hooks = {} if broken else {"transform_speech": lambda: ""}
    mine = plugin(tools=[noting("wipe", done, confirm=True)], **hooks)
    chat.always_calls = [("wipe", {})]
    async with desk(chat, FailingCard() if broken else None, [mine]) as here:
        await here.say("Please get rid of everything.")
        await here.event(events.ConfirmationAsked)
        await here.card.say(joined(quiet(2), await speech("Yes, please."), quiet(2.5)))
        await here.session.ask("No.")
    assert not done
    assert here.seen(events.UserMessage)[-1].text == "No."


async def test_an_announcement_that_typing_cuts_short_is_said_again(chat):
    async with desk(chat, with_plugins=[announcing(NEWS)]) as here, here.runtime.started():
        await here.has_played(0.3)
        await here.session.ask("Hello.")
        assert pending(here)
        assert await here.replied(3) == events.Replied(NEWS, False, {}, unprompted=True)
        await until(lambda: not pending(here))


@pytest.mark.parametrize("loop_turns", range(0, 24, 3))
async def test_at_a_stop_each_announcement_has_been_either_said_or_kept(chat, loop_turns):
    texts, begun = [f"News {number}." for number in range(30)], asyncio.Event()
    async with desk(chat, with_plugins=[announcing(*texts), plugin("mute", transform_speech=lambda: "")]) as here:
        here.runtime.events.subscribe(lambda event: isinstance(event, events.Replied) and begun.set())
        async with here.runtime.started():
            await begun.wait()
            for _ in range(loop_turns):
                await asyncio.sleep(0)
        await asyncio.sleep(0.2)
        await here.runtime.database.flush()
        said = [reply.text for reply in here.seen(events.Replied) if not reply.interrupted]
        assert sorted(said + [one.text for one in pending(here)]) == sorted(texts)


async def test_an_announcement_that_a_stop_cuts_off_is_kept(chat):
    async with desk(chat, with_plugins=[announcing(NEWS)]) as here:
        async with here.runtime.started():
            await here.has_played(0.3)
        assert (await here.replied()).interrupted
        await here.runtime.database.flush()
        assert [one.text for one in pending(here)] == [NEWS]


async def test_announcements_wait_for_the_speaker_to_come_back(chat):
    async with (
        desk(chat, card := FailingCard(), [announcing("Tea.", "Cake.")]) as here,
        here.runtime.started(),
    ):
        assert [(await here.replied(number)).text for number in (1, 2)] == ["Tea.", "Cake."]
        await asyncio.sleep(1.5)
        assert (len(pending(here)), len(here.seen(events.Replied))) == (2, 2)
        card.down = False
        await until(lambda: not pending(here))
    assert card.played


async def test_a_yes_counts_only_from_a_client_that_was_shown_the_question(tmp_path):
    use_parrot()
    write_hook(
        "oven",
        """
        from voiced import Routine, call, hookimpl, tool

        @tool(confirm=True)
        def light():
            return "Lit."

        @hookimpl
        def register_routines():
            return [Routine("bake", [call("get_time"), call(light)])]
        """,
    )

    async def asked(stream):
        assert (await voiced("routine", "run", "bake", "--background")).status == 0
        assert (await stream.content.readuntil(b"tool_confirmation")).endswith(b"confirmation")

    async def ran(stream):
        assert (await stream.content.readuntil(b"Lit.")).endswith(b"Lit.")

    async with daemon(tmp_path / "log") as running, control() as api, asyncio.timeout(120):
        await running.up()
        async with api.get("/events") as stream:
            await asked(stream)
            assert json.loads((await voiced("ask", "--json", "okay")).out)["question"] == "Light. Shall I?"
            assert "Running light" not in running.output
            await voiced("ask", "okay")
            await ran(stream)
            await asked(stream)
            assert "question" not in await (await api.post("/ask", json={"text": "yes"})).json()
            await ran(stream)


async def test_a_burst_of_events_reaches_every_client_and_plugin_that_keeps_up(tmp_path):
    write_hook(
        "flood",
        """
        from voiced import Model, events, hookimpl, tool

        seen = []

        class Flood(Model):
            async def stream(self, request):
                for _ in range(6000):
                    yield "word "

        @tool(sentences=["count the replies"])
        def count():
            return seen.count("reply")

        @hookimpl
        def on_event(event):
            seen.append(event.type)

        @hookimpl
        def register_tools():
            return [count]

        @hookimpl
        def register_models():
            return {"flood": lambda config: Flood()}
        """,
    )
    os.environ["VOICED_LLM__MODEL"] = "flood"
    async with daemon(tmp_path / "log") as running:
        await running.up()
        async with process(VOICED, "events", stdout=PIPE) as watcher:
            await watcher.stdout.readline()
            await voiced("ask", "Go on.")
            kinds = []
            while "reply" not in kinds[-1:]:
                kinds.append(json.loads(await watcher.stdout.readline())["type"])
        assert kinds.count("reply_delta") == 6000
        assert (await voiced("ask", "Count the replies")).out == "1\n"
