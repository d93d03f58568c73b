"""The chosen synthesiser at the speaker's rate, with the local one standing by."""

import logging
import math
import time
from collections.abc import AsyncGenerator
from contextlib import aclosing

import soxr

from voiced.backends import Backend, Phrase, Synthesizer
from voiced.common.samples import PLAY_RATE, Samples, silence
from voiced.errors import VoicedError, explain

log = logging.getLogger(__name__)

RETRY_SECONDS = 300


class Voice(Backend):
    """Says phrases with the chosen synthesiser, and falls back on the spare one when that fails."""

    def __init__(self, chosen: Synthesizer, spare: Synthesizer | None = None) -> None:
        self._chosen, self._spare = chosen, spare
        self._retry_at = 0.0
        """When to try the chosen one again; 0 while it works."""

    async def start(self) -> None:
        try:
            if self._spare:
                await self._spare.start()
        except VoicedError as error:  # As for a language that it has no voice for.
            self._spare = None
            log.warning("The local voice cannot stand by. %s", explain(error))
        try:
            await self._chosen.start()
        except Exception as error:
            self._fall_back(error, math.inf)

    async def close(self) -> None:
        for synthesizer in filter(None, (self._chosen, self._spare)):
            await synthesizer.close()

    async def say(self, phrase: Phrase) -> AsyncGenerator[Samples, None]:
        if time.monotonic() >= self._retry_at:
            try:
                async with aclosing(_resampled(self._chosen, phrase)) as chunks:
                    async for chunk in chunks:
                        yield chunk
                self._retry_at = 0
                return
            except Exception as error:
                self._fall_back(error, RETRY_SECONDS)
        assert self._spare
        async with aclosing(_resampled(self._spare, phrase)) as chunks:
            async for chunk in chunks:
                yield chunk

    def _fall_back(self, error: Exception, seconds: float) -> None:
        if not self._spare:
            raise error
        if not self._retry_at:
            log.warning("%s The local voice takes over.", explain(error))
        self._retry_at = time.monotonic() + seconds


async def _resampled(synthesizer: Synthesizer, phrase: Phrase) -> AsyncGenerator[Samples, None]:
    resampler = None
    async with aclosing(synthesizer.synthesize(phrase)) as chunks:
        async for chunk in chunks:
            if len(chunk):
                resampler = resampler or soxr.ResampleStream(synthesizer.sample_rate, PLAY_RATE, 1)
                yield resampler.resample_chunk(chunk)
    if not resampler:
        raise VoicedError("The synthesiser sent no audio. Check its settings.")
    yield resampler.resample_chunk(silence(0), last=True)
