"""A language needs nothing but its folder. This one is English with a few German words put in."""

import shutil
import sys
from pathlib import Path

import pytest
from support.desk import configured, desk
from support.plugins import plugin
from support.scene import Scene

import voiced.languages
from voiced import Agent, Transcriber, Transcript, events, language, tool
from voiced.testing import ScriptedModel
from voiced.tools.builtin import builtin_requests
from voiced.turn_taking import commands as do
from voiced.turn_taking import signals

GERMAN = {
    "voiced.languages.en": "voiced.languages.de",
    'load("en")': 'load("de")',
    'YES = r"yes|': 'YES = r"ja|',
    'STOP = r"stop': 'STOP = r"halt|stop',
    "[yes] yes": "[yes] ja",
    "done = Done.": "done = Erledigt.",
    "Shall I?": "Soll ich?",
    "Okay, text only.": "Gut, nur Text.",
}


@pytest.fixture(autouse=True)
def german(tmp_path, monkeypatch):
    english = Path(voiced.languages.__path__[0], "en")
    shutil.copytree(english, tmp_path / "de", ignore=shutil.ignore_patterns("__pycache__"))
    for file in filter(Path.is_file, (tmp_path / "de").rglob("*")):
        text = file.read_text("utf-8")
        for old, new in GERMAN.items():
            text = text.replace(old, new)
        file.write_text(text, "utf-8")
    monkeypatch.setattr(voiced.languages, "__path__", [str(tmp_path), *voiced.languages.__path__])
    language.bundled.cache_clear()
    yield
    for name in [name for name in sys.modules if name.startswith("voiced.languages.de")]:
        del sys.modules[name]
    language.bundled.cache_clear()
    builtin_requests.cache_clear()


@tool(effect="changes", confirm=True, sentences=["licht ein"])
def light() -> None:
    """Switch the light on."""


def hear(scene, transcript):
    scene.transcriber = lambda _: transcript
    scene.say(transcript.text, then=0.6)


@pytest.mark.parametrize(
    ("spoken", "heard", "chosen"),
    [
        (["de", "en"], "", "de"),
        (["de", "en"], "en", "en"),
        (["en"], "de", "en"),
        (["fi", "de"], "fi", "de"),
        (["fi"], "fi", "en"),
        (["en"], "../en", "en"),
    ],
)
def test_the_language_is_the_one_heard_or_else_the_first_with_a_folder(spoken, heard, chosen):
    assert language.choose(spoken, heard).code == chosen


def test_the_floor_reads_words_in_their_own_language():
    scene = Scene(listen={"languages": ["en", "de"]})
    hear(scene, Transcript("Halt!", "en"))
    scene.wait(1)
    hear(scene, Transcript("Halt!", "de"))
    assert [answer.ending for answer in scene.turns] == [do.Interrupt]


def test_typed_text_and_announcements_are_in_the_first_language():
    scene = Scene(listen={"languages": ["de", "en"]})
    scene.type("text only")
    scene.send(signals.Announce("Der Tee ist fertig.", 1))
    scene.wait(10)
    assert scene.requests == ["Gut, nur Text.", "Der Tee ist fertig."]
    assert {answer.turn.language.code for answer in scene.turns} == {"de"}


def test_an_answer_is_read_in_the_language_of_its_question():
    scene = Scene(listen={"languages": ["en", "de"]})
    hear(scene, Transcript("Licht ein.", "de"))
    scene.question()
    scene.wait(3)
    hear(scene, Transcript("Ja.", "en"))
    assert [answer.text for answer in scene.commands(do.Answer)] == ["Ja."]


async def test_a_programs_turn_is_in_the_first_language():
    questions, config = [], configured(listen={"languages": ["de"]})
    async with Agent(ScriptedModel(), tools=[light], config=config, ask=lambda q: not questions.append(q)) as agent:
        assert (await agent.act("Licht ein")).text == "Erledigt."
    assert questions == ["Light. Soll ich?"]


async def test_a_spoken_turn_and_its_tools_are_in_the_language_that_was_heard(chat):
    class German(Transcriber):
        async def transcribe(self, audio):
            return Transcript("Welche Sprache?", "de")

    @tool(effect="reads", sentences=["welche sprache"])
    def which() -> str:
        """Name the language."""
        return language.current().code

    mine = plugin(tools=[which], register_transcribers=lambda: {"mine": lambda config: German()})
    async with desk(chat, with_plugins=[mine], listen={"languages": ["en", "de"], "transcriber": "mine"}) as here:
        await here.say("Good morning.")
        await here.replied()
        await here.session.ask("Welche Sprache?", language="de")
        await here.session.ask("Welche Sprache?")
    assert [reply.text for reply in here.seen(events.Replied)] == ["de", "de", "en"]
