"""Times the stages of real turns: requests are spoken into a virtual microphone, and the configured parts answer."""

import asyncio
import itertools
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack

import numpy as np
import soxr

from voiced import events
from voiced.audio.virtual import VirtualCard
from voiced.backends import Phrase
from voiced.common.samples import RATE, Samples
from voiced.config import Config
from voiced.daemon.lifetime import close_quickly, keep_listening
from voiced.errors import VoicedError
from voiced.runtime import Runtime, SessionOptions
from voiced.tts.piper import Piper
from voiced.turn_taking import signals
from voiced.turn_taking.commands import State

REQUESTS = (
    "What is the capital of Portugal?",
    "How many minutes are there in a day?",
    "Give me one good reason to learn the piano.",
    "Tell me something interesting about the moon.",
    "Which is bigger, a whale or an elephant?",
)
STAGES = ("transcription", "end_of_turn", "first_token", "first_sound")
TIMEOUT_SECONDS = 60


async def timed_turns(config: Config, recordings: Sequence[Samples], count: int) -> AsyncIterator[dict[str, int]]:
    """Each turn's stages, in milliseconds from the last word. One more turn runs first, to warm up."""
    listen = config.listen.model_copy(update={"mode": "open"})
    voice = config.voice.model_copy(update={"chimes": False, "auto_speak": True})
    requests = itertools.cycle(recordings or await _spoken_requests(config))
    card, heard = VirtualCard(), asyncio.Queue[events.Event]()
    config = config.model_copy(update={"listen": listen, "voice": voice})
    runtime = Runtime(config, session=SessionOptions(asyncio.get_running_loop(), card, background=False))
    async with AsyncExitStack() as stack:
        stack.push_async_callback(close_quickly, runtime)
        for backend in runtime.needed:
            await backend()
        runtime.events.subscribe(heard.put_nowait)
        listening = asyncio.create_task(keep_listening(runtime))
        try:
            await runtime.warm.wait()
            for number in range(count + 1):
                await card.say(next(requests))
                while not heard.empty():
                    heard.get_nowait()
                while await _next(heard) != events.StateChanged(State.SPEAKING):
                    pass
                runtime.session.signal(signals.Hushed())
                while not isinstance(reply := await _next(heard), events.Replied):
                    pass
                await asyncio.sleep(0.5)
                if number:
                    yield reply.stages
        finally:
            listening.cancel()


async def _next(heard: asyncio.Queue[events.Event]) -> events.Event:
    try:
        async with asyncio.timeout(TIMEOUT_SECONDS):
            event = await heard.get()
    except TimeoutError:
        raise VoicedError(
            f"A request got no answer in {TIMEOUT_SECONDS} s. Check that the audio holds speech."
        ) from None
    if isinstance(event, events.Failed):
        raise VoicedError(event.message)
    return event


async def _spoken_requests(config: Config) -> list[Samples]:
    piper = Piper(config)
    await piper.start()
    spoken = [np.concatenate([chunk async for chunk in piper.synthesize(Phrase(text))]) for text in REQUESTS]
    return [soxr.resample(audio, piper.sample_rate, RATE) for audio in spoken]
