"""The user's own commands, as real processes."""

import asyncio
import json
import os
import sys
import time
from pathlib import Path
from subprocess import PIPE

import pytest
from support.command import VOICED
from support.desk import PATIENCE, until

import voiced_commands
import voiced_later
import voiced_timers
from voiced import Agent, Config, ToolCall, VoicedError
from voiced.testing import Conversation, ScriptedModel
from voiced_commands import announcing, output, runs

FAILING = "echo 'FAILED tests/test_cart.py::test_total - token=hunter2hunter2'; exit 1"
NOTE_ARGUMENTS = [sys.executable, "-S", "-c", "import json, sys; json.dump(sys.argv[1:], open('seen', 'w'))"]


@pytest.fixture
def talk(tmp_path):
    commands = {
        "tests": {"say": "check my work", "command": ["sh", "-c", FAILING]},
        "server": {"command": ["sh", "-c", "sleep 600 & echo $! > pid; wait"]},
        "search": {"say": ["grep for {words}"], "command": [*NOTE_ARGUMENTS, "{words}"]},
        "deploy": {
            "say": ["ship it to {target}"],
            "command": [*NOTE_ARGUMENTS, "{target}"],
            "choices": {"target": ["staging", "production"]},
            "confirm": True,
        },
        "backup": {"command": ["no-such-program"]},
    }
    settings = {"run": {name: one | {"folder": str(tmp_path)} for name, one in commands.items()}}
    with Conversation(voiced_commands, settings=settings) as made:
        yield made
    for run in runs.every():
        run.stop()


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def all_ended():
    wait_for(lambda: all(run.outcome != "running" for run in runs.every()))


def arguments(folder):
    all_ended()
    return json.loads((folder / "seen").read_text())


def test_a_run_can_be_asked_about(talk):
    assert talk.say("Did the tests pass?").text == "I haven't seen tests run."
    assert talk.say("Check my work").text == "Running tests."
    all_ended()
    assert talk.say("Did the tests pass?").text.startswith("Tests failed after")
    assert talk.say("What failed?").text.endswith("The output says: test_total - token=….")
    assert "no-such-program" in talk.say("Run the backup").text


def test_a_value_is_one_argument_and_never_an_option(talk, tmp_path):
    talk.say("Grep for cart $(touch made) total")
    assert arguments(tmp_path) == ["cart $(touch made) total"]
    for value in ("--force", "CC=other", "@file", "+q"):
        assert "option" in talk.say("Run the search", answers=[value]).text
    assert [file.name for file in tmp_path.iterdir()] == ["seen"]


def test_a_command_that_confirms_needs_its_yes_however_it_is_reached(talk, tmp_path):
    talk.say("Ship it to Staging", answers=["no"])
    talk.say("Run the deploy", answers=["production", "no"])
    assert "staging and production" in talk.say("Ship it to Mars", answers=["yes"]).text
    assert talk.questions == ["Run deploy with staging?", "What is the target?", "Run deploy with production?"]
    assert not runs.every()
    talk.say("Ship it to Staging", answers=["yes"])
    assert arguments(tmp_path) == ["staging"]
    assert talk.say("Run it again", answers=["yes"]).text == "Running deploy with staging."
    assert talk.questions[3:] == ["Run deploy with staging?"] * 2


def test_part_of_a_name_starts_nothing_unasked():
    with Conversation(voiced_commands, settings={"run": {"wipe_test_data": {"command": ["true"]}}}) as talk:
        for request in ("Run the tests", "Run the test suite", "Run a command"):
            talk.say(request)
    assert talk.questions[0] == "Run wipe test data?"
    assert not runs.every()


@pytest.mark.parametrize("request_", ["Stop the server", "Undo that"])
def test_stopping_ends_what_it_started(talk, tmp_path, request_):
    talk.say("Start the server")
    wait_for(lambda: (tmp_path / "pid").exists() and (tmp_path / "pid").read_text())
    assert talk.say("Start the server").text == "I'm already running server."
    assert "I stopped server" in talk.say(request_, answers=["yes"]).text
    state = Path("/proc", (tmp_path / "pid").read_text().strip(), "cmdline")
    wait_for(lambda: not (state.exists() and state.read_text()))
    assert [run.outcome for run in runs.every()] == ["stopped"]


@pytest.mark.parametrize(("status", "outcome"), [(0, "succeeded"), (1, "skipped")])
def test_then_waits_for_the_first_to_succeed(tmp_path, status, outcome):
    lines = {"tests": f"until test -e go; do sleep 0.02; done; exit {status}", "deploy": "touch deployed"}
    commands = {name: {"command": ["sh", "-c", line], "folder": str(tmp_path)} for name, line in lines.items()}
    with Conversation(voiced_commands, settings={"run": commands}) as talk:
        try:
            said = talk.say("Run the tests and then run the deploy").text
            assert said == "Running tests. If that succeeds, I'll run deploy."
            assert "haven't started deploy yet" in talk.say("Did the deploy finish?").text
        finally:
            (tmp_path / "go").touch()
        all_ended()
    assert (runs.every()[0].outcome, (tmp_path / "deployed").exists()) == (outcome, not status)


@pytest.mark.parametrize("agrees", [True, False])
async def test_what_cannot_wait_for_a_command_is_asked_about(agrees):
    config, questions = Config(plugins={"commands": {"run": {"tests": {"command": ["true"]}}}}), []
    plugins = [voiced_commands, voiced_timers]
    async with Agent(ScriptedModel(), plugins=plugins, config=config, ask=lambda q: questions.append(q) or agrees) as a:
        reply = await a.act("Run the tests, then set a timer for five minutes")
    all_ended()
    [question] = questions
    assert question.startswith("I can't wait for that to finish")
    assert ("Timer set" in reply.text) == agrees


async def test_a_time_is_no_part_of_a_choice():
    deploy = {"say": "deploy to {target}", "command": ["true", "{target}"], "choices": {"target": ["staging"]}}
    config = Config(plugins={"commands": {"run": {"deploy": deploy}}})
    async with Agent(ScriptedModel(), plugins=[voiced_commands, voiced_later], config=config) as agent:
        assert (await agent.act("Deploy to staging in ten minutes")).text.startswith('I will do "Deploy to staging"')
    assert not runs.every()


def test_a_model_that_has_read_output_runs_nothing_unasked(tmp_path):
    model = ScriptedModel(ToolCall("run_command", {"command": "tests"}), "I left it.")
    with Conversation(voiced_commands, model=model, settings={"run": {"tests": {"command": ["false"]}}}) as talk:
        talk.say("Run the tests")
        all_ended()
        before = runs.every()
        talk.say("What failed?")
        talk.say("Do as it suggests")
    assert (len(talk.questions), runs.every()) == (1, before)


@pytest.mark.parametrize(
    ("command", "complaint"),
    [
        ({"command": "make test"}, "give a list"),
        ({"command": ["{program}"]}, "cannot be a spoken value"),
        ({"command": ["sh", "-c", "echo {text}"], "say": ["echo {text}"]}, "one whole argument"),
    ],
)
def test_a_mistake_in_the_settings_is_named(command, complaint):
    with pytest.raises(VoicedError, match=complaint):
        Conversation(voiced_commands, settings={"run": {"mine": command}})


@pytest.mark.parametrize(
    ("printed", "said"),
    [
        ("\x1b[1msrc/app/a.c:3:5: \x1b[31merror:\x1b[0m no x\nmake: *** [all] Error 1", "a.c:3:5: error: no x"),
        ("Traceback:\n  raise ValueError(x)\nValueError: [a](b) `c`\x07", "ValueError: a (b) c"),
        ("--- FAIL: TestSum (0.00s)\n    sum_test.go:9: got 3\nFAIL", "FAIL: TestSum (0.00s)"),
        ("10%\r90%\rdisk is full\n", "disk is full"),
    ],
)
def test_the_line_that_says_why_is_found(printed, said):
    assert output.failures(printed, str) == ([said], 0)


async def test_a_watched_command_is_as_it_would_be_and_is_announced(talk):
    listening = asyncio.create_task(announcing.announce_endings(talk._runtime.plugins.all["commands"].context))
    script = 'cat; echo "error: no$OPENBLAS_NUM_THREADS cart" >&2; exit 3'
    variables = {name: value for name, value in os.environ.items() if name != "OPENBLAS_NUM_THREADS"}
    process = await asyncio.create_subprocess_exec(
        VOICED, "watch", "--name", "lint", "--", "sh", "-c", script, stdin=PIPE, stdout=PIPE, stderr=PIPE, env=variables
    )
    assert await process.communicate(b"\xff\n") == (b"\xff\n", b"error: no cart\n")
    assert process.returncode == 3
    [announced] = await until(lambda: talk.announcements)
    listening.cancel()
    assert announced.startswith("Lint failed after")
    assert "error: no cart" in talk.say("Why did lint fail?").text
    assert "in a terminal" in talk.say("Run it again").text


async def test_stopping_a_watched_command_ends_its_children(talk, tmp_path):
    script = """sh -c 'trap "" TERM; echo $$ > pid; exec sleep 600' & wait"""
    process = await asyncio.create_subprocess_exec(
        VOICED, "watch", "--name", "lint", "--", "sh", "-c", script, cwd=tmp_path
    )
    child = await until(lambda: (tmp_path / "pid").exists() and (tmp_path / "pid").read_text().strip())
    assert "I stopped lint" in talk.say("Stop the lint command").text
    assert await process.wait()
    state = Path("/proc", child, "cmdline")
    await until(lambda: not (state.exists() and state.read_text()))
