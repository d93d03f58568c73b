"""Whether a speaker broke off, where Whisper wrote a whole sentence.

Whisper tidies "can I have a" into "Can I have it?". Two things give that away, whatever the subject: it hesitates over
the full stop, or it is unsure of a last word that has too little sound under it. People draw out a real last word.
"""

import numpy as np

from voiced.samples import RATE, Samples
from voiced.speech.whisper.engine import Engine, Hypothesis

SURE_OF_ENDING = 0.6
SURE_OF_WORD = 0.9
SHORTEST_LAST_WORD = 0.2
STEP = RATE // 100
AUDIBLE = 10 ** (-25 / 20)
"""Of the voice's own level."""


def broke_off(engine: Engine, heard: Hypothesis, audio: Samples) -> bool:
    if not heard.tokens:
        return False
    if heard.ending < SURE_OF_ENDING:
        return True
    if heard.last_word_confidence >= SURE_OF_WORD:
        return False
    words = [word for word in engine.words(heard) if word.text.startswith(" ")]
    return bool(words) and _end_of_voice(audio) - words[-1].start < SHORTEST_LAST_WORD


def _end_of_voice(audio: Samples) -> float:
    levels = audio[: len(audio) // STEP * STEP].reshape(-1, STEP).std(1)
    return float((np.flatnonzero(levels >= np.percentile(levels, 90) * AUDIBLE)[-1] + 1) * STEP / RATE)
