"""`examples/` has what each release's manual showed, as it showed it. Add one with each release, and never edit one."""

import json
import os
import runpy
import sys
import tomllib
from pathlib import Path

import pytest
import tomlkit
import typer.main
from support import manual
from support.command import succeeds, write_config, write_hook
from support.dialogues import Starter
from support.plugins import BUNDLED

import voiced_clock
import voiced_notes
import voiced_timers
from voiced import Model
from voiced.cli.commands import app
from voiced.cli.settings import checked
from voiced.config import load_config
from voiced.paths import routines_path
from voiced.plugins.sources import discover
from voiced.testing import Conversation, ScriptedModel

RELEASES = {file.stem: file.read_text() for file in sorted(Path(__file__).with_name("examples").glob("*.md"))}
DIALOGUES = {
    "dice": [("Roll a die with 1 sides.", [], "1")],
    "lamps": [
        ("Turn on the desk lamp.", [], "The desk lamp is on."),
        ("Turn on the hall lamp.", ["yes"], "The hall lamp is on."),
        ("Add a lamp.", ["Porch."], "I have added it."),
    ],
    "fan": [("Set the attic fan to three.", [], "is at 3."), ("Stop the study fan.", [], "is at 0.")],
    "garden": [
        ("Water the fern for two minutes.", [], "Watering the fern."),
        ("And the basil.", ["yes"], "Watering the basil."),
        ("Undo that.", [], "I called off watering the basil."),
        ("Give the orchid a drink.", ["yes"], "Watering the orchid."),
    ],
    "projects": [("How is the shop project doing?", [], "The online shop build is green.")],
}


UPGRADE_STEP = '@tool(sentences=["[greeter]', '@tool(effect="reads", sentences=["[greeter]'
"""From the changelog: since 0.3, a model's call of a tool that states no effect needs a yes."""


class Cook(Model):
    async def stream(self, request):
        answers = {"dish": "soup", "ingredients": ["leeks"], "true": False, "expression": None, "reason": "It is fine."}
        yield json.dumps({key: answers[key] for key in request.schema["properties"]})


@pytest.fixture(params=RELEASES)
def examples(request):
    return RELEASES[request.param]


@pytest.fixture
def plugins(examples):
    """Each one-file plugin, loaded from the hooks folder."""
    for name, code in manual.programs(examples).items():
        if "hookimpl" in code and "/" not in name:
            write_hook(name.removesuffix(".py"), code)
    return {source.name: source.load() for source in discover(load_config()) if source.name not in BUNDLED}


def routine_with(text, examples):
    routines_path().mkdir(parents=True)
    [routine] = [block for block in manual.settings_and_routines(examples) if text in block]
    (routines_path() / "example.toml").write_text(routine)
    return discover(load_config())[-1].load()


def test_commands_and_flags_exist(examples):
    root = typer.main.get_command(app)
    assert [line for line in manual.commands(examples) if not manual.is_known(line, root)] == []


def test_settings_and_routines_load_and_together_pass_the_check(examples, tmp_path):
    os.environ["WORK_CALENDAR"], together = "work.ics", {}
    routines_path().mkdir(parents=True)
    for number, block in enumerate(manual.settings_and_routines(examples)):
        if "steps" in (tables := tomllib.loads(block)):
            (routines_path() / f"example_{number}.toml").write_text(block)
        else:
            (file := tmp_path / "example.toml").write_text(block)
            load_config(file)
            together["plugins"] = together.get("plugins", {}) | tables.get("plugins", {})
    write_config(tomlkit.dumps(together))
    assert not checked(None)


def test_tools_do_what_they_did(plugins):
    for name in DIALOGUES.keys() & plugins.keys():
        with Conversation(plugins[name], model=Starter()) as chat:
            for request, answers, reply in DIALOGUES[name]:
                assert reply in chat.say(request, answers).text


def test_hooks_do_what_they_did(plugins):
    with Conversation(plugins["house_style"], model=(model := ScriptedModel("Hi."))) as chat:
        chat.say("Where do I live?")
        assert "lives in Leeds" in model.requests[0].messages[0]["content"]
        assert chat.spoken("Use SQL.") == "Use sequel."
    with Conversation(plugins["parrot"], model="parrot") as chat:
        assert chat.say("Why?").text == "You said: Why?"
    with Conversation(plugins["translator"], model=ScriptedModel("Bonjour.")) as chat:
        assert chat.say("What is hello in French?").agent == "translator"


def test_copies_of_the_handlers_do_what_they_did(plugins, tmp_path):
    with Conversation(plugins["redact"], model=(model := ScriptedModel("Hi."))) as chat:
        chat.say("Who is ann@example.org?")
        assert "ann@" not in str(model.requests[0].messages)
    with Conversation(plugins["quiet_hours"], settings={"start": "00:00", "end": "23:59:59.999"}) as chat:
        assert chat.spoken("Tea is ready.", unprompted=True) == ""
    with Conversation(plugins["transcript"], model=ScriptedModel("Lima."), settings={"folder": tmp_path}) as chat:
        chat.say("What is the capital of Peru?")
    assert "Lima." in next(tmp_path.glob("*.md")).read_text()


def test_a_routine_in_python_runs(plugins):
    with Conversation(plugins["dinner"], voiced_notes, model=Cook()) as chat:
        assert "We are having soup." in chat.say("Plan dinner for four.", ["Olives"]).text
        assert "leeks" in chat.say("What is on my shopping list?").text


@pytest.mark.parametrize("release", ["0.1", "0.2"])
def test_the_routine_that_was_scaffolded_runs(release):
    with Conversation(routine_with("start tea", RELEASES[release]), voiced_clock, voiced_timers) as chat:
        assert "3 minutes" in chat.say("Start tea for three minutes.").text


def test_the_packages_pass_their_own_tests(examples, tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    for name, code in manual.programs(examples).items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(code.replace(*UPGRADE_STEP))
    try:
        spaces = [runpy.run_path(file) for file in tmp_path.glob("test_*.py")]
        assert [test() for space in spaces for name, test in space.items() if name.startswith("test_")]
    finally:
        for package in tmp_path.glob("voiced_*"):
            sys.modules.pop(package.name, None)


@pytest.mark.parametrize("code", {manual.programs(text)["chef.py"]: None for text in RELEASES.values()}, ids=len)
async def test_the_librarys_program_runs(code, chat):
    chat.calls = [[("oven_time", {"grams": 1500})]]
    code = code.replace('"ollama_chat/llama3.2"', f'"openai/test", api_base="{chat.url}"')
    assert await succeeds("-c", code, program=sys.executable) == f"Using oven_time\n{chat.reply}\n{chat.reply}"
