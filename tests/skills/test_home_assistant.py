import asyncio
from functools import partial
from types import SimpleNamespace

import aiohttp
import pytest
from support.home_assistant import TOKEN, TRIGGER, HomeAssistant
from support.servers import unused_url

import voiced_home_assistant
import voiced_timers
from voiced import Agent, Config, ToolCall, parse
from voiced.testing import ScriptedModel
from voiced_home_assistant import devices


@pytest.fixture
async def home():
    async with HomeAssistant().running() as server:
        yield server


def agent(model=None, ask=None, **settings):
    config = Config.model_validate({"plugins": {"home_assistant": settings}})
    return Agent(model, plugins=[voiced_home_assistant, voiced_timers], config=config, ask=ask)


async def test_requests_about_the_home_go_there_and_no_others(home):
    questions = []
    async with agent(ask=lambda question: questions.append(question) or True, url=home.url, token=TOKEN) as assistant:
        for request, reply in {
            "Could you turn on the bed light, please?": "Turned on the light.",
            "Is the front door locked?": "Yes.",
            "Undo that": "I turned Bed Light back off.",
            "Set a timer for ten minutes and turn off Decorative": "Turned off the light.",
            "Close the office blind": "Done.",
            "Undo that.": "I cannot undo that in Home Assistant. Ask for the opposite.",
            "Turn on the attic light": "Home Assistant says: Sorry, I couldn't understand that.",
        }.items():
            assert (await assistant.act(request)).text.endswith(reply)
        assert ["attic" in question for question in questions] == [True]
        home.requests.clear()
        for request in (
            "Remind me at 9 to turn off the lights",
            "Don't turn on the bed light",
            "Turn off the alarm",
            "Make me a light lunch",
        ):
            await assistant.act(request)
        assert not home.requests


@pytest.mark.parametrize("previews", [True, False])
@pytest.mark.parametrize(
    "order",
    [
        "unlock the front door",
        "turn off the front door",
        "turn on the side gate",
        "open Gandalf",
        "Gandalf open now",
        "disarm the alarm",
        "is the bed light on and unlock front door",
        "turn on the bed light and unlock the front door",
        "run welcome",
        "activate party",
        "open the mains",
        "turn on the pump",
        TRIGGER,
    ],
)
async def test_what_is_not_known_to_be_harmless_needs_a_yes_even_from_a_model(home, order, previews):
    home.previews = previews
    for answer in (False, True):
        model = ScriptedModel(ToolCall("control_home", {"request": order}), "Very well.")
        async with agent(model, lambda _, answer=answer: answer, url=home.url, token=TOKEN) as assistant:
            await assistant.act("Let the plumber in")
        assert home.requests == [order] * answer


async def test_a_remark_or_a_harmful_second_clause_is_not_sent_unasked(home):
    (model := ScriptedModel(*["Hm."] * 3)).supports_tools = False
    async with agent(model, url=home.url, token=TOKEN) as assistant:
        await assistant.act("Is the front door locked?")  # Now the oven is a known name.
        home.requests.clear()
        for request in "Sam left the oven on", "I had the bed light on", "Is the bed light on and unlock front door":
            await assistant.act(request)
        await assistant.act("Bed light on")
        assert home.requests == ["Is the bed light on", "Bed light on"]


async def test_an_alias_is_explained_in_the_question(home):
    async with agent(ask=(questions := []).append, url=home.url, token=TOKEN) as assistant:
        await assistant.act("Is the front door locked?")
        await assistant.act("Open Gandalf")
    assert questions == ["Open Gandalf, meaning Garage Door?"]


async def test_the_daemon_learns_the_names_unasked_and_keeps_them_while_the_server_is_away(home, monkeypatch):
    context = SimpleNamespace(settings=voiced_home_assistant.Settings(url=home.url, token=TOKEN), state={}, live={})
    await voiced_home_assistant.on_start(context)
    async with asyncio.timeout(30):
        while not (things := voiced_home_assistant.list_things(context)):
            await asyncio.sleep(0.01)
    context.live["refresher"].cancel()
    assert [thing.name for thing in parse.named("Gandalf", things)] == ["Garage Door"]

    monkeypatch.setattr(devices, "FRESH_SECONDS", 0)
    context.settings.url = unused_url()
    await devices.refresh(context)
    assert voiced_home_assistant.list_things(context) == things


async def test_a_device_takes_no_request_from_another_skill(home):
    home.entities["alarm_control_panel.home"] = ["armed_home", "Home Alarm", None, "home alarm"]
    async with agent(ask=(questions := []).append, url=home.url, token=TOKEN) as assistant:
        await assistant.act("Is the front door locked?")
        assert (await assistant.act("Turn off the alarm")).text == "No alarm is set."
    assert not questions


async def test_faults_are_said_plainly(home):
    for settings, reply in [
        ({}, "I need Home Assistant. Run `voiced setup home_assistant`"),
        ({"url": home.url, "token": "stale"}, "Home Assistant refused the token."),
        ({"url": unused_url(), "token": TOKEN}, "I cannot reach Home Assistant at 127.0.0.1."),
        ({"url": f"{home.url}/lovelace", "token": TOKEN}, "Check plugins.home_assistant.url."),
    ]:
        async with agent(**settings) as assistant:
            assert reply in (await assistant.act("Turn off the living room lights")).text


async def test_until_it_is_set_up_a_model_with_tools_keeps_such_requests():
    async with agent(model := ScriptedModel("Which lamp?")) as assistant:
        assert (await assistant.act("Turn off the living room lights")).text == "Which lamp?"
    assert "control_home" not in str(model.requests[0].tools)


async def test_talk_that_only_has_a_homes_words_is_the_models(home):
    async with agent(ScriptedModel("Yes.", "Once upon a time."), url=home.url, token=TOKEN) as assistant:
        assert (await assistant.act("Is the speed of light constant?")).text == "Yes."
        assert (await assistant.act("Make up a story about a secret door")).text == "Once upon a time."


async def test_an_undo_that_cannot_reach_it_can_be_asked_for_again(home, monkeypatch):
    async with agent(url=home.url, token=TOKEN) as assistant:
        await assistant.act("Turn on the bed light")
        with monkeypatch.context() as down:
            down.setattr("aiohttp.request", partial(_to, unused_url(), aiohttp.request))
            assert "cannot reach" in (await assistant.act("Undo that")).text
        assert "back off" in (await assistant.act("Undo that")).text


def _to(url, request, method, _, **options):
    return request(method, url, **options)
