"""Runs a recording: all that the microphone hears and the computer plays is taken down, while voiced goes on."""

import asyncio
import math
import time
from collections.abc import AsyncGenerator, Callable
from datetime import datetime

import numpy as np

from voiced import events
from voiced.audio.capture import PRE_ROLL, Capture
from voiced.audio.speaker import Speaker
from voiced.backends import Transcript
from voiced.common.event_bus import Publish
from voiced.common.samples import RATE, Samples
from voiced.dictation.minutes import Minutes, Said
from voiced.errors import VoicedError, explain
from voiced.session.backends import SpeechBackends
from voiced.session.other_programs import OtherPrograms
from voiced.tools.controls import SpokenLine

EVERY = 0.5
LEAST_WAIT, MOST_WAIT = 1, 10
"""Seconds that sound waits, as the floor may yet find that it was meant for voiced."""
ON_THE_MONITOR, IN_THE_ROOM = 0.5, 0.8
"""Seconds for which our own sound may still come back."""


class MinuteTaker:
    """The one recording that may be under way. What is said to voiced, and by it, is left out."""

    def __init__(
        self,
        capture: Capture,
        speaker: Speaker,
        others: OtherPrograms,
        speech: SpeechBackends,
        publish: Publish,
        switched: Callable[[bool], object],
    ) -> None:
        self._capture, self._speaker, self._others, self._speech = capture, speaker, others, speech
        self._publish, self._switched = publish, switched
        self._minutes: Minutes | None = None
        self._aside_since: float | None = None
        self._fault = ""

    @property
    def on(self) -> bool:
        return self._minutes is not None

    @property
    def hears_the_computer(self) -> bool:
        return self._others.has_a_monitor

    def begin(self) -> AsyncGenerator[SpokenLine, None]:
        """Closing the generator ends it."""
        if self.on:
            raise VoicedError("A recording is under way already. Stop that one first.")
        self._minutes = minutes = Minutes(self._transcribe)
        self._aside_since, self._fault = None, ""

        def heard(frame: Samples, speaking: bool) -> None:
            now = time.monotonic()
            is_ours = now < self._speaker.sounded_at + IN_THE_ROOM
            minutes.microphone.add(now, np.zeros_like(frame) if is_ours else frame, speaking and not is_ours)

        def played(block: Samples, has_our_sound: bool) -> None:
            now = time.monotonic()
            is_ours = has_our_sound and now < self._speaker.sounded_at + ON_THE_MONITOR
            minutes.computer.add(now, np.zeros_like(block) if is_ours else block)

        self._capture.tap("minutes", heard)
        self._others.tap(played)
        self._tell()
        return self._lines(minutes)

    def end(self) -> None:
        """No more is heard. The words so far still come."""
        if self._minutes:
            self._minutes = None
            self._capture.tap("minutes", None)
            self._others.tap(None)
            self._tell()

    def set_aside(self, on: bool) -> None:
        """Whether the user is talking to voiced, as they have been since the capture's recording began."""
        if self._minutes and on and self._aside_since is None:
            self._aside_since = time.monotonic() - max(0, self._held_seconds - PRE_ROLL / 2)
            self._minutes.microphone.leave_out(self._aside_since)
        elif self._minutes and not on and self._aside_since is not None:
            self._minutes.microphone.leave_out(self._aside_since, time.monotonic())
            self._aside_since = None

    @property
    def _held_seconds(self) -> float:
        """Of the talk that the floor is attending to."""
        return len(self._capture.recording()) / RATE

    def _tell(self) -> None:
        self._switched(self.on)
        self._publish(events.RecordingChanged(self.on))

    async def _lines(self, minutes: Minutes) -> AsyncGenerator[SpokenLine, None]:
        try:
            until = 0.0
            while until < math.inf:
                await asyncio.sleep(EVERY * (minutes is self._minutes))
                wait = min(LEAST_WAIT + self._held_seconds, MOST_WAIT)
                until = time.monotonic() - wait if minutes is self._minutes else math.inf
                for said in await minutes.lines(until):
                    yield _dated(said)
        finally:
            if minutes is self._minutes:
                self.end()

    async def _transcribe(self, sound: Samples) -> Transcript | None:
        try:
            async with self._speech.transcriber.in_use() as transcriber:
                return Transcript.of(await transcriber.transcribe(sound))
        except Exception as error:
            if self._fault != (fault := explain(error)):
                self._fault = fault
                self._publish(events.Failed(fault))
            return None


def _dated(said: Said) -> SpokenLine:
    at = datetime.fromtimestamp(time.time() - time.monotonic() + said.line.start)
    return SpokenLine(at, said.line.end - said.line.start, said.source, said.line.text)
