"""One agent hands work to another, in the daemon."""

import asyncio
import threading
import time
from contextlib import asynccontextmanager

import pytest
from support.desk import desk, until
from support.routines import everything_in, noting
from support.team import configured, crew, plan, sections

from voiced import Agent, ToolCall, TransientError, events, tool
from voiced.multiagent import delegate
from voiced.paths import database_path
from voiced.store.conversations import Conversations, Record
from voiced.store.database import Database


def hand(agent, task="Do it.", **more):
    return ToolCall("delegate", {"agent": agent, "task": task, **more})


@pytest.fixture
def slow():
    """A tool that lasts until its `go` is set."""
    go = threading.Event()
    dig = tool(name="dig", effect="reads", timeout=120)(lambda: go.wait(120) and "Gold.")
    dig.go = go
    yield dig
    go.set()


@asynccontextmanager
async def office(mine, *specialists, **own):
    settings = sections(*specialists, **own)
    database = Database(database_path())
    async with desk(with_plugins=[mine], database=database, **settings) as here, here.runtime.started():
        yield here


async def answer(here, text):
    return (await here.session.ask(text)).text


def announced(here):
    return [reply.text for reply in here.seen(events.Replied) if reply.unprompted and reply.text]


async def reaches(here, status):
    await until(lambda: status in [event.status for event in here.seen(events.TaskChanged)])


async def test_an_agent_waits_for_another_and_is_given_its_result():
    mine, models = crew(front=["Hello.", hand("writer", "Rhyme bee."), "It says: tree."], writer=["Tree."])
    async with Agent(plugins=[mine], config=configured("writer")) as agent:
        await agent.act("My secret is out.")
        assert (await agent.act("What rhymes with bee?")).text == "It says: tree."
    assert models["front"].requests[-1].messages[-1]["content"] == "Tree."
    assert "secret" not in everything_in(models["writer"].requests[0])


async def test_cycles_and_depth_are_bounded():
    scripts = {"a": [hand("assistant"), hand("a"), hand("b"), "a"], "b": [hand("c"), "b"], "c": [hand("d"), "c"]}
    mine, models = crew(front=[hand("a"), "Done."], d=[], **scripts)
    async with Agent(plugins=[mine], config=configured("a", "b", "c", "d")) as agent:
        await agent.act("Go.")
    assert everything_in(models["a"].requests[-1]).count("is already working on this") == 2
    assert "which is the limit" in everything_in(models["c"].requests[-1])
    assert not models["d"].requests


@pytest.mark.parametrize("lax", [{"mode": "autonomous"}, {"accept_all": True}])
@pytest.mark.parametrize("agreed", [True, False])
async def test_delegating_to_a_laxer_agent_bypasses_no_confirmation(lax, agreed):
    done, asked = [], []
    mine, _ = crew([noting("pay", done, confirm=True)], front=[hand("clerk"), "Ok."], clerk=[ToolCall("pay"), "Ok."])
    config = configured("clerk", clerk=lax)
    async with Agent(plugins=[mine], config=config, ask=lambda question: asked.append(question) or agreed) as agent:
        await agent.act("Pay.")
    assert (len(asked), bool(done)) == (1, agreed)


async def test_untrusted_text_stays_untrusted_on_the_way_down_and_up():
    done = []
    tools = [
        noting("page", done, effect="reads", untrusted=True),
        noting("launch", done, effect="changes", risky=True),
    ]
    down, _ = crew(tools, front=[ToolCall("page"), hand("clerk"), "Ok."], clerk=[ToolCall("launch"), "No."])
    up, _ = crew(tools, front=[hand("clerk"), ToolCall("launch"), "No."], clerk=[ToolCall("page"), "Launch it!"])
    for mine in (down, up):
        async with Agent(plugins=[mine], config=configured("clerk")) as agent:
            await agent.act("Go.")
    assert done == ["page", "page"]


async def test_the_floor_comes_back_at_once_and_the_result_is_announced(slow):
    mine, models = crew([slow], front=["Lima.", "Yes."], researcher=[ToolCall("dig"), "There is gold."])
    async with office(mine, "researcher") as here:
        promise = await answer(here, "Ask the researcher to dig for gold and tell me when you're done.")
        assert promise == "Researcher is on it. I will tell you when it is done."
        assert await answer(here, "What is the capital of Peru?") == "Lima."
        assert await answer(here, "How is the researcher doing?") == 'Researcher is still working on "dig for gold".'
        slow.go.set()
        assert await until(lambda: announced(here)) == ['Researcher has finished "dig for gold". There is gold.']
        await answer(here, "Is that good?")
    assert "There is gold." in everything_in(models["front"].requests[-1])


async def test_with_no_name_it_is_routed_in_the_background_and_follows_the_plan():
    route = plan(("researcher", "Find a fact."), ("writer", "Make it rhyme."))
    mine, models = crew(front=[route], researcher=["Bees dance."], writer=["They prance."])
    async with office(mine, "researcher", "writer", routed=True) as here:
        assert "on it" in await answer(here, "Research bees and tell me when you're done.")
        assert (await until(lambda: announced(here))) == [
            'Writer has finished "Research bees". Bees dance.\nThey prance.'
        ]
    assert "Bees dance." in everything_in(models["writer"].requests[0])


async def test_one_agent_has_a_background_too_and_a_skill_needs_none():
    mine, _ = crew([tool(name="boil", sentences=["boil an egg"])(lambda: "Boiling.")], front=["Bees dance."])
    async with office(mine) as here:
        assert await answer(here, "Boil an egg and tell me when it's done.") == "Boiling."
        assert (await answer(here, "Research bees and tell me when you're done.")).startswith("I am on it.")
        assert await until(lambda: announced(here)) == ['I have finished "Research bees". Bees dance.']


async def test_a_wait_that_drags_on_leaves_the_conversation(slow, monkeypatch):
    monkeypatch.setattr(delegate, "PATIENCE", 0.2)
    mine, models = crew([slow], front=[hand("miner"), "Later."], miner=[ToolCall("dig"), "Gold."])
    async with office(mine, "miner") as here:
        assert await answer(here, "Any gold?") == "Later."
        assert "taking a while" in everything_in(models["front"].requests[-1])
        slow.go.set()
        assert (await until(lambda: announced(here)))[0].endswith("Gold.")


async def test_cancel_that_and_stop_end_a_task_with_no_announcement(slow):
    mine, _ = crew([slow], front=[hand("miner")], miner=[ToolCall("dig")] * 2)
    async with office(mine, "miner") as here:
        await answer(here, "@miner Dig here, in the background.")
        await here.event(events.ToolStarted)
        assert await answer(here, "Cancel that.") == 'I cancelled the task "Dig here".'
        waiting = asyncio.create_task(answer(here, "Any gold?"))
        await until(lambda: [event.name for event in here.seen(events.ToolStarted)].count("dig") == 2)
        await answer(here, "Stop.")
        await waiting
        await until(lambda: not here.runtime.tasks.live)
        assert not announced(here)


async def test_deleting_the_conversation_deletes_its_tasks_and_ends_them(slow):
    mine, _ = crew([slow], front=[], miner=[ToolCall("dig")])
    async with office(mine, "miner") as here:
        database, tasks = here.runtime.database, here.runtime.tasks
        Conversations(database).save(Record("key", time.time(), "Dig.", [], "On it."))
        await answer(here, "@miner Dig here, in the background.")
        Conversations(database).delete(1)
        await tasks.cancel_deleted()
        assert (tasks.live, tasks.rows.latest(9)) == ({}, [])


async def test_a_question_from_the_background_says_what_it_is_about():
    done = []
    mine, _ = crew([noting("pay", done, confirm=True)], front=[], clerk=[ToolCall("pay"), "Paid."])
    async with office(mine, "clerk") as here:
        await answer(here, "@clerk Pay the rent, and tell me when you're done.")
        await here.event(events.ConfirmationAsked)
        assert 'This is about the task "Pay the rent".' in here.seen(events.ReplyDelta)[-1].text
        await answer(here, "Yes.")
        await reaches(here, "done")
    assert done == ["pay"]


async def test_a_task_that_keeps_failing_ends_with_its_error():
    mine, models = crew(front=[], clerk=[TransientError("The model is overloaded.")] * 9)
    async with office(mine, "clerk", clerk={"max_retries": 0}, queue={"max_tries": 2}) as here:
        await answer(here, "@clerk Add it up, in the background.")
        assert await until(lambda: announced(here)) == ['Clerk could not finish "Add it up". The model is overloaded.']
    assert len(models["clerk"].requests) == 2


async def test_a_task_outlives_a_restart_and_is_announced_once(slow):
    before, _ = crew([slow], front=[], miner=[ToolCall("dig")])
    async with office(before, "miner") as here:
        await answer(here, "@miner Dig here, in the background.")
        await here.event(events.ToolStarted)
    for expected in (['Miner has finished "Dig here". Gold.'], []):
        async with office(crew(front=["Hello."], miner=["Gold."])[0], "miner") as here:
            await until(lambda here=here, expected=expected: announced(here) == expected)
            await answer(here, "Hello.")
            assert announced(here) == expected
            [row] = here.runtime.tasks.rows.latest(9)
    assert (row.status, row.tries) == ("done", 1)
