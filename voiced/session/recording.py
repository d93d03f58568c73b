"""Synthesises speech into WAV files, without playing it."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import aclosing, suppress

import numpy as np

from voiced.audio import files
from voiced.common.samples import PLAY_RATE, silence
from voiced.session.narration import BREATH
from voiced.tts.script import Script
from voiced.tts.voice import Voice

LONGEST_WAIT = 10
"""Seconds that one sentence waits for a gap. In a room that is never quiet, the work must still end."""


async def record(voice: Voice, texts: Sequence[str], busy: Callable[[], bool]) -> list[bytes]:
    """Return a WAV file for each text, working in the conversation's gaps. It starts and closes the voice."""
    recordings = []
    try:
        await voice.start()
        for text in texts:
            sounds = [silence(0)]
            for phrase in Script.of(text):
                await _gap(busy)
                sounds.append(silence(int(BREATH * PLAY_RATE) * (len(sounds) > 1)))
                async with aclosing(voice.say(phrase)) as chunks:
                    sounds += [chunk async for chunk in chunks]
            recordings.append(files.encode_wav(np.concatenate(sounds), PLAY_RATE))
    finally:
        await voice.close()
    return recordings


async def _gap(busy: Callable[[], bool]) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(LONGEST_WAIT):
            while busy():
                await asyncio.sleep(0.1)
