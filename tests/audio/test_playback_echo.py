"""Another program's sound is taken out of the microphone, in rooms and on speakers that misbehave."""

import numpy as np
import pytest
import soxr
from support.sounds import hiss, speech

from voiced.audio.playback_echo import PlaybackRemover
from voiced.audio.vad import FRAME, VoiceDetector
from voiced.common.samples import RATE, rms

SECONDS, CHANGE, USER = 24, 10 * RATE, 20 * RATE
RADIO = (
    "Fog closed the harbour until nine, and the first ferry left an hour late. The council has voted to keep the old"
    " library open through the winter. Growers expect a small but sweet crop of pears, after a dry June. In the cup,"
    " the home side won with a header in the last minute. Tomorrow brings showers from the west, clearing by evening."
)


@pytest.fixture(scope="module")
async def radio():
    return np.resize(await speech(RADIO), SECONDS * RATE)


def through_a_room(sound, seed):
    response = np.random.default_rng(seed).normal(size=RATE // 2) * np.exp(-np.arange(RATE // 2) / (0.05 * RATE))
    response[0] = 20
    size = len(sound) + len(response)
    echo = np.fft.irfft(np.fft.rfft(sound, size) * np.fft.rfft(response / np.linalg.norm(response), size), size)
    return np.pad(echo, (RATE // 9, 0))[: len(sound)]


def plain(sound):
    return through_a_room(sound, 1)


def distorting(sound):
    return plain(np.tanh(3 * sound) / 3)


def drifting(sound):
    return plain(soxr.resample(sound, RATE, RATE * (1 + 100e-6))[: len(sound)])


def turned_up(sound):
    return plain(sound) * np.where(np.arange(len(sound)) < CHANGE, 0.4, 1)


def moved(sound):
    return np.concatenate([plain(sound)[:CHANGE], through_a_room(sound, 2)[CHANGE:]])


def listen(played, heard):
    """What is left, and the samples at which a voice was noticed."""
    remover, detector, frames, starts = PlaybackRemover(), VoiceDetector(), [], []
    for start in range(0, len(heard), FRAME):
        remover.played(played[start : start + FRAME])
        frames.append(remover.clean(heard[start : start + FRAME].astype(np.float32)))
        before = detector.speaking
        detector.feed(frames[-1] * (not remover.only_echo))
        starts += [start] * (detector.speaking and not before)
    return np.concatenate(frames), starts


@pytest.mark.parametrize(
    ("speaker", "decibels"), [(plain, 25), (distorting, 12), (drifting, 18), (turned_up, 22), (moved, 15)]
)
async def test_the_echo_goes_and_the_user_stays(radio, speaker, decibels):
    user = np.zeros_like(radio)
    words = await speech("Put two lemons on the list.")
    user[USER : USER + len(words)] = words
    echo = speaker(radio)
    left, starts = listen(radio, echo + user + hiss(SECONDS, 0.0002))
    talking = slice(USER, USER + len(words))
    assert 20 * np.log10(rms(echo[talking]) / rms((left - user)[talking])) > decibels
    assert USER <= min(start for start in starts if start > USER - 4 * RATE) < USER + RATE / 2


async def test_on_headphones_nothing_is_touched(radio):
    heard = hiss(SECONDS, 0.002)
    assert np.array_equal(listen(radio, heard)[0], heard)
