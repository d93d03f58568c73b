"""Conversations on disk, and `voiced history`."""

import asyncio
import itertools
import json
import os
import random
import resource
import sqlite3
import stat
from contextlib import closing, suppress

import aiohttp
import pytest
from support.command import control, daemon, use_parrot, voiced, write_hook
from support.desk import TapedCard, configured, until

from voiced import events
from voiced.agent.stored_history import StoredHistory
from voiced.paths import database_path
from voiced.runtime import Runtime, SessionOptions
from voiced.store.conversations import Conversations
from voiced.store.database import MIGRATIONS, Database
from voiced.turn_taking import signals

KILLS = int(os.environ.get("KILLS", "6"))


def sql(statement):
    with closing(sqlite3.connect(database_path(), isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


async def ask(text):
    return (await voiced("ask", text)).out.strip()


async def exported(*arguments):
    return [json.loads(line) for line in (await voiced("history", "export", *arguments)).out.splitlines()]


async def test_a_conversation_resumes_and_a_new_one_starts_after_idle_time(tmp_path):
    use_parrot()
    assert await ask("Crème brûlée?") == "Crème brûlée?"
    async with daemon(tmp_path / "log") as running:
        await running.up()
        assert await ask("Two.") == "Crème brûlée? Two."
    sql("UPDATE turns SET started = started - 31 * 60")
    assert await ask("Three.") == "Three."
    await voiced("history", "new")
    assert await ask("Four.") == "Four."

    listed = (await voiced("history")).out.splitlines()
    assert [line.split()[0] for line in listed] == ["1", "2", "3"]
    assert "2 turns  Crème brûlée?" in listed[0]
    assert "**You:** Three." in (await voiced("history", "show", "2")).out
    assert len((await voiced("history", "search", "BRÛLÉE", "two")).out.splitlines()) == 1
    assert (await voiced("history", "search", "%' OR 1 --")).out == "Nothing was found.\n"
    assert [turn["request"] for turn in await exported("1")] == ["Crème brûlée?", "Two."]
    assert "no conversation 9" in (await voiced("history", "delete", "9")).complaint
    assert "--all" in (await voiced("history", "delete")).complaint

    await voiced("history", "export", "--markdown", "--out", out := tmp_path / "all.md")
    assert out.read_text().count("# Conversation") == 3
    files = [out, *database_path().parent.glob("voiced.db*")]
    assert {stat.S_IMODE(file.stat().st_mode) for file in files} == {0o600}

    sql("UPDATE turns SET started = started - 91 * 86400 WHERE conversation = 1")
    await ask("Five.")
    assert [turn["request"] for turn in await exported()] == ["Three.", "Four.", "Five."]


async def test_a_deleted_conversation_leaves_the_daemon_the_traces_and_the_disk(tmp_path):
    use_parrot()
    async with daemon(tmp_path / "log") as running:
        await running.up()
        await ask("Keep this.")
        await voiced("history", "new")
        await ask("Marzipan.")
        assert (await voiced("history", "delete", "2")).out == "Deleted 1 turn.\n"
        assert not any(b"Marzipan" in file.read_bytes() for file in database_path().parent.glob("voiced.db*"))
        assert await ask("Hello.") == "Hello."
        assert "Keep this." in (await voiced("trace")).out
        await voiced("history", "delete", "--all")
        assert await exported() == []


async def test_a_turn_under_way_does_not_bring_a_deleted_conversation_back(chat, tmp_path):
    chat.reply = "One. |Two."
    async with daemon(tmp_path / "log") as running:
        await running.up()
        asking = asyncio.create_task(ask("Count."))
        await until(lambda: chat.requests)
        await voiced("history", "delete", "--all")
        chat.go_on.set()
        assert await asking == "One. Two."
        await ask("Why?")
        assert (chat.messages, [turn["request"] for turn in await exported()]) == (["Why?"], ["Why?"])
        assert "Count." not in (await voiced("trace")).out


async def test_nothing_is_stored_if_the_user_says_so():
    use_parrot()
    os.environ["VOICED_HISTORY__ENABLED"] = "false"
    await ask("One.")
    assert await ask("Two.") == "Two."
    assert await exported() == []


async def test_tool_calls_and_distrust_are_resumed_but_secrets_are_not(chat):
    write_hook(
        "site",
        """
        from voiced import hookimpl, tool

        @tool(effect="reads", untrusted=True)
        def log_in(user: str, password: str):
            "Log in."
            return "Welcome."

        @tool(effect="changes", risky=True)
        def wipe():
            "Wipe it."

        @hookimpl
        def register_tools():
            return [log_in, wipe]
        """,
    )
    chat.calls = [[("log_in", {"user": "ada", "password": "tiger moth"})]]
    await ask("Log in. My password is hunter22")
    chat.calls = [[("wipe", {})]]
    assert "Shall I?" in await ask("Go on.")
    [call] = chat.requests[-1]["messages"][2]["tool_calls"]
    assert json.loads(call["function"]["arguments"]) == {"user": "ada", "password": "***"}
    stored = b"".join(file.read_bytes() for file in database_path().parent.glob("voiced.db*"))
    assert b"hunter22" not in stored
    assert b"tiger moth" not in stored


async def test_a_reply_that_is_cut_off_is_stored_as_far_as_it_was_heard(chat):
    chat.reply = "This is a very long reply. " * 20
    store = Conversations(database := Database(database_path()))
    config, options = (
        configured(chat, voice={"auto_speak": True}),
        SessionOptions(asyncio.get_running_loop(), card := TapedCard()),
    )
    runtime = Runtime(config, [], database, session=options, history=StoredHistory(database))
    asking = asyncio.create_task(runtime.session.ask("Go."))
    await until(lambda: len(card.played) > 100 and store.latest_turns(9))
    runtime.session.signal(signals.Hushed())
    heard = (await asking).text
    await runtime.close()
    assert [(turn.reply, turn.interrupted) for turn in store.latest_turns(9)] == [(heard, True)]
    assert 0 < len(heard) < 200


async def test_no_finished_turn_is_lost_to_a_kill(tmp_path):
    use_parrot()
    chance, numbers, finished = random.Random(5), itertools.count(), set()

    async def keep_asking(api):
        with suppress(aiohttp.ClientError):
            while True:
                response = await api.post("/ask", json={"text": (text := f"Turn {next(numbers)}.")})
                assert response.ok
                finished.add(text)

    async def watch(api):
        with suppress(aiohttp.ClientError):
            async for line in (await api.get("/events")).content:
                if (event := json.loads(line[5:].strip() or "{}")).get("type") == events.Replied.type:
                    finished.add(f"Turn {event['text'].split()[-1]}")

    for _ in range(KILLS):
        async with daemon(tmp_path / "log") as running, control() as api, asyncio.TaskGroup() as clients:
            await running.up()
            clients.create_task(watch(api))
            clients.create_task(keep_asking(api))
            before = len(finished)
            await until(lambda before=before: len(finished) > before)
            await asyncio.sleep(chance.uniform(0, 0.4))
            running.process.kill()
        assert finished <= {request for [request] in sql("SELECT request FROM turns")}
    assert sql("PRAGMA integrity_check") == [("ok",)]
    print(f"{len(finished)} finished turns, {KILLS} kills")


async def test_a_full_disk_is_reported_and_the_turns_are_stored_once_there_is_room(tmp_path):
    use_parrot()
    async with daemon(tmp_path / "log") as running:
        await running.up()
        await ask("One.")
        resource.prlimit(running.process.pid, resource.RLIMIT_FSIZE, (4000, resource.RLIM_INFINITY))
        assert await ask("Two.") == "One. Two."
        await running.shows("Conversations are not being stored")
        assert "free space" in (await voiced("status")).out

        resource.prlimit(running.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        await ask("Three.")
        assert [turn["request"] for turn in await exported()] == ["One.", "Two.", "Three."]
        assert "free space" not in (await voiced("status")).out


@pytest.mark.parametrize("start", [0, 4096])
async def test_a_damaged_database_is_reported_and_kept(start, tmp_path):
    use_parrot()
    await ask("One.")
    whole = database_path().read_bytes()
    database_path().write_bytes(damaged := whole[:start] + b"\xff" * (len(whole) - start))
    async with daemon(tmp_path / "log") as running:
        await running.up()
        assert [await ask("Two."), await ask("Three.")] == ["Two.", "Two. Three."]
        assert "It is damaged" in (await voiced("status")).out
        assert "It is damaged" in running.output
        assert "It is damaged" in (await voiced("history")).complaint
        assert database_path().read_bytes() == damaged

        database_path().rename(tmp_path / "kept")
        await ask("Four.")
        assert [turn["request"] for turn in await exported()] == ["Two.", "Three.", "Four."]


def test_a_database_from_before_conversations_keeps_what_it_held():
    database_path().parent.mkdir()
    with closing(sqlite3.connect(database_path())) as old:
        old.executescript(f"{MIGRATIONS[0]} INSERT INTO plugin_state VALUES ('a', 'b', '1'); PRAGMA user_version = 1")
    assert Conversations(Database(database_path())).summaries(5) == []
    assert sql("SELECT * FROM plugin_state") == [("a", "b", "1")]
