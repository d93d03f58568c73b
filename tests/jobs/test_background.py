"""Routines beside the conversation, in a whole assistant."""

import asyncio
import threading
from contextlib import asynccontextmanager
from datetime import datetime, timedelta

from support.desk import desk, until
from support.routines import noting, offering
from support.sounds import joined, quiet, speech

from voiced import Routine, call, do, events, run, say
from voiced.jobs.routines.schedules import RoutineSchedules
from voiced.paths import database_path
from voiced.store.database import Database


@asynccontextmanager
async def at_work(chat, *later_steps, **options):
    """A routine whose first step lasts until it is let go."""

    def knead():
        go.wait(120)

    go = threading.Event()
    routine = Routine("bread", [run(knead), *later_steps], sentences=["bake some bread"], **options)
    try:
        async with desk(chat, with_plugins=[offering(routine)]) as here, here.runtime.started():
            yield here, go
    finally:
        go.set()


async def answer(here, text):
    return (await here.session.ask(text)).text


async def announced(here):
    return (await until(lambda: [reply for reply in here.seen(events.Replied) if reply.unprompted]))[0].text


async def test_a_slow_routine_leaves_the_turn_and_its_result_is_announced(chat):
    async with at_work(chat, say("The bread is out.")) as (here, go):
        assert await answer(here, "How is it going?") == chat.reply
        assert "under way" in await answer(here, "Bake some bread.")
        assert await answer(here, "What is the capital of Peru?") == chat.reply
        assert await answer(here, "How's it going?") == "The bread routine is at step 1 of 2: knead."
        assert "already running" in await answer(here, "Bake some bread.")
        go.set()
        assert await announced(here) == "The bread is out."
        assert here.card.played
        assert await answer(here, "Is the bread done yet?") == "The bread is out."


async def test_what_was_to_come_after_it_is_asked_about(chat):
    async with at_work(chat, background=True) as (here, _):
        assert "I can't wait for that to finish" in await answer(here, "Bake some bread, then bake some bread.")


async def test_a_spoken_cancel_that_ends_it_and_stop_does_not(chat):
    done = []
    async with at_work(chat, call(noting("bake", done)), background=True) as (here, go):
        await answer(here, "Bake some bread.")
        assert await answer(here, "Stop.") == ""
        await here.say("Cancel that.")
        assert (await here.replied(3)).text == "I cancelled the bread routine."
        go.set()
        assert await answer(here, "Cancel that.") == ""
    assert (done, chat.requests, here.seen(events.RoutineProgress)[-1].status) == ([], [], "cancelled")


async def test_after_other_talk_cancel_that_asks_what_is_meant(chat):
    async with at_work(chat, background=True) as (here, _):
        await answer(here, "Bake some bread.")
        await answer(here, "What is the capital of Peru?")
        assert (await here.session.ask("Cancel that.")).question == "Cancel the bread routine?"
        assert await answer(here, "No.") == "Okay, it goes on."
        assert await answer(here, "Stop the bread routine.") == "I cancelled the bread routine."


async def test_cutting_off_its_turn_cancels_it(chat):
    async with at_work(chat) as (here, _):
        asking = asyncio.create_task(here.session.ask("Bake some bread."))
        await here.event(events.RoutineProgress)
        await answer(here, "Stop.")
        await asking
        assert (await here.event(events.RoutineProgress, 2)).status == "cancelled"


async def test_a_confirmation_from_the_background_is_asked_and_answered_by_voice(chat):
    done = []
    async with at_work(chat, call(noting("light_oven", done, confirm=True)), background=True) as (here, go):
        await answer(here, "Bake some bread.")
        go.set()
        await here.event(events.ConfirmationAsked)
        await until(lambda: here.card.played and here.session.state == "listening")
        assert not done
        await here.card.say(joined(quiet(0.4), await speech("Yes, please.")))
        await until(lambda: any("routine is done" in reply.text for reply in here.seen(events.Replied)))
    assert done == ["light_oven"]


async def test_cancelling_a_routine_takes_its_question_back(chat):
    done = []
    async with at_work(chat, call(noting("light_oven", done, confirm=True)), background=True) as (here, go):
        await answer(here, "Bake some bread.")
        go.set()
        await here.event(events.ConfirmationAsked)
        here.runtime.jobs.cancel(here.runtime.routines.latest("bread"))
        assert (await here.replied(2)).interrupted
        assert await answer(here, "Yes.") == chat.reply
    assert not done


async def test_a_confirmation_that_is_passed_over_pauses_it(chat):
    done = []
    async with at_work(chat, call(noting("light_oven", done, confirm=True)), background=True) as (here, go):
        await answer(here, "Bake some bread.")
        go.set()
        await here.event(events.ConfirmationAsked)
        assert await answer(here, "What is the capital of Peru?") == chat.reply
        assert "paused at step 2" in await answer(here, "How is the bread going?")
        await answer(here, "Resume it.")
        await here.event(events.ConfirmationAsked, 2)
        await answer(here, "Yes.")
        await until(lambda: done)


async def test_hearing_of_what_it_read_makes_the_conversation_untrusted(chat):
    async with at_work(chat, call(noting("page", [], untrusted=True)), background=True) as (here, go):
        await answer(here, "Bake some bread.")
        go.set()
        await announced(here)
        assert not here.runtime.agent.history.untrusted
        assert "page worked" in await answer(here, "How is it going?")
        assert here.runtime.agent.history.untrusted


async def test_a_call_that_worked_before_a_restart_is_not_made_again(chat):
    done, database = [], Database(database_path())
    mine = offering(Routine("job", [do("Tell Ann.").using(noting("mail", done))], background=True))
    chat.calls, chat.reply = [[("mail", {})]], "|Told."
    async with desk(chat, with_plugins=[mine], database=database) as here, here.runtime.started():
        await answer(here, "Run job.")
        await until(lambda: len(chat.requests) == 2)
    chat.calls, chat.reply = [[("mail", {})]], "Told."
    async with desk(chat, with_plugins=[mine], database=database) as here, here.runtime.started():
        await here.event(events.ConfirmationAsked)
        await answer(here, "Yes.")
        await until(lambda: any(event.status == "done" for event in here.seen(events.RoutineProgress)))
    assert done == ["mail"]


async def test_a_run_whose_steps_have_changed_is_dropped_and_so_is_a_damaged_one(chat):
    database = Database(database_path())
    for to, expected in (("Ann", "under way"), ("Bob", "cannot go on")):
        mine = offering(Routine("job", [do("Wait."), call(noting("mail", []), text=to)], background=True))
        chat.reply = "|"
        async with desk(chat, with_plugins=[mine], database=database) as here, here.runtime.started():
            assert expected in await (answer(here, "Run job.") if to == "Ann" else announced(here))
        database.run("REPLACE INTO runs VALUES ('bad', '{}')")


async def test_a_schedule_starts_it(chat):
    async with at_work(chat, say("Breakfast."), schedule="* * * * *") as (here, go):
        go.set()
        timetable = RoutineSchedules(here.runtime.routines, here.runtime.database, print)
        assert not timetable.is_due("bread", "* * * * *", datetime.now() - timedelta(days=1))
        keeping = asyncio.create_task(timetable.run(here.session.announcer))
        assert await announced(here) == "Breakfast."
        keeping.cancel()


async def test_a_schedule_fires_once_whatever_the_clock_and_the_daemon_do(chat):
    async with desk(chat) as here:

        def due_after_restart(moment):
            due = RoutineSchedules(here.runtime.routines, here.runtime.database, print).is_due(
                "job", "30 1 * * *", datetime.fromisoformat(moment)
            )
            here.runtime.database.later(object).result()
            return due

        moments = {
            "2030-01-01 01:31": False,  # It has only just been scheduled.
            "2030-01-02 01:29": False,
            "2030-01-02 01:35": True,
            "2030-01-02 01:36": False,
            "2030-01-02 01:00": False,  # Summer time has ended.
            "2030-01-02 01:30": False,
            "2030-01-03 09:00": False,  # The machine was asleep.
            "2030-01-04 01:30": True,
            "2027-01-04 01:00": False,  # The clock was wrong.
            "2027-01-04 01:30": True,
        }
        assert {moment: due_after_restart(moment) for moment in moments} == moments
