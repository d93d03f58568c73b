"""A plugin's things are found in a request before its tool is chosen."""

from datetime import datetime, timedelta
from typing import Annotated, Literal

import pytest
from support.dialogues import Starter
from support.plugins import plugin

from voiced import Context, Slot, Thing, parse, tool
from voiced.testing import Conversation

PROJECTS = "online shop", "billing service", "billing reports", "garden sensors"
LAUNCH = (datetime.now() + timedelta(days=3)).replace(hour=14, minute=0, second=0, microsecond=0)
Project = Annotated[str, Slot(kind="project")]


@tool(
    effect="reads",
    sentences=["how is [the] {project} project [doing]"],
    examples=["is the {project: website} project building", "give me the status of the {project: mobile app} project"],
)
def get_build(context: Context, project: Project):
    """Say whether a project's build passes."""
    context.mention(Thing("project", project))
    return f"Build of {project}."


@tool(effect="reads", sentences=["list my projects"])
def list_projects(context: Context):
    context.mention(*(Thing("project", name) for name in reversed(PROJECTS)))
    return "Listed, the newest first."


@tool(effect="destroys", sentences=["archive [the|my] {project} project"], proposal=lambda project: f"{project}?")
def archive_project(project: Project):
    """Archive a project."""
    return f"Archived {project}."


@tool(effect="adds", sentences=["freeze the code {when}"])
def freeze_code(when: parse.When):
    return f"Frozen at {when.first(datetime.now()):%H:%M}."


@tool(
    effect="changes",
    sentences=["tag [the] {project} [project] as {tag}"],
    examples=["label the {project: website} project {tag: urgent}", "mark the {project: app} project as {tag: stale}"],
    undo=lambda: "Untagged.",
)
def tag_project(project: Project, tag: Literal["urgent", "stale"]):
    """Tag a project."""
    return f"{project} is {tag}."


@pytest.fixture
def talk():
    things = [*(Thing("project", name) for name in PROJECTS), Thing("event", "spring launch", at=LAUNCH.astimezone())]
    mine = plugin(
        tools=[get_build, list_projects, archive_project, freeze_code, tag_project], list_things=lambda: things
    )
    with Conversation(mine, model=Starter()) as talk:
        yield talk


@pytest.mark.parametrize(
    ("request_", "project"),
    [
        ("How is the online shop project?", "online shop"),
        ("How is the shop project doing?", "online shop"),
        ("How is the shop doing?", "online shop"),
        ("How's the sensor one doing?", "garden sensors"),
        ("How is the oldest project?", "online shop"),
    ],
)
def test_by_part_of_a_name_another_form_or_a_place(talk, request_, project):
    assert talk.say(request_).text == f"Build of {project}."


def test_a_place_counts_among_those_that_were_just_read_out(talk):
    talk.say("List my projects")
    assert talk.say("How is the first one doing?").text == "Build of garden sensors."


def test_when_two_fit_it_asks_which(talk):
    assert talk.say("How is the billing project?", "The reports.").text == "Build of billing reports."
    assert talk.questions == ["Which project: billing service; or billing reports?"]


def test_an_unknown_name_gets_the_choices(talk):
    assert talk.say("Give me the status of the zeppelin project", "the shop").text == "Build of online shop."
    assert talk.questions[0].startswith('I don\'t know "zeppelin". Which project: online shop; billing service')


def test_a_thing_that_was_spelt_out_is_destroyed_only_after_a_yes(talk):
    assert talk.say("Archive the shop project").text == "Archived online shop."
    assert talk.say("Archive the sensors", "no").text == "Okay, I won't."
    assert talk.questions == ["garden sensors?"]


def test_two_things_that_and_joins_each_get_a_call(talk):
    said = talk.say("Tag the shop and the sensors as urgent", ["yes", "yes"]).text
    assert sorted(said.strip(".").split(". ")) == ["garden sensors is urgent", "online shop is urgent"]


@pytest.mark.parametrize(
    "request_",
    [
        "Tag everything but the shop as stale",
        "Tag the one next to the shop as stale",
        "Tag the shop or the sensors as stale",
        "Tag the shop as stale with the sensors",
        "Tag the shop as stale or urgent",
        "Tag the shop as stale if it is idle",
    ],
)
def test_a_thing_that_is_only_mentioned_is_not_acted_on(talk, request_):
    assert not talk.say(request_).tool_calls


def test_a_general_question_that_shares_a_word_is_left_alone(talk):
    assert talk.say("How do I start an online shop?").route == "model"


def test_a_time_can_lean_on_a_thing(talk):
    assert talk.say("Freeze the code two hours before the launch").text == "Frozen at 12:00."


def test_a_slot_sees_its_plugins_settings():
    room = Slot(lambda text, settings: text if text in settings["rooms"] else None)

    @tool(effect="reads", sentences=["check the {name}"])
    def check_room(name: Annotated[str, room]):
        return f"The {name} is fine."

    with Conversation(plugin(tools=[check_room]), model=Starter(), settings={"rooms": ["attic"]}) as talk:
        assert talk.say("Check the attic").text == "The attic is fine."
        assert not talk.say("Check the cellar").tool_calls


def test_an_unknown_value_of_a_literal_gets_the_choices():
    @tool(effect="reads", examples=["what is the pressure in the {tank: north} tank", "read the {tank: south} gauge"])
    def get_pressure(tank: Literal["north", "south"]):
        """Say the pressure in a tank."""
        return f"The {tank} tank is at 2 bar."

    with Conversation(plugin(tools=[get_pressure]), model=Starter()) as talk:
        assert talk.say("What is the pressure in the purple tank?", "south").text == "The south tank is at 2 bar."
        assert talk.questions == ['I don\'t know "purple". Which tank: north; or south?']
