"""A phrase that limits a request is used, or asked about. It is never dropped."""

import asyncio

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.home import private_home

from voiced import Config
from voiced.intents.examples import Example
from voiced.runtime import Runtime

PHRASES = {
    "time": ["in twenty minutes", "at 7 pm", "next Thursday", "for two hours", "until 9", "after the meeting"],
    "amount": ["3 times", "by 17", "twice"],
    "condition": ["if it rains", "unless Sam objects", "when the kettle boils", "as soon as Ada arrives"],
    "exception": ["except the purple one", "but not for Priya", "apart from Zoltan's"],
    "second object": ["and the aquarium", "as well as the aquarium"],
}


@pytest.fixture(scope="module")
def read():
    with private_home(), asyncio.Runner() as runner:
        runtime = Runtime(Config())

        def read(text):
            reading = runner.run(runtime.agent.toolbox.read(text, None, model_has_tools=False))
            return reading.intents if reading and not reading.reply else []

        specs = [spec for spec, _ in runtime.agent.tools.values()]
        read.requests = [Example(spec.name, *example).text for spec in specs for example in spec.examples]
        yield read
        runner.run(runtime.close())


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.data())
def test_adding_such_a_phrase_never_leaves_the_same_call_running_unasked(read, data):
    request = data.draw(st.sampled_from(read.requests))
    phrase = data.draw(st.sampled_from(PHRASES[kind := data.draw(st.sampled_from([*PHRASES]))]))
    places = [f"{request} {phrase}", f"{request}, {phrase}"] + [f"{phrase}, {request}"] * (kind != "second object")
    longer = data.draw(st.sampled_from(places))
    before = [(intent.tool, intent.arguments) for intent in read(request)]
    after = read(longer)
    unasked = [(intent.tool, intent.arguments) for intent in after if intent.sure]
    has_its_own_call = kind == "second object" and any("aquarium" in str(one.arguments) for one in after[len(before) :])
    assert not before or unasked != before or has_its_own_call, longer


def test_a_second_thing_to_cancel_is_not_looked_for_at_the_time_of_the_first(read):
    assert read("Cancel my 3 pm meeting and the aquarium")[1].arguments == {"name": "aquarium"}


@pytest.mark.parametrize(
    ("request_", "part"),
    [
        ("Stop the music in twenty minutes", "in twenty minutes"),
        ("In twenty minutes, stop the music", "In twenty minutes"),
        ("Play something by Bach in ten minutes", "in ten minutes"),
        ("Add jam to the shopping list if we're out", "if we're out"),
        ("Clear the shopping list except the tea", "except the tea"),
    ],
)
def test_it_names_the_part_that_it_cannot_do(read, request_, part):
    [intent] = read(request_)
    assert (intent.sure, intent.unused) == (False, (part,))
    assert part not in str(intent.arguments)


@pytest.mark.parametrize(
    "request_",
    ["Turn the volume up if you can", "Take a note that we leave at five unless it rains", "Wake me at 7 tomorrow"],
)
def test_a_courtesy_a_dictated_text_and_a_value_need_no_question(read, request_):
    assert [intent.sure for intent in read(request_)] == [True]
