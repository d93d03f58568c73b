"""The files in hooks/."""

import json
import os
import sys
from datetime import datetime, timedelta

import pytest
from support.desk import configured, desk, until

from voiced import Agent, ToolCall, events
from voiced.testing import ScriptedModel


def agent_with(name, model, tools=(), **settings):
    return Agent(model, tools=tools, config=configured(plugins={"enable": [name], name: settings}))


def look_up(phone: int):
    return "Card 4111 1111 1111 1111, account DE89 3704 0044 0532 0130 00."


@pytest.mark.parametrize("local", [False, True])
async def test_redact_hides_personal_data_from_a_cloud_model_only(local):
    model = ScriptedModel(ToolCall("look_up", {"phone": 2025550143}), "Fine.")
    model.local = local
    text = "On 2026-03-04 at 10:30, tell ada lovelace (ada@example.com, +1 (202) 555-0143) about 1,250 roses."
    await agent_with("redact", model, [look_up], words=["Ada Lovelace"]).act(text)
    sent = json.dumps(model.requests[-1].messages)
    private = ["lovelace", "ada@", "555-", "2025550143", "4111", "3704"]
    assert [word for word in private if word in sent] == private * local
    assert all(word in sent for word in ("2026-03-04 at 10:30", "1,250 roses"))


async def test_the_transcript_has_both_sides_and_no_key(tmp_path):
    async with agent_with("transcript", ScriptedModel("Noted."), folder=str(tmp_path)) as agent:
        await agent.act("My key is sk-abcdefghijklmnopqrst.")
        await until(lambda: any("Noted" in file.read_text() for file in tmp_path.iterdir()))
    [file] = tmp_path.iterdir()
    assert "you:** My key is ***." in file.read_text()


@pytest.mark.skipif(sys.platform != "linux", reason="macOS uses osascript")
async def test_a_notification_holds_the_reply_as_text(tmp_path, monkeypatch):
    (program := tmp_path / "notify-send").write_text('#!/bin/sh\nprintf "%s|" "$@" > "$0.new"; mv "$0.new" "$0.out"')
    program.chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}:{os.environ['PATH']}")
    await agent_with("notify", ScriptedModel("-h <b>$(id)</b>")).act("Hello.")
    await until((shown := tmp_path / "notify-send.out").exists)
    assert shown.read_text() == "--|voiced|-h &lt;b&gt;$(id)&lt;/b&gt;|"


async def test_quiet_hours_show_an_announcement_and_speak_a_reply(chat):
    start, end = (f"{datetime.now() + timedelta(hours=hours):%H:%M}" for hours in (-1, 1))
    settings = {"enable": ["quiet_hours"], "quiet_hours": {"start": start, "end": end}}
    async with desk(chat, plugins=settings, voice={"auto_speak": True}) as here:
        await here.session.say("The build is done.")
        assert not here.card.played
        await here.session.ask("Hello.")
        assert here.card.played
    assert here.seen(events.Replied)[0].text == "The build is done."
