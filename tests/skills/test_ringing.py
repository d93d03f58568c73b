"""What falls due, with real models and sound."""

import asyncio
import os
import time

import time_machine
from support.command import daemon, use_parrot
from support.desk import desk, until
from support.pulse import into_the_microphone, needs_pulse, pactl, sound_server
from support.sounds import speech

import voiced_timers
from voiced import events
from voiced_timers import store


def told(here, words):
    return until(
        lambda: [event.text for event in here.seen(events.Replied) if event.unprompted and words in event.text]
    )


@needs_pulse
async def test_a_spoken_timer_outlives_a_kill_and_hears_stop_over_its_own_echo(tmp_path):
    use_parrot()
    os.environ["VOICED_LOG__TRANSCRIPTS"] = "true"
    os.environ["VOICED_LISTEN__END_SILENCE_SECONDS"] = "1.5"  # This voice pauses after "timer".
    async with sound_server():
        await pactl("load-module module-loopback source=speaker.monitor sink=mouth latency_msec=60")
        async with daemon(tmp_path / "first") as running:
            await running.warm()
            await into_the_microphone(await speech("Jarvis, set a pasta timer for twelve seconds."))
            await running.shows("timer set for 12 seconds.")
        del os.environ["VOICED_LISTEN__END_SILENCE_SECONDS"]
        async with daemon(tmp_path / "second") as running:
            await running.reaches(lambda status: status["state"] == "ringing")
            await running.shows("timer is done.")
            for attempt in range(8):  # Words that begin under a peal as loud as they are can be missed.
                await asyncio.sleep(attempt * 0.4)
                await into_the_microphone(await speech("Stop the timer."))
                if (await running.up())["state"] != "ringing":
                    break
            await running.reaches(lambda status: status["state"] == "idle")
    assert "You missed" not in running.output


async def test_it_rings_over_a_reply_and_a_snooze_brings_it_back(chat):
    chat.reply = "This is a long answer, | which is still being written."
    async with (
        desk(chat, with_plugins=[voiced_timers], listen={"mode": "wake"}) as here,
        here.runtime.started(),
    ):
        await here.session.ask("Set a tea timer for 3 seconds")
        await here.say("Jarvis, tell me a story.")
        await until(lambda: here.session.state == "ringing" and chat.requests)
        chat.go_on.set()
        await told(here, "Your tea timer is done.")
        assert not here.seen(events.Interrupted)
        await here.say("Snooze for two seconds.")
        await until(lambda: any(event.text == "Snoozed for 2 seconds." for event in here.seen(events.Replied)))
        await until(lambda: here.seen(events.StateChanged).count(events.StateChanged("ringing")) == 2)
        await here.say("Stop.")
        await until(lambda: here.session.state == "idle")
        assert (await here.session.ask("List my timers")).text == "No timer is set."


async def test_what_was_missed_in_a_suspend_is_announced_and_a_repeating_alarm_goes_on(chat, monkeypatch):
    monkeypatch.setattr(store, "uptime", time.time)
    async with desk(chat, with_plugins=[voiced_timers]) as here, here.runtime.started():
        await here.session.ask("Set a bread timer for an hour")
        await here.session.ask("Set an alarm for 6:15 am every day")
        with time_machine.travel(time.time() + 3 * 86_400 + 4000):
            assert await told(here, "bread") == ["You missed your bread timer, which ended 3 days ago."]
            assert len(await told(here, "You missed your alarm at 6:15 AM")) == 1
            assert (await here.session.ask("List my alarms")).text == "You have an alarm at 6:15 AM every day."
        assert events.StateChanged("ringing") not in here.events


async def test_with_nobody_there_it_gives_up_and_says_so(chat):
    settings = {"timers": {"ring_minutes": 0.02}}
    async with desk(chat, with_plugins=[voiced_timers], plugins=settings) as here, here.runtime.started():
        await here.session.ask("Remind me in 1 second to breathe")
        await told(here, "You missed your reminder to breathe")
        await until(lambda: here.session.state == "idle")


async def test_two_are_snoozed_together_and_a_late_stop_cancels_nothing(chat):
    async with desk(chat, with_plugins=[voiced_timers]) as here:
        for request in ("Egg timer 1 second", "Tea timer 1 second", "Bread timer 1 hour"):
            await here.session.ask(request)
        await asyncio.sleep(1)
        async with here.runtime.started():
            await told(here, "tea timer is done")
            await here.session.ask("Stop")
            assert (await here.session.ask("Stop the timer")).text.startswith("It has stopped.")
            await here.session.ask("Snooze")
            assert (await here.session.ask("List my timers")).text.count(" left.") == 3


async def test_a_repeating_alarm_comes_back_with_a_clock_that_was_wrong(chat):
    async with desk(chat, with_plugins=[voiced_timers]) as here, here.runtime.started():
        await here.session.ask("Set an alarm for 6:15 am every day")
        context = here.runtime.plugins.all["timers"].context
        with time_machine.travel(time.time() + 30 * 86_400 + 4000):
            await until(lambda: store.EntryStore(context).entries()[0].moved_at)
        await until(lambda: store.EntryStore(context).entries()[0].left < 90_000)


async def test_a_snooze_is_undone_and_can_be_made_again(chat):
    async with desk(chat, with_plugins=[voiced_timers]) as here, here.runtime.started():
        await here.session.ask("Tea timer 1 second")
        await told(here, "tea timer is done")
        await here.session.ask("Snooze for five minutes")
        assert (await here.session.ask("Undo that")).text == "I cancelled the snooze of the timer."
        assert (await here.session.ask("List my timers")).text == "No timer is set."
        assert (await here.session.ask("Snooze for ten minutes")).text == "Snoozed for 10 minutes."
