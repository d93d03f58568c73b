"""What any plugin's tools get: matching by meaning, follow-ups, undo, and speech as it comes."""

from typing import Annotated

import numpy as np
import pytest

from voiced import Agent, Context, Duration, Model, Slot, VoicedError, tool
from voiced.intents import classifier

PLANTS = {"fern", "basil", "orchid", "cactus"}
Plant = Annotated[str, Slot(lambda text: text.lower() if text.lower() in PLANTS else None)]


class Starter(Model):
    """Has no tools, and would pretend."""

    supports_tools, is_large = False, False

    async def stream(self, request):
        Starter.shown = request.messages
        yield "From the model."


@pytest.fixture
def watered():
    return []


@pytest.fixture
async def say(watered):
    def take_back(plant, kept):
        del watered[kept]
        return f"I called off watering the {plant}."

    @tool(
        sentences=["water the {plant} [for {seconds}]"],
        examples=[
            "give the {plant: fern} a drink",
            "the {plant: basil} looks thirsty",
            "sprinkle the {plant: orchid} for {seconds: two minutes}",
            "could you get some water on the {plant: cactus}",
            "irrigate the {plant: fern} for {seconds: 30 seconds}",
            "the {plant: orchid} needs watering",
            "turn the sprinkler on for the {plant: basil}",
            "do some watering",
        ],
        effect="adds",
        undo=take_back,
    )
    def start_watering(context: Context, plant: Plant, seconds: Duration = 60):
        """Water a plant.

        Args:
            plant: Which plant?
        """
        context.keep_for_undo(len(watered))
        context.mention(f"the {plant}")
        watered.append((plant, seconds))
        return f"Watering the {plant}."

    @tool(
        sentences=["throw out the {plant}"],
        examples=[
            "bin the {plant: fern}",
            "the {plant: basil} can go on the compost",
            "dispose of the {plant: cactus}",
        ],
        proposal=lambda plant: f"Throw out the {plant}?",
    )
    def discard_plant(plant: Plant):
        """Throw a plant away."""
        return f"The {plant} is gone."

    @tool(sentences=["write {text} in the garden diary"], effect="adds")
    def write_diary(text: str):
        """Write in the garden diary."""
        return f"Wrote: {text}"

    @tool(read_only=True)
    def get_tide_times():
        """Say when the next high tide and low tide are."""
        return "High tide is at noon."

    tools = [start_watering, discard_plant, write_diary, get_tide_times]
    answers = []
    async with Agent(tools=tools, model=Starter(), ask=lambda _: answers.pop(0) if answers else None) as agent:

        async def say(text, *replies):
            answers[:] = replies
            return (await agent.act(text)).text

        yield say


async def test_other_words_reach_a_tool_with_their_arguments(say, watered):
    await say("Please sprinkle my basil for ninety seconds", "yes")
    assert watered == [("basil", 90)]


async def test_a_tool_with_only_a_docstring_is_reached(say):
    assert await say("When is high tide?") == "High tide is at noon."


async def test_an_examples_wording_holds_whatever_the_value():
    @tool(examples=["we have no more {thing: string}"])
    def reorder(thing: str):
        """Order more of something."""
        return f"Ordering {thing}."

    async with Agent(tools=[reorder], model=Starter(), ask=lambda _: True) as agent:
        assert (await agent.act("We have no more Peruvian quinoa.")).text == "Ordering Peruvian quinoa."


async def test_a_name_does_not_excuse_a_tool_from_asking():
    @tool(examples=["the dog has earned a biscuit", "reward the dog"])
    def give_treat():
        """Drop a treat for the dog."""
        return "Dropped."

    async with Agent(tools=[give_treat], model=Starter(), ask=lambda _: False) as agent:
        assert (await agent.act("The dog has earned 3 biscuits")).text == "Okay, I won't."


async def test_what_is_missing_is_asked_for(say, watered):
    await say("Do some watering", "The cactus.")
    assert watered == [("cactus", 60)]


async def test_a_question_gives_way_to_a_new_request(say, watered):
    assert await say("Do some watering", "Throw out the fern") == "The fern is gone."
    assert watered == []


async def test_a_doubtful_change_needs_a_yes(say):
    doubtful = "Dispose of the cactus in 3 sacks"
    assert await say(doubtful, "no") == "Okay, I won't."
    assert await say(doubtful, "yes") == "The cactus is gone."


@pytest.mark.parametrize(
    "text",
    ["Don't water the fern.", "I hate watering the basil.", "Water the fern, never mind.", "Is the fern watered?"],
)
async def test_what_is_no_order_changes_nothing(say, watered, text):
    await say(text, "yes")
    assert watered == []


async def test_follow_ups(say, watered):
    for text in ("Water the fern for 2 minutes", "Make that three", "And the basil"):
        await say(text)
    assert watered == [("fern", 180), ("basil", 180)]
    assert await say("Throw out it", "yes") == "The basil is gone."


async def test_a_follow_ups_free_text_is_cut_as_the_sentence_cut_it():
    switch = tool(name="switch_lamp", sentences=["turn on [the] {lamp} lamp"], effect="changes")(lambda lamp: lamp)
    async with Agent(tools=[switch], model=Starter()) as agent:
        assert [(await agent.act(text)).text for text in ("Turn on the desk lamp", "And the hall")] == ["desk", "hall"]


async def test_a_follow_up_lapses(say, watered, monkeypatch):
    await say("Water the fern for 2 minutes")
    monkeypatch.setattr("voiced.agent.understanding.FOLLOW_UP_SECONDS", -1)
    await say("Make that three")
    assert watered == [("fern", 120)]


async def test_undo_goes_back_a_change_at_a_time_and_says_what_it_cannot(say, watered):
    for text in ("Water the fern", "Water the basil", "When is high tide?", "Throw out the cactus"):
        await say(text)
    assert "can't undo" in await say("Undo that.")
    assert await say("Undo that.") == "I called off watering the basil."
    assert watered == [("fern", 60)]
    await say("Undo")
    assert await say("Undo") == "There is nothing to undo."


async def test_cancel_that_takes_back_what_was_just_begun(say, watered):
    await say("Water the fern")
    await say("Cancel that.")
    assert watered == []


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("Water the fern for 15, no wait, 20 seconds.", [("fern", 20)]),
        ("Water the fern, sorry, the basil.", [("basil", 60)]),
        ("Um, water the, water the orchid.", [("orchid", 60)]),
        ("Water the fern and then water the basil for 5 seconds.", [("fern", 60), ("basil", 5)]),
    ],
)
async def test_speech_as_it_comes(say, watered, text, wanted):
    await say(text)
    assert watered == wanted


@pytest.mark.parametrize("text", ["rake and water the beds", "it needs ls --all"])
async def test_dictated_text_stays_whole(say, text):
    await say("Water the fern")
    assert await say(f"Write {text} in the garden diary") == f"Wrote: {text}"


async def test_actually_takes_nothing_back_from_dictated_text(say):
    assert await say("Write it is, actually, too dry in the garden diary") == "Wrote: it is too dry"


@pytest.mark.parametrize(
    "text",
    ["Text Ann that I am on my way.", "Dim the hall lamp.", "What's 417 times 93?", "How much disk space do I have?"],
)
async def test_a_model_with_no_tools_is_not_asked_to_act(say, text):
    assert "I can't" in await say(text)


async def test_it_says_which_part_it_could_not_do(say, watered):
    assert await say("Water the fern and lock the shed") == 'Watering the fern. I can\'t do the rest: "lock the shed".'


@pytest.mark.parametrize("text", ["Why do cats purr?", "Tell me a riddle."])
async def test_general_questions_reach_it(say, text):
    assert await say(text) == "From the model."


async def test_it_is_not_shown_replies_that_it_would_copy(say):
    for text in ("Water the fern", "Dim the hall lamp.", "Why do cats purr?", "Tell me a riddle."):
        await say(text)
    assert [one["content"] for one in Starter.shown[1:]] == [
        "Why do cats purr?",
        "From the model.",
        "Tell me a riddle.",
    ]


async def test_an_example_with_an_unknown_parameter_is_refused():
    @tool(examples=["feed {animal: the cat}"])
    def feed(pet: str):
        """Feed a pet."""

    with pytest.raises(VoicedError, match="animal"):
        Agent(tools=[feed])


def test_the_solver_agrees_with_numpy():
    chance, size = np.random.default_rng(1), 2 * classifier.BLOCK + 9
    points, targets = chance.normal(size=(size, 40)), chance.normal(size=(size, 3))
    matrix = points @ points.T / 40 + np.eye(size)
    blocks = [matrix[at : at + classifier.BLOCK, at:].copy() for at in range(0, size, classifier.BLOCK)]
    assert np.allclose(classifier._solved(blocks, targets.copy()), np.linalg.solve(matrix, targets))
