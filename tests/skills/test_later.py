"""Any plugin's tool, later or for a while."""

import time
from datetime import datetime, timedelta

import pytest
import time_machine
from support.desk import desk, until
from support.dialogues import Starter
from support.plugins import plugin

import voiced_later
from voiced import Context, ToolCall, events, tool
from voiced.testing import Conversation, ScriptedModel


@pytest.fixture
def lamp():
    def switch_back(kept):
        mine.log.append("off")
        return "The lamp is off again."

    @tool(effect="changes", undo=switch_back, sentences=["light the lamp", "mach die lampe an"])
    def light(context: Context) -> str:
        """Light the lamp."""
        mine.log.append("on")
        context.keep_for_undo("off")
        return "The lamp is on."

    @tool(effect="destroys", confirm=lambda: f"Shred {mine.pages} pages?", sentences=["shred the papers"])
    def shred() -> str:
        """Shred the papers."""
        mine.log.append("shredded")
        return "Shredded."

    @tool(effect="reads", ephemeral=True, sentences=["read the safe"])
    def read_safe() -> str:
        """Read what is in the safe."""
        return "1234"

    mine = plugin(tools=[light, shred, read_safe])
    mine.log, mine.pages = [], 3
    return mine


@pytest.fixture
def clock():
    with time_machine.travel(datetime(2030, 3, 6, 12).timestamp()) as traveller:
        yield traveller


def announced(here):
    return [reply.text for reply in here.seen(events.Replied) if reply.unprompted]


async def test_plans_run_when_due_with_the_yes_given_now_and_an_overdue_one_is_only_reported(chat, lamp, clock):
    async with desk(chat, with_plugins=[voiced_later, lamp]) as here, here.runtime.started():
        assert (await here.session.ask("Shred the papers in two minutes")).question == "Shred 3 pages?"
        await here.session.ask("Yes")
        await here.session.ask("Light the lamp for five minutes")
        await here.session.ask("Light the lamp at 3 pm every day")
        assert lamp.log == ["on"]
        clock.shift(timedelta(minutes=6))
        await until(lambda: len(announced(here)) == 2)
        assert sorted(announced(here)) == ["Shredded.", "The lamp is off again."]
        clock.shift(timedelta(hours=4))
        await until(lambda: len(announced(here)) == 3)
        assert announced(here)[-1] == 'I was not running today at 3 PM, so I did not do "Light the lamp".'
        assert sorted(lamp.log) == ["off", "on", "shredded"]
        [kept] = here.runtime.plugins.all["later"].state.values()
        assert kept["due"] - time.time() == pytest.approx(timedelta(hours=22, minutes=54).total_seconds(), abs=60)


def test_a_yes_does_not_cover_a_question_that_has_changed(lamp):
    @tool(effect="adds", sentences=["shred them tonight"])
    async def shred_tonight(context: Context) -> str:
        """Shred the papers once more have come."""
        errand, lamp.pages = await context.agree_on("shred the papers"), 300
        return (await context.run_errand(errand)).result

    with Conversation(plugin("night", tools=[shred_tonight]), lamp) as talk:
        assert talk.say("Shred them tonight.", ["yes", "yes"]).text == "It needed another yes."
    assert (talk.questions, lamp.log) == (["Shred 3 pages?"], [])


def test_plans_are_listed_cancelled_and_undone(lamp, clock):
    with Conversation(voiced_later, lamp, model=Starter()) as talk:
        talk.say("At five, light the lamp.")
        talk.say("Light the lamp until 2 pm.")
        assert talk.say("What is planned for later?").text == (
            '"Light the lamp" ends today at 2 PM. "light the lamp" is planned for today at 5 PM.'
        )
        assert talk.say("Undo that.").text == "The lamp is off again."
        assert "I cancelled" in talk.say("Cancel the plan to light the lamp.").text
        assert talk.say("What is planned for later?").text == "Nothing is planned for later."
    assert lamp.log == ["on", "off"]


@pytest.mark.parametrize(
    "request_",
    ["Shred the papers at five", "Shred the papers for an hour", "Read the safe at five", "Never light the lamp at 5"],
)
def test_nothing_is_planned_after_a_no_or_if_it_could_not_be_kept_to(lamp, request_):
    with Conversation(voiced_later, lamp, model=Starter()) as talk:
        talk.say(request_, ["no"])
        assert (talk.say("What is planned for later?").text, lamp.log) == ("Nothing is planned for later.", [])


def test_a_change_that_a_model_plans_needs_a_yes(lamp):
    call = ToolCall("do_later", {"request": "some light", "when": "in an hour", "call": {"name": "light"}})
    with Conversation(voiced_later, lamp, model=ScriptedModel(call, "Planned.")) as talk:
        [made] = talk.say("See that I have light when it gets dark.", ["yes"]).tool_calls
    assert (talk.questions, made.error, lamp.log) == (["Light. Shall I?"], None, [])


def test_saying_not_to_offers_to_cancel_the_plan(lamp):
    with Conversation(voiced_later, lamp, model=Starter()) as talk:
        talk.say("Light the lamp in an hour.")
        assert "I cancelled" in talk.say("Don't light the lamp after all.", ["yes"]).text
        assert talk.say("Don't light the lamp.").text == "Okay, I won't."


def test_a_second_while_takes_the_place_of_the_first(lamp, clock):
    with Conversation(voiced_later, lamp, model=Starter()) as talk:
        talk.say("Light the lamp for five minutes.")
        talk.say("Light the lamp for an hour.")
        assert talk.say("What is planned for later?").text == '"Light the lamp" ends today at 1 PM.'


def test_nothing_else_is_destroyed_than_was_meant_at_the_time():
    notes = ["old"]

    @tool(effect="destroys", proposal=lambda: f"Burn {notes[-1]}?", sentences=["burn the last note"])
    def burn() -> str:
        """Burn the last note."""
        return notes.pop()

    @tool(effect="adds", sentences=["tidy up tonight"])
    async def tidy(context: Context) -> str:
        """Burn it once another has come."""
        errand = await context.agree_on("burn the last note")
        notes.append("new")
        return (await context.run_errand(errand)).result

    with Conversation(plugin(tools=[burn, tidy])) as talk:
        assert talk.say("Tidy up tonight.").text == "It needed another yes."
    assert notes == ["old", "new"]
