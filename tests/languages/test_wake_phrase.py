"""A request that needed no wake phrase may still have one."""

import json

import pytest
from support.command import succeeds
from support.desk import configured
from support.scene import Scene

from voiced import Agent, tool
from voiced.language.wake_phrase import strip_typed
from voiced.testing import ScriptedModel
from voiced.turn_taking import commands as do


@pytest.mark.parametrize(
    ("text", "phrase", "rest"),
    [
        ("Jarvis, set a timer", "jarvis", "set a timer"),
        ("hey jarvis set a timer", "jarvis", "set a timer"),
        ("OK, Jarvas. Set a timer.", "jarvis", "Set a timer."),
        ("Jarvis - stop", "jarvis", "stop"),
        ("Jarvis: -5 times 3", "jarvis", "-5 times 3"),
        ("Hello Kitchen, lights on", "hello kitchen", "lights on"),
    ],
)
def test_the_phrase_is_taken_off(text, phrase, rest):
    assert strip_typed(text, phrase) == rest


@pytest.mark.parametrize(
    "text", ["Computer", "Computer!", "Computers are how old?", "computer.py is what?", "Lock the computer, please"]
)
def test_other_words_stay(text):
    assert strip_typed(text, "computer") == text


def test_typed_requests_answers_and_stops_lose_it():
    scene = Scene()
    scene.type("Hey Jarvis, delete my notes")
    scene.question(seconds=0)
    scene.wait(1)
    scene.type("Jarvis, yes")
    scene.type("Jarvis, stop")
    assert (scene.requests[0], scene.turns[0].ending) == ("delete my notes", do.Interrupt)
    assert [answer.text for answer in scene.commands(do.Answer)] == ["yes"]


async def test_a_programs_request_loses_the_configured_phrase():
    @tool(effect="reads", sentences=["ping"])
    def ping() -> str:
        """Answer."""
        return "Pong."

    async with Agent(ScriptedModel(), tools=[ping], config=configured(listen={"wake_phrase": "Athena"})) as agent:
        assert (await agent.act("Hey Athena, ping")).text == "Pong."
        assert agent.messages[0]["content"] == "ping"


async def test_match_takes_it_off():
    assert json.loads(await succeeds("match", "Jarvis, set a timer for ten minutes"))["tool"] == "start_timer"
