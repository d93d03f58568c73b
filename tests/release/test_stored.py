"""Each numbered folder is what a user of that release had on disk. Add one with each new format, and never edit one."""

import json
import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from support.command import control, daemon, succeeds, voiced

from voiced.config import load_config
from voiced.paths import config_path, database_path


async def test_everything_from_release_0_1_opens(tmp_path):
    shutil.copytree(Path(__file__).with_name("0.1"), config_path().parent)
    assert "Hello from Zürich." in await succeeds("history", "show", "1")
    assert json.loads(await succeeds("trace", "2", "--json"))["reply"] == "3 rows of beans."

    async with daemon(tmp_path / "log") as running, control() as api:

        async def get(route):
            return await (await api.get(route)).json()

        async def ask(text):
            return (await (await api.post("/ask", json={"text": text})).json())["text"]

        assert (await running.warm())["muted"]
        assert len((await get("/conversation"))["turns"]) == 11
        assert {row["health"] for row in (await get("/plugins"))["plugins"]} == {"ok", "disabled"}
        assert (await get("/tasks/1"))["result"] == "You said: A line about rain."
        assert await ask("Sow 2 rows") == "5 rows of beans."
        assert "paused with 10 minutes" in await ask("How long is left on the pasta timer?")
        assert "call Sam" in await ask("What reminders do I have?")
        assert "milk" in await ask("What's on my shopping list?")
        assert "olives" in await ask("What do you remember?")
        assert "boiler" in await ask("Read my notes")
        resumed = await voiced("routine", "resume", "tend", stdin="yes\nyes\n")
        assert "42. Watered the north bed." in resumed.out


async def test_everything_from_release_0_2_opens(tmp_path):
    shutil.copytree(Path(__file__).with_name("0.2"), config_path().parent)
    os.environ["FAMILY_CALENDAR"] = str(config_path().with_name("family.ics"))
    assert "Hello from Zürich." in await succeeds("history", "show", "1")
    assert json.loads(await succeeds("trace", "2", "--json"))["reply"] == 'I will remember: "I like olives".'

    async with daemon(tmp_path / "log") as running, control() as api:

        async def ask(text):
            return (await (await api.post("/ask", json={"text": text})).json())["text"]

        assert (await running.warm())["muted"]
        assert await ask("Undo that") == "The greenhouse is back at 15 degrees."
        assert await ask("Frost is coming") == "Cover the beds. It is set to 15."
        assert "paused with 10 minutes" in await ask("How long is left on the pasta timer?")
        assert "every Sunday" in await ask("What alarms do I have?")
        assert "milk and eggs" in await ask("What's on my shopping list?")
        assert "olives" in await ask("What do you remember?")
        assert "boiler" in await ask("Read my notes")
        assert "7 PM" in await ask("When is choir practice?")


async def test_everything_from_release_0_3_opens(tmp_path):
    shutil.copytree(Path(__file__).with_name("0.3"), home := config_path().parent)
    (home / "dot.env").rename(home / ".env")  # Git would ignore it.
    with closing(sqlite3.connect(database_path())) as database, database:  # It was written in another folder.
        database.execute("UPDATE plugin_state SET value = replace(value, '/tmp/home/voiced', ?)", [str(home)])
    config = load_config()
    assert (config.listen.languages, config.plugins.model_extra["timers"]) == (
        ("en", "de", "it"),
        {"snooze_minutes": "4"},
    )
    os.environ["FAMILY_CALENDAR"] = str(home / "family.ics")
    os.environ["PYTHONPATH"] = str(home / "packages")
    os.environ["VOICED_LISTEN__LANGUAGES"] = '["en", "it"]'  # Learning German would take longer than all the rest.
    assert "Ich habe Äpfel auf deine Einkaufsliste gesetzt." in await succeeds("history", "show", "1")
    assert json.loads(await succeeds("trace", "1", "--json"))["reply"] == "You said: Hello from Zürich."

    async with daemon(tmp_path / "log") as running, control() as api:

        async def get(route):
            return await (await api.get(route)).json()

        async def ask(text, language="en"):
            return (await (await api.post("/ask", json={"text": text, "language": language})).json())["text"]

        assert (await running.warm())["muted"]
        assert {row["health"] for row in (await get("/plugins"))["plugins"]} == {"ok", "disabled"}
        assert (await get("/tasks/1"))["result"] == "You said: A line about rain."
        assert await ask("Undo that") == "I dug the apple tree up."
        for request, reply in {
            "Let the pear tree grow wild": "Called off.",
            "Say hello to Ada": "Hello, Ada!",
            "How long is left on the pasta timer?": "paused with 10 minutes",
            "What alarms do I have?": "the last Friday of every month",
            "When is my reminder to call Sam?": "9 AM Sydney time every Sunday",
            "What reminders do I have?": "den Müll",
            "What is planned for later?": "every Saturday at 8 PM",
            "Which lap was the fastest?": "2",
            "How long is left on the pomodoro?": "50 minutes left. It is paused.",
            "Summarise the meeting": "The release is planned for Friday.",
            "What's on my shopping list?": "milk and eggs",
            "What lists do I have?": "einkaufs",
            "What do you remember?": "olives",
            "Read my notes": "boiler",
            "What's on my calendar on May 5 2099?": "Choir practice",
            "What commands do I have?": "tests",
        }.items():
            assert reply in await ask(request)
        assert (await ask("Che ore sono?", "it")).startswith("Sono le ")
        assert "42. Picked the pears." in (await voiced("routine", "resume", "harvest", stdin="yes\nyes\n")).out
