"""Converting between time zones. The clock stands at noon on Wednesday, 6 March 2030, in London."""

import os
import time
from datetime import datetime

import pytest
import time_machine

import voiced_clock
from voiced.testing import Conversation
from voiced_clock import times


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


@pytest.mark.parametrize("text", ["15", "fifteen", "25:00", "5 miles"])
def test_what_is_no_time(text):
    assert times.read(text) is None
