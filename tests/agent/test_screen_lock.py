"""While the screen is locked, only what a stranger in the room may do works."""

import asyncio
import os
import sys
import time
from contextlib import asynccontextmanager

import pytest
import time_machine
from dbus_fast.aio import MessageBus
from dbus_fast.service import ServiceInterface, method
from support.command import daemon, succeeds, use_parrot
from support.desk import desk, until
from support.plugins import plugin
from support.pulse import needs_pulse, session_bus, sound_server

import voiced_clock
import voiced_later
import voiced_notes
import voiced_timers
from voiced import Context, events, tool
from voiced.common import screen_lock
from voiced.language import say

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="drives Linux programs")
LOCKED, RINGING = say("locked"), say("ringing-while-locked")


class ScreenSaver(ServiceInterface):
    """As GNOME's answers."""

    active = True

    @method(name="GetActive")
    def get_active(self) -> "b":  # noqa: F821
        return self.active


@pytest.fixture
async def saver(monkeypatch, tmp_path):
    monkeypatch.setattr(screen_lock, "LOOK_EVERY", 0.05)
    (tmp_path / "pgrep").symlink_to("/bin/false")  # The contributor's own locker must not count.
    os.environ.update(VOICED_LOCK__ENABLED="true", PATH=f"{tmp_path}:{os.environ['PATH']}")
    async with session_bus():
        bus = await MessageBus().connect()
        bus.export("/org/gnome/ScreenSaver", saver := ScreenSaver("org.gnome.ScreenSaver"))
        await bus.request_name("org.gnome.ScreenSaver")
        yield saver
        bus.disconnect()


@tool(sentences=["open the safe"], effect="reads")
def open_safe():
    return "It holds gold."


@tool(sentences=["flip a coin"], effect="reads", private=False)
def flip_coin(context: Context):
    context.announce("The coin is yours.", private=True)
    context.announce("The coin has landed.", after=0.2, private=False)
    return "Heads."


@asynccontextmanager
async def assistant(chat, **lock):
    plugins = [voiced_clock, voiced_notes, voiced_timers, plugin(tools=[open_safe, flip_coin])]
    async with desk(chat, with_plugins=plugins, lock={"enabled": True, **lock}) as here, here.runtime.started():
        yield here


async def reply(here, text):
    return (await here.session.ask(text)).text


def announced(here):
    return [event.text for event in here.seen(events.Replied) if event.unprompted]


async def test_only_public_tools_work_and_the_model_is_not_asked(chat, saver):
    async with assistant(chat) as here:
        saver.active = False
        await reply(here, "Add a ring to my gift list")
        saver.active = True
        for request in ("Open the safe", "Read my gift list", "Undo that", "What did we talk about?", "List my alarms"):
            assert await reply(here, request) == LOCKED, request
        assert (await reply(here, "What time is it?")).startswith("It")
        both = await reply(here, "Set a timer for ten minutes and read my gift list")
        assert both.startswith("Timer set")
        assert both.endswith(LOCKED)
        assert not chat.requests
        saver.active = False
        assert "ring" in await reply(here, "Read my gift list")


async def test_of_a_repeating_plan_only_the_latest_result_waits_for_the_user(chat, saver):
    @tool(sentences=["count the sheep"], effect="reads")
    def count_sheep():
        sheep.append(1)
        return f"{len(sheep)} sheep."

    sheep, saver.active, plugins = [], False, [voiced_later, plugin(tools=[count_sheep])]
    async with desk(chat, with_plugins=plugins, lock={"enabled": True}) as here, here.runtime.started():
        await reply(here, "Count the sheep every ten minutes")
        saver.active, store = True, here.runtime.announcements
        with time_machine.travel(time.time()) as clock:
            for text in ("1 sheep.", "2 sheep."):
                clock.shift(600)
                await until(lambda text=text: [one.text for one in store.pending() if one.id in store._taken] == [text])
            saver.active = False
            await until(lambda: not store.pending())
        assert announced(here) == ["2 sheep."]


async def test_undo_goes_back_no_further_than_the_public_changes(chat, saver):
    async with assistant(chat) as here:
        saver.active = False
        await reply(here, "Add a ring to my gift list")
        saver.active = True
        await reply(here, "Set a timer for ten minutes")
        assert "ring " not in (said := await reply(here, "Undo that and then undo that"))
        assert said.endswith(LOCKED)


async def test_no_public_tool_gives_away_the_words_of_an_alarm_or_a_reminder(chat, saver):
    async with assistant(chat) as here:
        saver.active = False
        for request in (
            "Set a timer for 9 minutes",
            "Set a clinic alarm for 8 am",
            "Remind me at 5 to ring the clinic",
        ):
            await reply(here, request)
        await reply(here, "List my reminders")
        saver.active = True
        for request in ("Set a timer for the first one", "How long is left on it?", "Pause the last one", "Snooze it"):
            assert "clinic" not in (await reply(here, request)).lower(), request
        await reply(here, "Cancel all timers")
        saver.active = False
        await reply(here, "Remind me at 6 to pay the clinic")
        saver.active = True
        assert "clinic" not in (await reply(here, "Set a 5 minute timer for it")).lower()


async def test_a_question_that_is_open_at_the_lock_is_answered_only_if_all_of_the_request_is_public(chat, saver):
    async with assistant(chat) as here:
        saver.active = False
        await reply(here, "Take a note that the clinic rang")
        for request, answer, begins in (
            ("Delete all my notes", "Yes", LOCKED),
            ("Remind me to call the clinic", "At 6 pm", LOCKED),
            ("Set a timer and then read my notes", "Five minutes", LOCKED),
            ("Set a timer", "Five minutes", "Timer set"),
        ):
            assert (await reply(here, request)).endswith("?")
            saver.active = True
            assert (await reply(here, answer)).startswith(begins), request
            saver.active = False
        assert "clinic" in await reply(here, "Read my notes")
        assert "clinic" not in await reply(here, "List my reminders")


async def test_a_jobs_question_is_taken_back_at_the_lock_and_asked_again_after_it(chat, saver):
    async with assistant(chat) as here:
        saver.active, announcer = False, here.session.announcer
        asking = asyncio.create_task(announcer.ask("Shall I pay the clinic?"))
        await until(lambda: announcer.questions)
        saver.active = True
        await until(lambda: not announcer.questions)
        assert await reply(here, "Yes") == LOCKED
        saver.active = False
        await until(lambda: announcer.questions)
        assert not asking.done()
        asking.cancel()


async def test_a_reminder_that_is_ringing_at_the_lock_stops_saying_its_words(chat, saver):
    async with assistant(chat) as here:
        saver.active = False
        await reply(here, "Remind me in 1 second to call the clinic")
        await until(lambda: here.seen(events.Ringing))
        saver.active = True
        await until(lambda: here.seen(events.Ringing)[-1].text == RINGING)
        await here.session.ask("Stop")
        await until(lambda: any("clinic" in one.text for one in here.runtime.announcements.pending()))


async def test_a_text_that_waits_for_a_gap_is_taken_back_at_the_lock(chat, saver):
    async with assistant(chat) as here:
        saver.active = False
        await reply(here, "Set a timer")  # Its open question holds the floor.
        saying, saver.active = here.session.say("The payroll has run.", private=True), True
        with pytest.raises(screen_lock.LockedMeanwhile):
            await saying
        await reply(here, "Five minutes")
        await here.session.say("Done.")
        assert announced(here) == ["Done."]


async def test_the_user_can_allow_more(chat, saver):
    async with assistant(chat, allow=["open_*"]) as here:
        assert await reply(here, "Open the safe") == "It holds gold."


async def test_a_private_announcement_waits_and_a_public_one_does_not(chat, saver):
    async with assistant(chat) as here:
        await reply(here, "Flip a coin")
        assert await until(lambda: announced(here)) == ["The coin has landed."]
        saver.active = False
        await until(lambda: "The coin is yours." in announced(here))


async def test_a_reminder_rings_but_keeps_its_words_until_the_unlock(chat, saver):
    async with assistant(chat) as here:
        saver.active = False
        await reply(here, "Remind me in 3 seconds to call the clinic")
        saver.active = True
        await until(lambda: RINGING in announced(here))
        await here.session.ask("Stop")
        assert "clinic" not in str(announced(here))
        saver.active = False
        await until(lambda: "clinic" in str(announced(here)))


async def test_a_dictation_ends_at_the_lock(chat, saver):
    async with assistant(chat) as here:
        pieces = here.session.dictation.begin()
        speaking = asyncio.create_task(here.say("This must not reach the password field."))
        assert [piece async for piece in pieces] == []
        await speaking
        await until(lambda: not here.session.dictation.on)


@needs_pulse
async def test_voiced_say_waits_for_the_unlock(saver, tmp_path):
    use_parrot()
    os.environ["VOICED_LOG__TRANSCRIPTS"] = "true"
    async with sound_server(), daemon(tmp_path / "log") as running:
        await running.up()
        await succeeds("say", "The payroll has run.")
        assert "payroll" not in running.output
        saver.active = False
        await running.shows("The payroll has run.")
