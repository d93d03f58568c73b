import json
import sqlite3
import time
from contextlib import closing

import pytest
from pydantic import BaseModel, SecretStr
from support.command import voiced
from support.desk import configured
from support.plugins import plugin

from voiced import Agent, Context, ToolCall, tool
from voiced.paths import database_path
from voiced.testing import ScriptedModel


@tool(effect="changes")
def log_in(user: str, password: str, context: Context):
    raise RuntimeError(f"refused {context.settings.pin.get_secret_value()}")


class Settings(BaseModel):
    pin: SecretStr = SecretStr("from-a-plugin")


async def traced(text="Hello.", *steps, **sections):
    mine = plugin(tools=[log_in], register_settings=lambda: Settings)
    model = ScriptedModel(*steps, "Call 555 0199.")
    async with Agent(model, plugins=[mine], config=configured(**sections), database=database_path()) as agent:
        await agent.act(text)
    return b"".join(file.read_bytes() for file in database_path().parent.glob("*")).decode(errors="replace")


def sql(statement, *values):
    with closing(sqlite3.connect(database_path())) as database, database:
        return database.execute(statement, values).fetchall()


async def test_a_turn_is_listed_and_drawn(chat):
    chat.calls = [[("double", {"number": 4})]]
    async with Agent(config=configured(chat), tools=[double], database=database_path()) as agent:
        await agent.act("Twice four?")
    assert "Twice four? -> Lima is the capital." in (await voiced("trace")).out
    drawn = (await voiced("trace", "last")).out
    assert all(part in drawn for part in ("█", "tool double", "result: 8", "tokens: 21 in, 7 out"))
    steps = json.loads((await voiced("trace", "1", "--json")).out)["steps"]
    assert [step["kind"] for step in steps] == ["model", "tool", "model"]
    assert "no turn 2" in (await voiced("trace", "2")).complaint
    assert database_path().stat().st_mode & 0o077 == 0


def double(number: int):
    return 2 * number


async def test_secrets_reach_no_trace_or_log(monkeypatch, caplog):
    monkeypatch.setenv("GROQ_API_KEY", "from-the-environment")
    text = "Use from-the-environment, from-the-config, sk-abcdefghijklmnopqrstu or https://me:in-a-url@example.com"
    call = ToolCall("log_in", {"user": "ada", "password": "an-argument"})
    kept = await traced(text, call, llm={"api_key": "from-the-config"}) + caplog.text
    assert "ada" in kept
    assert "refused" in kept
    assert not [secret for secret in ("from-", "sk-abc", "in-a-url", "an-argument") if secret in kept]


@pytest.mark.parametrize(
    ("trace", "hello"), [({"mask": [r"\d{4}"]}, True), ({"mask": True}, False), ({"enabled": False}, False)]
)
async def test_the_user_chooses_what_is_kept(trace, hello):
    kept = await traced(trace=trace)
    assert ("Hello" in kept, "555 0199" in kept) == (hello, False)


async def test_old_traces_are_deleted():
    await traced("Long ago.")
    sql("UPDATE traces SET started = ?", time.time() - 15 * 86_400)
    assert "Long ago" not in await traced("Today.")


@pytest.mark.parametrize("damage", ["newer", "garbage"])
async def test_a_file_that_cannot_be_used_is_kept_and_the_turn_still_works(damage, caplog):
    await traced()
    sql("PRAGMA user_version = 99") if damage == "newer" else database_path().write_text("not a database" * 100)
    before = database_path().read_bytes()
    await traced()
    assert database_path().read_bytes() == before
    assert "not being stored" in caplog.text
