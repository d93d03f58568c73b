"""What the sound of a voice says about its end, apart from the words."""

import numpy as np

from voiced.common.samples import RATE, Samples

STEP = RATE // 100
LAST_STEPS = 20
VOICED = 10 ** (-15 / 20)
"""The share of the voice's own level that counts as a syllable, and not as a breath or a hiss."""
FADED = 10 ** (-1.5 / 20)


def fades_out(audio: Samples) -> bool:
    """Whether the last syllable is softer than the rest. Someone who only stops to think keeps their voice up.

    Pitch is no guide: it falls at the end of any phrase.
    """
    levels = audio[: len(audio) // STEP * STEP].reshape(-1, STEP).std(1)
    if len(levels) <= LAST_STEPS:
        return False
    syllables = levels[levels >= np.percentile(levels, 90) * VOICED]
    return bool(np.median(syllables[-LAST_STEPS:]) < np.median(syllables) * FADED)
