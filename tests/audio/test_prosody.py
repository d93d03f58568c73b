import numpy as np
import pytest
from support.sounds import hiss, joined, quiet

from voiced.audio.prosody import fades_out
from voiced.common.samples import RATE


def syllables(*levels):
    vowel = np.sin(np.arange(RATE // 4) * 2 * np.pi * 200 / RATE).astype(np.float32)
    return joined(quiet(0.4), *[joined(vowel * level, quiet(0.05)) for level in levels])


@pytest.mark.parametrize("gain", [1, 0.02])
def test_only_a_softer_last_syllable_is_a_voice_dying_away(gain):
    assert fades_out(gain * syllables(0.3, 0.3, 0.3, 0.3, 0.15))
    assert not fades_out(gain * syllables(0.3, 0.15, 0.3, 0.3, 0.3))
    assert not fades_out(gain * joined(syllables(0.3, 0.3, 0.3, 0.3), quiet(0.5)))


@pytest.mark.parametrize("audio", [quiet(0), quiet(0.1), quiet(1), hiss(1)])
def test_what_has_no_voice_does_not_fade(audio):
    assert not fades_out(audio)
