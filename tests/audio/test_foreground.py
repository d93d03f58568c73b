"""Talk in the background neither hides the caller's first word nor holds their turn open."""

import threading

import numpy as np
import pytest
from support.desk import desk
from support.scene import Scene
from support.sounds import joined, quiet, speech

from voiced import events
from voiced.audio.capture import Capture
from voiced.audio.vad import FRAME
from voiced.common.samples import RATE
from voiced.turn_taking import signals

NEWS = (
    "Work on the ring road will go on until spring, and drivers should allow more time for their journeys while the"
    " bridge is closed and the buses take the long way round by the station and the old market and the new school."
)
CALL_AT, WOKEN_AFTER = 8, 1


async def listen(background_level):
    """What was noticed and when, in seconds, and when the caller finished."""
    television = np.resize(await speech(NEWS), 14 * RATE) * background_level
    call = joined(quiet(CALL_AT), await speech("Jarvis, what is the time in Oslo?"))
    heard, noticed, at = television + np.pad(call, (0, len(television) - len(call))), [], 0
    capture = Capture(*(lambda *_, name=name: noticed.append((name, at)) for name in ("start", "pause", "nearer")))
    for start in range(0, len(heard), FRAME):
        at = start / RATE
        capture.follow_caller(at >= CALL_AT + WOKEN_AFTER)
        capture.heard(heard[start : start + FRAME])
        capture._work.put((done := threading.Event()).set)
        done.wait()
    capture.close()
    return noticed, len(call) / RATE


async def test_a_nearer_voice_is_noticed_and_its_end_is_the_end():
    noticed, finished = await listen(0.2)
    rises = [at for name, at in noticed if name == "nearer"]
    assert pytest.approx(CALL_AT + 0.2, abs=0.25) in rises
    assert len(rises) < 5
    assert noticed[-1] == ("pause", pytest.approx(finished, abs=0.5))


async def test_talk_as_loud_as_the_caller_may_be_theirs():
    noticed, finished = await listen(1)
    assert any(name == "start" and at > finished + 0.5 for name, at in noticed)


async def test_peaks_in_the_background_take_no_follow_up_and_the_caller_does(chat):
    news = await speech(NEWS) * 0.15
    peaky = news[: 3 * RATE] * np.where(np.arange(3 * RATE) % (RATE // 5) < FRAME, 4, 1).astype(np.float32)
    async with desk(chat, listen={"mode": "wake", "follow_up_seconds": 30}) as place:
        await place.card.say(joined(news[: 5 * RATE], await speech("Jarvis, where does the train leave from?")))
        await place.replied()
        await place.card.say(joined(peaky, quiet(2.5)))
        await place.say("When does it arrive?")
        assert "arrive" in (await place.event(events.UserMessage, 2)).text


def test_the_wake_phrase_is_heard_in_the_middle_of_other_talk():
    scene = Scene("wake")
    scene.begin("and now the weather for the coast")
    scene.wait(4)
    scene._saying = "Jarvis, what time is it?"
    scene.send(signals.NearerSpeech())
    scene.wait(2)
    scene.end()
    scene.wait(2)
    assert [answer.turn.text for answer in scene.turns] == ["what time is it?"]
