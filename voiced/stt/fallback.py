"""A server's transcriber or wake detector, with the local one standing by."""

import logging
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import Generic, TypeVar

from voiced.backends import Backend, LiveTranscript, Transcriber, Transcript, WakeDetector
from voiced.common.lazy import Lazy
from voiced.common.samples import Samples
from voiced.errors import VoicedError, explain

log = logging.getLogger(__name__)

RETRY_SECONDS = 60

B = TypeVar("B", bound=Backend)
T = TypeVar("T")


class Standby(Backend, Generic[B]):
    """Uses the chosen backend. While that fails it uses the spare, which is loaded only then."""

    local = False

    def __init__(self, chosen: B, spare: Callable[[], B]) -> None:
        self.chosen, self._spare = chosen, Lazy(spare)
        self.fault, self._retry_at = "", 0.0
        """Why the spare is in use."""

    async def start(self) -> None:
        await self.chosen.start()

    async def close(self) -> None:
        await self.chosen.close()
        await self._spare.close()

    @property
    def backing_off(self) -> bool:
        return time.monotonic() < self._retry_at

    async def either(self, first: Callable[[], Awaitable[T]], otherwise: Callable[[B], Awaitable[T]]) -> T:
        if not self.backing_off:
            try:
                result, self.fault = await first(), ""
                return result
            except VoicedError as error:
                if not self.fault:
                    log.warning("%s Whisper takes over on this machine.", explain(error))
                self.fault, self._retry_at = explain(error), time.monotonic() + RETRY_SECONDS
        return await otherwise(await self._spare())


class StandbyTranscriber(Standby[Transcriber], Transcriber):
    async def transcribe(self, audio: Samples) -> str | Transcript:
        return await self.either(lambda: self.chosen.transcribe(audio), lambda spare: spare.transcribe(audio))

    def follow(self) -> LiveTranscript:
        return _Live(self)


class _Live(LiveTranscript):
    def __init__(self, standby: StandbyTranscriber) -> None:
        self._standby, self._chosen = standby, standby.chosen.follow()

    def expect(self, names: Sequence[str]) -> None:
        self._chosen.expect(names)

    async def advance(self, audio: Samples) -> str | None:
        if not self._standby.backing_off:
            with suppress(VoicedError):  # `text` will meet the same fault.
                return await self._chosen.advance(audio)
        return None

    async def text(self, audio: Samples) -> str | Transcript:
        return await self._standby.either(lambda: self._chosen.text(audio), lambda spare: spare.follow().text(audio))


class StandbyWakeDetector(Standby[WakeDetector], WakeDetector):
    async def detect(self, opening: Samples) -> bool:
        return await self.either(lambda: self.chosen.detect(opening), lambda spare: spare.detect(opening))
