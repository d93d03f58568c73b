"""Kinds of request that there are no recordings of, so Piper speaks them."""

import asyncio
import sys
from pathlib import Path

import numpy as np
from clips import Clip
from devices import FRAME, RATE, audible_frames

sys.path.insert(0, str(Path(__file__).parents[2] / "tests"))

# A bundled skill answers these. None rings, or needs the network or a desktop.
FOR_SKILLS = [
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
# These reach any model. The recorded orders do not reach one that has no tools: they are refused.
QUESTIONS = [
    "What is the capital of Canada?",
    "Why is the sky blue?",
    "Who wrote Pride and Prejudice?",
    "How do bees make honey?",
    "What is the largest planet?",
    "Where do penguins live?",
    "What is bread made of?",
    "Who painted the Mona Lisa?",
    "Why do leaves turn yellow?",
    "What language is spoken in Brazil?",
    "How does a magnet work?",
    "Which river runs through Egypt?",
]
VOICES = "en_US-john-medium", "en_US-ljspeech-medium"
MARGIN = RATE // 4
"""Samples of silence around the speech, as in the recordings."""


def spoken_clips(requests: list[str], count: int) -> list[Clip]:
    """The requests in turn, by alternating voices that swap at each round."""
    from support.sounds import speech  # Here, so that the other scenarios load none of voiced.

    async def spoken(number: int) -> Clip:
        lap, place = divmod(number, len(requests))
        audio = np.pad(await speech(requests[place], VOICES[(lap + place) % len(VOICES)], RATE), MARGIN)
        frames = audible_frames(audio).tolist()  # Piper's own trailing silence must not count as speech.
        return Clip(audio, frames[0] * FRAME / RATE, (frames[-1] + 1) * FRAME / RATE)

    async def every() -> list[Clip]:
        return [await spoken(number) for number in range(count)]

    return asyncio.run(every())
