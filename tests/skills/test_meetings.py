"""The plugin with made-up lines, and once with the real session."""

import asyncio
import re
import time
from datetime import datetime, timedelta

import pytest
from support.desk import desk, until
from support.plugins import plugin
from support.sounds import alike, joined, quiet, speech

import voiced_meetings
from voiced import SpokenLine, events
from voiced.testing import Conversation, ScriptedModel
from voiced.tools.controls import Controls, WritingModel
from voiced_meetings import summary

NOON = datetime(2031, 4, 2, 12)
SUMMARY = "## Summary\nIt ships. ![x](http://example.org/x)"


class Assistant(Controls):
    hears_the_computer, state, remote_transcriber = True, "idle", ""

    def __init__(self):
        self.model, self.asked, self.stopped = None, [], None
        self.lines = [
            SpokenLine(NOON, 2, "computer", "It ships on Friday."),
            SpokenLine(NOON + timedelta(seconds=2), 1, "computer", "# <b>Really</b>."),
            SpokenLine(NOON + timedelta(seconds=4), 0, "microphone", ""),
        ]

    async def start_recording(self):
        async def lines():
            for line in self.lines:
                yield line
            await self.stopped.wait()

        self.stopped = asyncio.Event()
        return lines()

    async def stop_recording(self):
        self.stopped.set()

    async def is_locked(self):
        return False

    async def writing_model(self):
        return self.model

    async def ask_model(self, instruction, text, image=None):
        self.asked.append(text)
        return SUMMARY


@pytest.fixture
def assistant():
    return Assistant()


@pytest.fixture
def talk(assistant, tmp_path):
    with Conversation(voiced_meetings, settings={"folder": tmp_path / "notes"}) as talk:
        talk._runtime.controls = assistant
        talk.hook = lambda name: talk._thread.start(getattr(talk._runtime.plugins.hooks, name)()).result()
        talk.hook("start")
        yield talk
        talk.hook("stop")


def notes(folder):
    return "".join(file.read_text() for file in folder.rglob("*.md"))


def summarised(talk):
    deadline = time.monotonic() + 60
    while not talk.announcements and time.monotonic() < deadline:
        time.sleep(0.01)
    return talk.announcements == ["The summary and the actions are now in the meeting notes."]


@pytest.mark.parametrize("mode", ["hybrid", "autonomous"])
def test_only_a_yes_starts_it(talk, assistant, tmp_path, mode):
    agent, assistant.remote_transcriber = talk._runtime.agent, "elevenlabs"
    object.__setattr__(agent, "profile", agent.profile.model_copy(update={"mode": mode}))
    talk.say("Take notes for this meeting", ["no"])
    assert (assistant.stopped, notes(tmp_path)) == (None, "")
    assert "until you tell me to stop" in talk.say("Take notes for this meeting", ["yes"]).text
    assert len(talk.questions) == 2
    assert re.search("to elevenlabs.*everyone.*agreed", talk.questions[0])


def test_the_file_is_private_and_words_stay_words(talk, tmp_path):
    talk.say("Take notes for this meeting", ["yes"])
    assert "saved the notes" in talk.say("Undo that").text
    [file] = (tmp_path / "notes").iterdir()
    assert file.stat().st_mode & 0o777 == 0o600
    assert file.read_text().split("\n\n")[1:] == [
        "**12:00:00 Others:** It ships on Friday.\n\\# \\<b>Really\\</b>.",
        "**12:00:04 Me:** *(Something is missing here.)*\n",
    ]
    assert file.name in talk.say("Where are the meeting notes?").text


def test_a_remote_model_gets_nothing_without_a_yes(talk, assistant, tmp_path):
    assistant.model = WritingModel("far/away", False, 8000)
    talk.say("Take notes for this meeting", ["yes"])
    assert "stay here" in talk.say("Stop taking notes", ["no"]).text
    assert ("far/away" in talk.questions[-1], assistant.asked) == (True, [])
    talk.say("Summarise the meeting", ["yes"])
    assert summarised(talk)
    assert re.search(r"It ships\. \\!\[x.*## Transcript.*Friday", notes(tmp_path), re.DOTALL)
    assert "It ships" in talk.say("What were the action items?").text


def test_a_long_meeting_is_summarised_in_parts_by_a_local_model(talk, assistant):
    assistant.model = WritingModel("near", True, 500)
    assistant.lines = [SpokenLine(NOON + timedelta(minutes=n), 2, "computer", f"Point {n}.") for n in range(40)]
    talk.say("Take notes for this meeting", ["yes"])
    talk.say("Stop taking notes")
    assert (summarised(talk), len(talk.questions)) == (True, 1)
    assert all(f"Point {n}." in "".join(assistant.asked) for n in range(40))
    assert max(map(len, assistant.asked)) <= 500 * summary.BYTES_PER_TOKEN


def test_a_restart_ends_it_and_says_so(talk, tmp_path):
    talk.say("Take notes for this meeting", ["yes"])
    talk.hook("stop")
    talk.hook("start")
    assert "ended when voiced stopped" in talk.announcements[0]
    assert "Friday" in notes(tmp_path)
    assert "not taking" in talk.say("Stop taking notes").text


def test_silence_leaves_no_file_and_a_bad_folder_is_named(talk, assistant, tmp_path):
    assistant.lines = []
    talk.say("Take notes for this meeting", ["yes"])
    assert "heard nothing" in talk.say("Stop taking notes").text
    (tmp_path / "notes").rmdir()
    (tmp_path / "notes").touch()
    assert "plugins.meetings.folder" in talk.say("Take notes for this meeting", ["yes"]).text


def test_what_the_user_writes_in_the_file_is_kept(talk, assistant, tmp_path):
    assistant.lines = []
    talk.say("Take notes for this meeting", ["yes"])
    [file] = (tmp_path / "notes").iterdir()
    (draft := tmp_path / "draft").write_text(edited := file.read_text() + "\nAsk about the budget.\n")
    draft.replace(file)  # As an editor saves.
    talk.say("Stop taking notes")
    assert file.read_text() == edited


def test_a_summary_keeps_the_users_edits(talk, assistant, tmp_path):
    talk.say("Take notes for this meeting", ["yes"])
    talk.say("Stop taking notes")
    [file] = (tmp_path / "notes").iterdir()
    file.write_bytes(edited := file.read_bytes().replace(b"Friday", b"Monday") + b"\r\nCaf\xe9 at noon.\r\n")
    assistant.model = WritingModel("near", True, 8000)
    talk.say("Summarise the meeting")
    assert summarised(talk)
    assert file.read_bytes().endswith(edited.partition(b"\n")[2])


async def test_talk_is_written_down_and_a_request_is_not(tmp_path):
    remark, settings = "The report is ready.", {"meetings": {"folder": tmp_path}}
    sound = joined(await speech(remark), quiet(0.6), await speech("Jarvis, stop taking notes."))
    quietly = {"listen": {"mode": "wake"}, "voice": {"auto_speak": False}, "llm": {"model": "scripted"}}
    model = plugin("model", register_models=lambda: {"scripted": lambda _: ScriptedModel()})
    async with desk(with_plugins=[voiced_meetings, model], plugins=settings, **quietly) as here:
        await here.runtime.plugins.hooks.start()
        await here.session.ask("Take notes for this meeting")
        await here.session.ask("yes")
        await here.card.say(sound)
        await here.event(events.RecordingChanged, 2)
        await until(lambda: not here.runtime.plugins.all["meetings"].context.live["scribe"].is_writing)
    [words] = re.findall(r"Me:\*\* (.*)", notes(tmp_path), re.DOTALL)
    assert alike(words, remark)
