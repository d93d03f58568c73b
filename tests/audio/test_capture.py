import numpy as np
import pytest
import soxr
from support.sounds import hiss, joined, knocks, quiet, speech

from voiced.audio.echo import EchoRemover
from voiced.audio.vad import FRAME, FRAME_SECONDS, VoiceDetector, has_speech, is_surely_speech
from voiced.common.samples import PLAY_RATE, RATE, rms

REPLY = (
    "The first trains ran on wooden rails, and horses pulled them. Steam came much later, and it changed how far"
    " a person could travel in one day. Towns grew up around the stations, and clocks were set to railway time."
)


def voiced_moments(microphone, played=None):
    """When a voice is noticed, in seconds, with `played` as the echo canceller's reference."""
    echo, detector, moments = EchoRemover(), VoiceDetector(), []
    for number in range(len(microphone) // FRAME):
        if played is not None:
            echo.played(played[number * FRAME * 3 : (number + 1) * FRAME * 3])
        detector.feed(echo.clean(microphone[number * FRAME : (number + 1) * FRAME]), echo.doubtful)
        if detector.speaking:
            moments.append(number * FRAME_SECONDS)
    return np.array(moments)


def through_a_room(played, db, delay, reverberation=0, drift=0):
    """What the microphone hears of it. `reverberation` is the time to fall 60 dB; `drift` is in parts per million."""
    sound = soxr.resample(played, PLAY_RATE, RATE * (1 + drift / 1e6))
    times = np.arange(int(reverberation * RATE) + 1) / RATE
    response = np.random.default_rng(2).normal(0, 1, len(times)) * 10 ** (-3 * times / (reverberation or 1))
    response[0] = np.linalg.norm(response)  # As much direct sound as reflected.
    size = 2 ** (len(sound) + len(response)).bit_length()
    echo = np.fft.irfft(np.fft.rfft(sound, size) * np.fft.rfft(response, size))[: len(sound)]
    echo = np.pad(echo * (rms(sound) / rms(echo) * 10 ** (db / 20)), (int(delay * RATE), RATE))[: len(played) // 3]
    return (echo + quiet(len(echo) / RATE + 1)[: len(echo)]).astype(np.float32)


@pytest.fixture(scope="module")
async def played():
    return np.pad(await speech(REPLY, rate=PLAY_RATE) * 1.4, (2 * PLAY_RATE, PLAY_RATE))


@pytest.mark.parametrize(
    "noise",
    [quiet(5), hiss(5), knocks(5, 0.17), knocks(5, 0.7, pitch=2900), knocks(5, 0.4, pitch=90)],
    ids=["quiet", "hiss", "keys", "dishes", "drums"],
)
def test_noise_is_not_a_voice(noise):
    assert not has_speech(joined(quiet(1), noise))


@pytest.mark.parametrize("gain", [1, 0.1])
async def test_a_short_word_is_a_voice_even_from_afar(gain):
    assert has_speech(joined(quiet(1), await speech("No.") * np.float32(gain), quiet(1)))


async def test_a_request_over_drumming_ends_when_the_words_do():
    request = await speech("Please turn the music down a little.")
    sound = knocks(10, 0.4, pitch=90, level=0.15) + quiet(10)
    sound[2 * RATE :][: len(request)] += request
    moments = voiced_moments(sound)
    assert moments[0] == pytest.approx(2, abs=0.3)
    assert moments[-1] == pytest.approx(2 + len(request) / RATE, abs=0.4)


ROOMS = {
    "plain": {"db": -12, "delay": 0.2},
    "loud and close": {"db": -3, "delay": 0.03},
    "reverberant": {"db": -6, "delay": 0.08, "reverberation": 0.5},
    "fast clock": {"db": -9, "delay": 0.12, "reverberation": 0.3, "drift": 150},
    "slow clock": {"db": -9, "delay": 0.12, "reverberation": 0.3, "drift": -150},
}


@pytest.mark.parametrize("room", ROOMS)
def test_our_own_voice_is_not_heard(played, room):
    microphone = through_a_room(played, **ROOMS[room])
    assert has_speech(microphone)
    assert not len(voiced_moments(microphone, played))


@pytest.mark.parametrize("room", ROOMS)
async def test_a_person_is_heard_over_our_own_voice(played, room):
    assert await time_to_notice(through_a_room(played, **ROOMS[room]), played, 8) < 0.6


@pytest.mark.parametrize("moment", [3, 6, 7])
async def test_on_headphones_a_single_word_is_heard(played, moment):
    assert await time_to_notice(through_a_room(played, db=-90, delay=0.1), played, moment, "Stop.") < 0.3


async def test_a_clap_does_not_hide_a_later_word_while_the_canceller_still_learns(played):
    microphone = through_a_room(played, db=-30, delay=0.1)
    microphone[int(2.5 * RATE) :][: RATE // 5] += knocks(0.2, 1)
    assert await time_to_notice(microphone, played, 4) < 0.3


async def time_to_notice(microphone, played, moment, words="Wait, that is enough."):
    person = await speech(words, "en_US-john-medium")
    microphone[moment * RATE :][: len(person)] += person
    first = voiced_moments(microphone, played)[0]
    assert first >= moment
    return first - moment


@pytest.mark.parametrize("pitch", [None, 180, 900, 2500])
def test_clatter_does_not_pass_a_second_look(pitch):
    assert not is_surely_speech(knocks(2, 0.23, pitch) + hiss(2, 0.002))


@pytest.mark.parametrize("text", ["No.", "Stop.", "What is the time?"])
async def test_a_faint_voice_in_noise_passes_a_second_look(text):
    voice = joined(quiet(0.4), await speech(text), quiet(0.06)) / 10
    assert is_surely_speech(voice + hiss(3, 0.001)[: len(voice)])
