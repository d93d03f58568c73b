from enum import Enum
from types import SimpleNamespace
from typing import Literal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from num2words import num2words

from voiced import Duration, VoicedError, tool
from voiced.intents.sentences import Matcher, Sentence
from voiced.tools.tool import ToolSpec


class Colour(Enum):
    RED = "red"
    WARM = "warm_white"


@tool(sentences=["(set|start) [a] timer for {seconds} [called {name}]", "[(set|start)] [a] {seconds} [{name}] timer"])
def timer(seconds: Duration, name: str | None = None): ...


@tool(sentences=["how warm is [it in] [the] {room}"])
def warmth(room: str): ...


@tool(sentences=["turn {state} [the] {device}", "{device} {state}"])
def power(device: str, state: Literal["on", "off"]): ...


@tool(sentences=["set [the] volume to {level} [percent]"])
def volume(level: int): ...


@tool(sentences=["scale by {factor}", "make it {colour}", "play Radio 4"])
def misc(factor: float = 1, colour: Colour = Colour.RED): ...


@tool(sentences=["remember that {text}", "say {text}", "open {text}"])
def note(text: str): ...


OWNER = SimpleNamespace(gives_way=False, note_fault=lambda _, error: pytest.fail(repr(error)))
SENTENCES = [
    Sentence(ToolSpec.of(each), text, {}, OWNER)
    for each in (timer, warmth, power, volume, misc, note)
    for text in each.sentences
]


def matched(text):
    return (call := Matcher(SENTENCES).match(text)) and (call.name, call.arguments)


@pytest.mark.parametrize(
    ("text", "name", "arguments"),
    [
        ("How warm is it in the Living Room?", "warmth", {"room": "Living Room"}),
        ("Hey, could you please turn off the fan, thanks.", "power", {"state": "off", "device": "fan"}),
        ("Please, lights on.", "power", {"state": "on", "device": "lights"}),
        ("Start, a 12-minute timer.", "timer", {"seconds": 720}),
        ("set a ten minute pasta timer", "timer", {"seconds": 600, "name": "pasta"}),
        ("Set a timer for 5 minutes called tea, please.", "timer", {"seconds": 300, "name": "tea"}),
        ("Set a timer for five minutes for me", "timer", {"seconds": 300}),
        ("SET THE VOLUME TO 40%.", "volume", {"level": 40}),
        ("set volume to forty-two percent", "volume", {"level": 42}),
        ("Scale by minus two point five", "misc", {"factor": -2.5}),
        ("Scale by -1,200.5.", "misc", {"factor": -1200.5}),
        ("Make it warm white.", "misc", {"colour": "warm_white"}),
        ("play radio four", "misc", {}),
        ("Remember that I don’t like olives.", "note", {"text": "I don’t like olives"}),
        ("Can you turn off the fan for me thanks", "power", {"state": "off", "device": "fan"}),
        ("Set an eight minute timer.", "timer", {"seconds": 480}),
        ("How warm is Mr. Oak's room now?", "warmth", {"room": "Mr. Oak's room"}),
        ("say thanks", "note", {"text": "thanks"}),
        ("Open https://example.com/a-b?q=1&r=2.", "note", {"text": "https://example.com/a-b?q=1&r=2"}),
        ("open ~/my_notes.txt", "note", {"text": "~/my_notes.txt"}),
    ],
)
def test_a_request_is_matched_however_whisper_wrote_it(text, name, arguments):
    assert matched(text) == (name, arguments)


@pytest.mark.parametrize(
    "text",
    [
        "Don't turn off the fan.",
        "Please do not set a timer for 5 minutes.",
        "Never leave the oven on.",
        "Turn off the fan but not the lights.",
        "Turn off the fan, no wait.",
        "Remember that I am away, never mind.",
        "How do I set a timer for five minutes?",
        "Is the oven on?",
        "Can I leave the oven on?",
        "The oven is on?",
        "Why did you turn off the fan?",
        "Open sesame, what does that mean?",
        "Turn off the fan and set a timer for five minutes.",
        "Turn off the fan. Make tea.",
        "Turn off the fan, I mean the lamp.",
        "Set the volume to loud.",
        "Set the volume to 2.5.",
        "Set a timer for five.",
        "Make it green.",
        "say " + "la " * 5000,
        "?!",
    ],
    ids=lambda text: text[:40],
)
def test_negations_questions_and_near_misses_are_left_to_the_model(text):
    assert matched(text) is None


@pytest.mark.parametrize(
    ("words", "seconds"),
    {
        "an hour and a half": 5400,
        "one and a half hours": 5400,
        "1.5 hours": 5400,
        "1 1/2 hours": 5400,
        "half an hour": 1800,
        "a half hour": 1800,
        "a quarter of an hour": 900,
        "three quarters of an hour": 2700,
        "two hours, ten minutes and five seconds": 7805,
        "1 hour 20": 4800,
        "1h30m": 5400,
        "a minute": 60,
        "a couple of minutes": 120,
        "a hundred and twenty secs": 120,
    }.items(),
)
def test_durations(words, seconds):
    assert matched(f"Set a timer for {words}.") == ("timer", {"seconds": seconds})


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.integers(0, 999_999))
def test_a_number_is_the_same_in_words_and_digits(number):
    for written in (number, f"{number:,}", num2words(number)):
        assert matched(f"set volume to {written}") == ("volume", {"level": number})


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.sampled_from(["say ", "scale by ", "set a timer for ", ""]), st.text(max_size=30))
def test_no_text_makes_matching_fail(opening, text):
    assert (found := matched(opening + text)) is None or isinstance(found[1], dict)


@pytest.mark.parametrize(
    ("template", "advice"),
    [("warm {rom}", "not a parameter"), ("how warm", r"lacks \{room\}"), ("(warm {room}", "brackets")],
)
def test_a_wrong_template_says_what_is_wrong(template, advice):
    with pytest.raises(VoicedError, match=advice):
        Sentence(ToolSpec.of(warmth), template, {}, OWNER)
