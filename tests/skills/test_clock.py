"""Time zones and counts of days. The clock stands at noon on Wednesday, 6 March 2030, in London."""

import os
import time
from datetime import datetime

import pytest
import time_machine

import voiced_clock
from voiced import ToolCall, VoicedError
from voiced.testing import Conversation, ScriptedModel


@pytest.fixture
def say():
    os.environ["TZ"] = "Europe/London"
    time.tzset()
    with time_machine.travel(datetime(2030, 3, 6, 12).timestamp(), tick=False), Conversation(voiced_clock) as talk:
        yield lambda text: talk.say(text).text
    del os.environ["TZ"]
    time.tzset()


@pytest.mark.parametrize(
    ("said", "answer"),
    {
        "What's 3 pm Eastern in London?": "3 PM Eastern is 8 PM in London.",
        "What's 3 pm Eastern next Monday in London?": "3 PM Eastern is 7 PM in London.",
        "When it's 9 a.m. here what time is it in Tokyo?": "9 AM here is 6 PM in Tokyo.",
        "What time is half past five in the evening Pacific?": "5:30 PM Pacific is 1:30 AM the next day here.",
        "Convert 02:00 UTC to Denver time": "2 AM UTC is 7 PM the day before in Denver.",
        "What's noon in India in my time?": "12 PM in India is 6:30 AM here.",
    }.items(),
)
def test_a_time_is_converted(say, said, answer):
    assert say(said) == answer


def test_another_place_follows_on(say):
    say("What's 3 pm Eastern in London?")
    assert say("And in Tokyo?") == "3 PM Eastern is 5 AM the next day in Tokyo."
    say("What time is it in Tokyo?")
    assert say("And in Paris?") == "It is 1:00 PM in Paris."


@pytest.mark.parametrize("text", ["15", "fifteen", "5 miles"])
def test_what_is_no_time(say, text):
    with pytest.raises(VoicedError, match="no step"):
        say(f"What's {text} in Paris?")


def test_a_time_that_cannot_be_is_not_converted(say):
    assert say("What's 25:00 in Paris?") == "There is no such date or time as “25:00”."


def test_a_range_that_has_begun_is_counted_from_its_start(say):
    answer = "From Sunday, March 3, 2030 to Tuesday, April 9, 2030 is 37 days, or about 5 weeks."
    assert say("How many days between March 3rd and April 9th?") == answer
    assert say("How many days between next Friday and tomorrow?").endswith("March 8, 2030 is 1 day.")


@pytest.mark.parametrize(
    ("tool", "arguments", "answer"),
    [
        ("days_until", {"day": "Christmas"}, "December 25, 2030 is in 294 days"),
        ("get_date", {"day": "in 36 hours"}, "March 8"),
        ("get_date", {"day": "every Friday"}, "could not read"),
        ("convert_time", {"time": "3 pm Eastern next Monday"}, "3 PM in New York is 7 PM here."),
    ],
)
def test_a_model_gives_words(say, tool, arguments, answer):
    model = ScriptedModel(ToolCall(tool, arguments), "Done.")
    with Conversation(voiced_clock, model=model) as talk:
        talk.say("Look into it")
    assert answer in str(model.requests[-1].messages)
