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
# The speaker pauses at the bar, after words that sound like a whole sentence.
HESITANT = [
    "Set a timer.|For ninety minutes.",
    "Remind me to water the plants.|On Friday at noon.",
    "Wake me up.|At seven on Sunday.",
    "Take a note.|The spare key is under the mat.",
    "Convert five miles.|To kilometers.",
    "Start a pasta timer.|For two hours.",
    "Set an alarm.|For Saturday at six thirty.",
    "Add to my shopping list.|Apples and rice.",
    "Remind me tomorrow at nine.|To call the bank.",
    "Could you set a timer?|For three hours.",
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


def spoken_clips(requests: list[str], count: int, pause: float) -> list[Clip]:
    """The requests in turn, by alternating voices that swap at each round."""
    from support.sounds import speech  # Here, so that the other scenarios load none of voiced.

    async def trimmed(text: str, voice: str) -> np.ndarray:
        """Piper's own silences must count neither as speech nor towards a pause."""
        frames = audible_frames(audio := await speech(text, voice, RATE))
        return audio[frames[0] * FRAME : (frames[-1] + 1) * FRAME]

    async def spoken(number: int) -> Clip:
        lap, place = divmod(number, len(requests))
        first, *rest = [await trimmed(part, VOICES[(lap + place) % len(VOICES)]) for part in requests[place].split("|")]
        audio = np.concatenate([first, *(np.pad(part, (int(pause * RATE), 0)) for part in rest)])
        return Clip(np.pad(audio, MARGIN), MARGIN / RATE, (MARGIN + len(audio)) / RATE)

    async def every() -> list[Clip]:
        return [await spoken(number) for number in range(count)]

    return asyncio.run(every())
