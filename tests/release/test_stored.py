"""Each numbered folder is what a user of that release had on disk. Add one with each new format, and never edit one."""

import json
import os
import shutil
from pathlib import Path

from support.command import control, daemon, succeeds, voiced

from voiced.paths import config_path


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
