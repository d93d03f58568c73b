import re
import time
from types import SimpleNamespace

import pytest

import voiced_chance
import voiced_stopwatch
from voiced.testing import Conversation
from voiced_stopwatch import watch


@pytest.fixture
def wait(monkeypatch):
    now = [time.time()]
    monkeypatch.setattr(watch, "time", SimpleNamespace(time=lambda: now[0]))
    return lambda seconds: now.insert(0, now[0] + seconds)


@pytest.fixture
def talk():
    with Conversation(voiced_stopwatch, voiced_chance) as talk:
        yield talk


def test_laps_a_pause_and_undo(talk, wait):
    for seconds, request, reply in [
        (0, "Stop the stopwatch", "The stopwatch has not been started."),
        (0, "Start the stopwatch", "Stopwatch started."),
        (70, "Lap", "Lap 1: 1 minute and 10 seconds."),
        (20, "Lap", "Lap 2: 20 seconds. In all, 1 minute and 30 seconds."),
        (0, "Start the stopwatch", "already running, at 1 minute and 30 seconds."),
        (30, "Pause it", "The stopwatch is stopped at 2 minutes."),
        (500, "Undo that", "running, at 2 minutes."),
        (60, "Reset the stopwatch", "It was at 3 minutes."),
        (0, "Undo that", "running, at 3 minutes."),
        (0, "Read me the laps", "Lap 2: 20 seconds. The fastest was lap 2, at 20 seconds."),
    ]:
        wait(seconds)
        assert talk.say(request).text.endswith(reply)


def test_a_pomodoro_goes_on_through_a_restart(talk, wait):
    def restarted_after(minutes):
        before, hooks, deadline = len(talk.announcements), talk._runtime.plugins.hooks, time.monotonic() + 60
        wait(60 * minutes)
        talk._thread.start(hooks.start()).result()
        while len(talk.announcements) == before and time.monotonic() < deadline:
            time.sleep(0.01)
        talk._thread.start(hooks.stop()).result()
        return talk.announcements[-1]

    assert "3 rounds of 25 minutes, with breaks of 5 minutes" in talk.say("Start three pomodoros").text
    assert restarted_after(25) == "Pomodoro 1 is done. Take a break of 5 minutes."
    assert talk.say("Skip the break").text == "Back to work: pomodoro 2 of 3, for 25 minutes."
    assert restarted_after(40) == "Pomodoro 3 of 3 has 15 minutes left."
    assert restarted_after(75) == "Your last pomodoro ended 1 hour ago."
    assert talk.say("Stop the pomodoro").text == "No pomodoro is running."
    assert "from 1 minute to 4 hours" in talk.say("Start a pomodoro of ten hours").text


def test_a_coin_and_dice(talk):
    assert talk.say("Flip a coin").text in ("Heads.", "Tails.")
    assert sum(map(int, re.findall(r"\d+", talk.say("Flip nine coins").text))) == 9
    for request in ("Roll 3d4", "Roll three four-sided dice", "Roll three D four"):
        *rolls, total = map(int, re.findall(r"\d+", talk.say(request).text))
        assert (len(rolls), sum(rolls), {*rolls} <= {1, 2, 3, 4}) == (3, total, True)
    assert "1 to 100 dice" in talk.say("Roll 5000 dice").text
