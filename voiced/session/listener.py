"""Takes what the microphone hears to the wake detector and the transcriber."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any

from voiced import events
from voiced.audio.capture import PRE_ROLL, Capture
from voiced.audio.vad import is_surely_speech
from voiced.backends import LiveTranscript, Transcript
from voiced.common.event_bus import Publish
from voiced.common.samples import RATE, Samples
from voiced.errors import explain
from voiced.session.backends import SpeechBackends
from voiced.turn_taking import commands as do
from voiced.turn_taking import signals
from voiced.turn_taking.rules import Rules

ADVANCE_EVERY = 0.25
OVERLAP = RATE
"""Samples of what was taken for noise that are looked at again, with the sound that follows."""


class Listener:
    """Carries out the floor's commands to record, check for the wake phrase and transcribe."""

    def __init__(
        self,
        loop: asyncio.AbstractEventLoop,
        speech: SpeechBackends,
        rules: Rules,
        signal: Callable[[signals.Signal], None],
        publish: Publish,
    ) -> None:
        self._speech, self._rules, self._signal, self._publish = speech, rules, signal, publish
        self.capture = Capture(
            started=lambda: loop.call_soon_threadsafe(self._started, signals.SpeechStarted()),
            paused=lambda since: loop.call_soon_threadsafe(signal, signals.SpeechPaused(since)),
            nearer=lambda: loop.call_soon_threadsafe(self._started, signals.NearerSpeech()),
        )
        self._live: LiveTranscript | None = None
        self._noise_until: int | None = 0
        """How much of the recording is only noise, or talk in the background. None once it holds speech."""
        self._tasks: dict[str, asyncio.Task[None]] = {}

    def _started(self, signal: signals.Signal) -> None:
        self._signal(signal)
        asyncio.get_running_loop().call_soon(self.capture.noticed)  # By then the floor has had the signal.

    def obey(self, command: do.ListenerCommand) -> None:
        match command:
            case do.StartRecording():
                self._forget()
                self.capture.record()
            case do.DropRecording():
                self._forget()
            case do.CheckWake(check):
                self._start("wake", self._check_wake(check))
            case do.Follow():
                self._start("follow", self._follow())
            case do.Transcribe(take):
                self._start("transcribe", self._transcribe(take))
            case do.Abandon():
                self._cancel("transcribe")

    def close(self) -> None:
        self._forget()
        self.capture.close()

    def _forget(self) -> None:
        self.capture.forget()
        self._live, self._noise_until = None, 0
        for name in list(self._tasks):
            self._cancel(name)

    async def _check_wake(self, check: int) -> None:
        opening, heard = self.capture.recording()[: int((PRE_ROLL + self._rules.opening) * RATE)], False
        try:
            async with self._speech.wake_detector.in_use() as detector:
                heard = await self._holds_speech(opening) and await detector.detect(opening)
        except Exception as error:
            self._publish(events.Failed(explain(error)))
        self._signal(signals.WakeChecked(check, heard))

    async def _follow(self) -> None:
        try:
            while True:
                await asyncio.sleep(ADVANCE_EVERY)
                if "transcribe" in self._tasks:  # The user is quiet, and this would slow the pass that counts.
                    continue
                if await self._holds_speech(self.capture.recording()):
                    await (await self._transcript()).advance(self.capture.recording())
        except Exception as error:
            self._publish(events.Failed(explain(error)))

    async def _transcribe(self, take: int) -> None:
        audio, heard = self.capture.recording(), Transcript("")
        try:
            async with self._speech.transcriber.in_use():
                if await self._holds_speech(audio):
                    heard = Transcript.of(await (await self._transcript()).text(audio))
        except Exception as error:
            self._publish(events.Failed(explain(error)))
        self._signal(signals.Transcribed(take, heard))

    async def _transcript(self) -> LiveTranscript:
        transcriber = await self._speech.transcriber()
        if not self._live:
            self._live = transcriber.follow()
            self._start("names", self._expect_names(self._live))
        return self._live

    async def _expect_names(self, live: LiveTranscript) -> None:
        live.expect(await self._speech.names())

    async def _holds_speech(self, recording: Samples) -> bool:
        if self._noise_until is not None:
            latest = recording[max(0, self._noise_until - OVERLAP) :]
            speech = self.capture.may_hold_caller(latest) and await asyncio.to_thread(is_surely_speech, latest)
            self._noise_until = None if speech or self._noise_until is None else len(recording)
        return self._noise_until is None

    def _start(self, name: str, work: Coroutine[Any, Any, None]) -> None:
        self._cancel(name)
        self._tasks[name] = asyncio.create_task(work)

    def _cancel(self, name: str) -> None:
        if task := self._tasks.pop(name, None):
            task.cancel()
