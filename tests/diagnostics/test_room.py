"""What the doctor measures of a room."""

import numpy as np
import pytest
import soxr
from support.sounds import hiss, speech

from voiced.audio.vad import FRAME
from voiced.common.samples import PLAY_RATE, RATE
from voiced.diagnostics.room import RoomCapture
from voiced.language import say


async def measured(gain, delay, noise=0.001):
    played = await speech(say("voice-sample"), rate=PLAY_RATE)
    echo = np.pad(soxr.resample(played, PLAY_RATE, RATE), (int(delay * RATE), 0)) * gain
    heard, step = echo + hiss(len(echo) / RATE + 1, noise)[: len(echo)], FRAME * PLAY_RATE // RATE
    capture = RoomCapture(lambda: None, lambda _: None)
    for number in range(len(played) // step):
        capture.played(played[number * step :][:step])
        capture.heard(heard[number * FRAME :][:FRAME])
    capture.close()
    return capture.room(hiss(1, noise))


async def test_a_good_room_gets_its_figures_and_no_advice():
    room = await measured(gain=0.5, delay=0.12)
    assert room.delay == pytest.approx(0.12, abs=0.01)
    assert room.noise == pytest.approx(-60, abs=1)
    assert room.echo - room.remains > 15
    assert not room.advice()


async def test_headphones_have_no_echo():
    assert "no echo" in str(await measured(gain=0, delay=0))


@pytest.mark.parametrize(("word", "delay", "noise"), [("wireless", 0.6, 0.001), ("noisy", 0.1, 0.02)])
async def test_a_poor_room_gets_advice(word, delay, noise):
    assert word in " ".join((await measured(0.7, delay, noise)).advice())
