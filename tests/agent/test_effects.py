"""A tool's declared effect decides what may run it with no question."""

import threading
from typing import Annotated

import pytest
from support.plugins import plugin

from voiced import Agent, Slot, ToolCall, VoicedError, tool
from voiced.intents import slot_watch
from voiced.languages.en.moods import mood
from voiced.testing import Conversation, ScriptedModel


class NoTools(ScriptedModel):
    supports_tools = False


def operations(done, examples=(), **options):
    @tool(sentences=["shut down the home server"], examples=examples, **options)
    def shutdown_server():
        """Shut down the home server."""
        done.append("shutdown")

    @tool(sentences=["deploy the website"], **options)
    def deploy_website():
        """Deploy the website to production."""
        done.append("deploy")

    return plugin(tools=[shutdown_server, deploy_website])


@pytest.mark.parametrize("effect", [None, "destroys", "changes", "adds"])
def test_a_question_a_remark_or_an_order_for_something_else_runs_nothing(effect):
    requests = [
        "Is the home server shut down",
        "Did you shut down the home server?",
        "Who deployed the website",
        "The home server shut down last night",
        "Priya deployed the website",
        "Deploy the website to staging",
    ]
    with Conversation(operations(done := [], effect=effect), model=NoTools(*["Hm."] * 9)) as talk:
        for request in requests:
            talk.say(request)
            assert not done, request
        talk.say("Please deploy the website.")
        assert done == ["deploy"]


def test_other_words_need_a_yes_to_destroy_and_none_to_change():
    for effect, questions in (None, 1), ("destroys", 1), ("changes", 0):
        examples = ["power off the home server", "switch the home server off", "halt the home server"]
        with Conversation(operations(done := [], examples, effect=effect), model=NoTools()) as talk:
            talk.say("Switch the home server off", "yes")
            assert (len(talk.questions), done) == (questions, ["shutdown"])


@pytest.mark.parametrize(
    ("effect", "request_", "asks"),
    [
        ("reads", "Is anything running?", False),
        ("changes", "Get it over with", False),
        ("changes", "Could you get it over with?", False),
        ("changes", "Is anything running?", True),
        ("adds", "My brother has gone home", True),
        ("destroys", "Get it over with", True),
        (None, "Get it over with", True),
    ],
)
def test_a_models_call_needs_a_yes_if_it_destroys_or_follows_no_order(effect, request_, asks):
    model = ScriptedModel(ToolCall("shutdown_server", {}), "Very well.")
    with Conversation(operations(done := [], effect=effect), model=model) as talk:
        talk.say(request_, "no")
    assert (bool(talk.questions), bool(done)) == (asks, not asks)


def test_a_proposal_can_waive_the_question_for_a_call_that_only_reads():
    @tool(effect="changes", proposal=lambda level: level is not None and f"Set it to {level}?")
    def dimmer(level: int | None = None):
        return "It is at 3."

    model = ScriptedModel([ToolCall("dimmer", {}), ToolCall("dimmer", {"level": 9})], "Very well.")
    with Conversation(plugin(tools=[dimmer]), model=model) as talk:
        talk.say("How dim is it?")
    assert talk.questions == ["Set it to 9?"]


async def test_a_function_that_a_program_hands_to_its_agent_runs_unless_it_says_that_it_destroys():
    for options, runs in ({}, True), ({"effect": "destroys"}, False):
        sweep = tool(name="sweep", **options)(lambda: "Swept.")
        async with Agent(ScriptedModel(ToolCall("sweep", {}), "Very well."), tools=[sweep]) as agent:
            assert bool((await agent.act("Is it tidy?")).tool_calls[0].result) == runs


def test_a_question_does_not_repeat_a_password():
    log_in = tool(name="log_in")(lambda user, password: None)
    model = ScriptedModel(ToolCall("log_in", {"user": "ada", "password": "tiger moth"}), "Very well.")
    with Conversation(plugin(tools=[log_in]), model=model) as talk:
        talk.say("Log me in")
    assert talk.questions == ["Log in, with user `ada`, the password. Shall I?"]


def test_an_effect_that_makes_no_sense_is_named():
    for options, fault in ({"effect": "deletes"}, "one of: reads"), ({"effect": "adds", "read_only": True}, "and yet"):
        with pytest.raises(VoicedError, match=fault):
            Conversation(operations([], **options))


@pytest.mark.parametrize(
    ("kind", "texts"),
    {
        "order": ["louder", "Could you stop it?", "I need a timer", "is it on and unlock the door", "do the dishes"],
        "question": ["Is the server down", "can alarms be deleted", "what's left?", "Do I have an alarm"],
        "remark": ["I hate alarms", "the timer went off", "Sam isn't here"],
    }.items(),
)
def test_moods(kind, texts):
    assert {text: mood(text) for text in texts} == dict.fromkeys(texts, kind)


async def test_a_slot_that_blocks_costs_only_its_own_tool(monkeypatch):
    monkeypatch.setattr(slot_watch, "SECONDS", 0.3)
    release = threading.Event()

    @tool(sentences=["ping {host}"], effect="reads")
    def ping(host: Annotated[str, Slot(lambda text: release.wait() and text)]):
        return "Pong."

    @tool(sentences=["ping the {place}"], effect="reads")
    def knock(place: str):
        return f"The {place} is there."

    try:
        async with Agent(NoTools(), plugins=[plugin(tools=[ping, knock])]) as agent:
            for place in "shed", "attic":
                assert (await agent.act(f"Ping the {place}")).text == f"The {place} is there."
            assert "a slot of ping" in agent._runtime.plugins.all["mine"].last_fault
    finally:
        release.set()
