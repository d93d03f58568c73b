"""From nothing to an installed skill, as the tutorial has it."""

import json
import re
import signal
import sys
from pathlib import Path

import pytest
from support.command import daemon, succeeds, voiced
from support.desk import until
from support.plugins import BUNDLED
from support.pulse import into_the_microphone, needs_pulse, sound_server
from support.sounds import speech

from voiced.paths import hooks_path

ROOT = Path(__file__).parents[2]


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write_examples(page, folder):
    """Each block of Python that opens with its file's name."""
    found = re.findall(r"```python\n# (\S+\.py)\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)
    assert found
    for name, code in found:
        (folder / name).write_text(code)
    return [name for name, _ in found]


@needs_pulse
async def test_a_scaffolded_plugin_in_a_clean_environment_answers_speech_beside_a_broken_one(chat, tmp_path):
    await succeeds("venv", "--python", sys.executable, "clean", program="uv")
    pip = "pip", "install", "--python", "clean", "--constraint", ROOT / "constraints.txt"
    await succeeds("build", ROOT, "--out-dir", "dist", program="uv")
    await succeeds(*pip, *Path("dist").glob("*.whl"), program="uv")
    program = tmp_path / "clean/bin/voiced"
    for name in ("greeter", "broken"):
        await succeeds("new", name, program=program)
    Path("voiced-broken/voiced_broken/__init__.py").write_text("import no_such_module")
    await succeeds(*pip, "./voiced-greeter", "./voiced-broken", program="uv")
    Path("config.toml").write_text('plugins.enable = ["transcript"]\nlog.transcripts = true\nlisten.speculate = false')

    async with sound_server(), daemon(tmp_path / "log", "run", "--config", "config.toml", program=program) as running:
        await running.shows("Ready")
        await into_the_microphone(await speech("Jarvis, say hello to my brother."))
        await running.shows("first sound")
        rows = json.loads(await succeeds("plugins", "--json", program=program))
    assert "voiced: Hello, my brother!" in running.output
    assert "The plugin broken was left out" in running.output
    health = dict.fromkeys(["greeter", "transcript", *BUNDLED], "ok") | {"broken": "left out"}
    assert {row["name"]: row["health"] for row in rows} == health
    assert not chat.requests


async def test_the_scaffolds_tests_pass_and_then_the_tutorials(tmp_path):
    assert (await voiced("new", "Plants")).status == 0
    assert "3 passed" in await succeeds("-m", "pytest", "voiced-plants", program=sys.executable)
    write_examples("docs/tutorial.md", tmp_path / "voiced-plants")
    assert "3 passed" in await succeeds("-m", "pytest", "voiced-plants", program=sys.executable)
    assert (await voiced("new", "toasts", "--routine")).status == 0
    assert "2 passed" in await succeeds("-m", "pytest", "voiced-toasts", program=sys.executable)
    assert "already exists" in (await voiced("new", "plants")).complaint
    assert "cannot name" in (await voiced("new", "../plants")).complaint


@pytest.mark.parametrize("page", ["README.md", "docs/tools.md", "docs/hooks.md", "docs/routines.md", "docs/agents.md"])
async def test_the_manuals_plugins_load(page):
    hooks_path().mkdir(parents=True)
    names = write_examples(page, hooks_path())
    rows = json.loads((await voiced("plugins", "--json")).out)
    assert [row["health"] for row in rows if row["name"] not in BUNDLED] == ["ok"] * len(names)


async def test_the_librarys_example_runs(chat, tmp_path):
    chat.calls = [[("oven_time", {"grams": 1500})]]
    [name] = write_examples("docs/agent.md", tmp_path)
    script = tmp_path / name
    script.write_text(script.read_text().replace('"ollama_chat/llama3.2"', f'"openai/test", api_base="{chat.url}"'))
    assert await succeeds(script, program=sys.executable) == f"Using oven_time\n{chat.reply}\n{chat.reply}"


async def test_dev_reloads_on_save_keeps_the_conversation_and_survives_a_syntax_error(chat, tmp_path):
    async def greeting():
        return (await voiced("ask", "Say hello to Ada")).out

    await voiced("new", "greeter")
    source = (file := Path("voiced-greeter/voiced_greeter/__init__.py")).read_text()
    async with daemon(tmp_path / "log", "dev", "voiced-greeter") as running:
        await running.shows("Watching")
        assert await greeting() == "Hello, Ada!\n"
        file.write_text("def (")
        await running.shows("Kept the last working greeter")
        assert await greeting() == "Hello, Ada!\n"
        file.write_text(source.replace("person=person", "person=person.upper()"))
        await running.shows("Loaded greeter")
        assert await greeting() == "Hello, ADA!\n"
        (file.parent / "locale/en/messages.ftl").write_text("greeting = Howdy, { $person }!")
        await until(lambda: (tmp_path / "log").read_text().count("Loaded greeter") == 2)
        assert await greeting() == "Howdy, ADA!\n"
        (hooks_path() / "loud.py").write_text(LOUD)
        await running.shows("Loaded loud")
        assert (await voiced("ask", "Thanks")).out == f"{chat.reply.upper()}\n"
        running.process.send_signal(signal.SIGTERM)
        assert await running.process.wait() == 0
    assert "SyntaxError" in running.output
    assert chat.messages.count("Say hello to Ada") == 4


LOUD = """
from voiced import hookimpl

@hookimpl
def transform_output(text):
    return text.upper()
"""
