"""Requests that a bundled skill answers with no model. There are no recordings of such, so Piper speaks them."""

import asyncio
import sys
from pathlib import Path

import numpy as np
from clips import Clip
from devices import FRAME, RATE, audible_frames

sys.path.insert(0, str(Path(__file__).parents[2] / "tests"))

# None of these rings, or needs the network or a desktop.
REQUESTS = [
    "What time is it?",
    "What is twelve times seven?",
    "Add milk to my shopping list.",
    "What is the date today?",
    "How many ounces are in a pound?",
    "What is on my shopping list?",
    "What time is it in London?",
    "What is fifteen percent of eighty?",
    "Do I have any timers running?",
    "What day is it tomorrow?",
    "Convert five miles to kilometers.",
    "What is ninety divided by six?",
]
VOICES = "en_US-john-medium", "en_US-ljspeech-medium"
MARGIN = RATE // 4
"""Samples of silence around the speech, as in the recordings."""


def skill_clips(count: int) -> list[Clip]:
    """The requests in turn, by alternating voices that swap at each round."""
    from support.sounds import speech  # Here, so that the other scenarios load none of voiced.

    async def spoken(number: int) -> Clip:
        lap, place = divmod(number, len(REQUESTS))
        audio = np.pad(await speech(REQUESTS[place], VOICES[(lap + place) % len(VOICES)], RATE), MARGIN)
        frames = audible_frames(audio).tolist()  # Piper's own trailing silence must not count as speech.
        return Clip(audio, frames[0] * FRAME / RATE, (frames[-1] + 1) * FRAME / RATE)

    async def every() -> list[Clip]:
        return [await spoken(number) for number in range(count)]

    return asyncio.run(every())
