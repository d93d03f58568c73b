"""Takes what the microphone hears to the wake detector and, if it is the caller's, to the transcriber."""

import asyncio
import time
from collections.abc import Callable, Coroutine
from typing import Any

from voiced import events
from voiced.audio.capture import PRE_ROLL, Capture
from voiced.audio.speakers import start_of_call
from voiced.audio.vad import is_surely_speech
from voiced.backends import LiveTranscript, Transcript
from voiced.common.event_bus import Publish
from voiced.common.samples import RATE, Samples
from voiced.errors import explain
from voiced.session.backends import SpeechBackends
from voiced.session.caller import Caller
from voiced.turn_taking import commands as do
from voiced.turn_taking import signals
from voiced.turn_taking.commands import Talker
from voiced.turn_taking.rules import Rules

ADVANCE_EVERY = 0.25
OVERLAP = RATE
"""Samples of what was taken for noise that are looked at again, with the sound that follows."""
ENOUGH_TO_JUDGE, OTHERS_ALONE, SOFT_END = (int(seconds * RATE) for seconds in (2.5, 0.9, 0.2))
"""Samples: of a stranger's talk before it is dropped; of others' talk that ends the caller's; and kept after that."""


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
        self._caller, self._talker, self._woken = Caller(speech, self.capture.foreground), Talker.ANYONE, False
        self._live: LiveTranscript | None = None
        self._names: list[str] | None = None
        """Those that this recording may hold, once the plugins have said."""
        self._noise_until: int | None = 0
        """How much of the recording is only noise, or talk in the background. None once it holds speech."""
        self._caller_paused_at: int | None = None
        """The sample since which only others have talked."""
        self._shown = ""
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
            case do.Skip(seconds):
                self._noise_until = 0
                self.capture.skip(seconds)
            case do.CheckWake(check, or_caller):
                self._start("wake", self._check_wake(check, or_caller))
            case do.Follow(talker, woken):
                self._talker, self._woken = talker, woken
                self._start("follow", self._follow())
            case do.Transcribe(take):
                self._start("transcribe", self._transcribe(take))
            case do.Abandon():
                self._cancel("transcribe")

    def converse(self, on: bool) -> None:
        self.capture.follow_caller(on)
        if not on:
            self._caller.forget()

    def close(self) -> None:
        self._forget()
        self._caller.forget()
        self.capture.close()

    def _forget(self) -> None:
        self.capture.forget()
        self._live, self._names, self._noise_until, self._caller_paused_at = None, None, 0, None
        self._show("")
        for name in list(self._tasks):
            self._cancel(name)

    async def _check_wake(self, check: int, or_caller: bool) -> None:
        opening, heard, is_caller = self._opening(self.capture.recording()), False, False
        try:
            if await self._holds_speech(opening):
                if (heard := await self._wakes(opening)) and self._caller.has_company:
                    await self._skip_to_the_call(start_of_call(opening))
                is_caller = or_caller and not heard and bool(await self._caller.is_speaking(opening))
        except Exception as error:
            self._publish(events.Failed(explain(error)))
        self._signal(signals.WakeChecked(check, heard, is_caller))

    async def _skip_to_the_call(self, start: int) -> None:
        """The phrase is heard after others' words too, which must not reach the transcriber."""
        if start >= SOFT_END and await self._wakes(self._opening(self.capture.recording()[start:])):
            self.capture.skip(start / RATE)

    async def _follow(self) -> None:
        try:
            if self._talker is Talker.CALLING:
                await self._transcript()  # A model that was let go has the rest of the request in which to load.
            began = time.monotonic()
            while True:
                await asyncio.sleep(began + ADVANCE_EVERY - time.monotonic())
                began = time.monotonic()
                # While the user is quiet, this would slow the pass that counts.
                busy = "transcribe" in self._tasks and self._caller_paused_at is None
                if not busy and await self._holds_speech(audio := self.capture.recording()):
                    await self._keep_up(audio)
        except Exception as error:
            self._publish(events.Failed(explain(error)))

    async def _keep_up(self, audio: Samples) -> None:
        if self._talker is Talker.UNNAMED and not await self._is_for_us(audio, final=len(audio) > ENOUGH_TO_JUDGE):
            return
        among_others = self._talker in (Talker.CALLING, Talker.CALLER) and self._caller.has_company
        if among_others:
            await self._watch_for_others(audio)
        mixed = among_others and self._caller.is_crowded
        if self._caller_paused_at is not None or (mixed and not self._rules.local_transcriber):
            return  # A server gets only the caller's part, once that is known.
        words = await (await self._transcript()).advance(self.capture.recording())
        if words and not (mixed or self._talker is Talker.OVERHEARD):
            self._show(words)

    async def _transcribe(self, take: int) -> None:
        audio, heard = self.capture.recording(), Transcript("")
        try:
            async with self._speech.transcriber.in_use():
                is_speech = await self._holds_speech(audio)
                if is_speech and (self._talker is not Talker.UNNAMED or await self._is_for_us(audio, final=True)):
                    audio = await self._callers_part(audio)
                    heard = Transcript.of(await (await self._transcript()).text(audio))
        except Exception as error:
            self._publish(events.Failed(explain(error)))
        self._signal(signals.Transcribed(take, heard))

    async def _is_for_us(self, audio: Samples, final: bool) -> bool:
        """For talk that was not heard to open with the wake phrase. Until it is `final`, a doubt settles nothing."""
        is_caller = await self._caller.is_speaking(audio)
        if is_caller and final:
            self._talker = Talker.CALLER
        if is_caller is not False or not final:
            return bool(is_caller) or final
        if await self._wakes(self._opening(audio)):
            self._talker = Talker.CALLING
            return True
        self._caller.note_another()
        self._signal(signals.Stranger())
        return False

    async def _watch_for_others(self, audio: Samples) -> None:
        heard_at, end, paused_at = time.monotonic(), await self._caller.end_of_talk(audio), self._caller_paused_at
        if paused_at is not None and end > paused_at + OTHERS_ALONE // 2:
            self._caller_paused_at = None
            self._signal(signals.CallerWentOn())
        elif paused_at is None and len(audio) - end >= OTHERS_ALONE:
            self._caller_paused_at = end
            self._signal(signals.CallerPaused(heard_at - (len(audio) - end) / RATE))

    async def _callers_part(self, audio: Samples) -> Samples:
        if self._talker not in (Talker.CALLING, Talker.CALLER):
            return audio
        if len(audio) - (end := self._caller_paused_at or await self._caller.end_of_talk(audio)) >= OTHERS_ALONE:
            audio, self._live = audio[: end + SOFT_END], None  # A transcript cannot unhear what it was given.
        if self._caller.is_crowded:
            self._signal(signals.Crowded())
        if self._talker is Talker.CALLING:
            self._caller.meet(audio)
        return audio

    def _opening(self, audio: Samples) -> Samples:
        return audio[: int((PRE_ROLL + self._rules.opening) * RATE)]

    async def _wakes(self, opening: Samples) -> bool:
        if self._rules.config.listen.mode != "wake":
            return False
        async with self._speech.wake_detector.in_use() as detector:
            return await detector.detect(opening)

    async def _transcript(self) -> LiveTranscript:
        transcriber = await self._speech.transcriber()
        if not self._live:
            self._live = transcriber.follow()
            if self._names is None:
                self._start("names", self._expect_names(self._live))
            else:
                self._live.expect(self._names)
        return self._live

    async def _expect_names(self, live: LiveTranscript) -> None:
        phrase = [self._rules.config.listen.wake_phrase] * self._woken
        self._names = [*await self._speech.names(), *phrase]
        live.expect(self._names)

    async def _holds_speech(self, recording: Samples) -> bool:
        if self._noise_until is not None:
            latest = recording[max(0, self._noise_until - OVERLAP) :]
            speech = self.capture.may_hold_caller(latest) and await asyncio.to_thread(is_surely_speech, latest)
            self._noise_until = None if speech or self._noise_until is None else len(recording)
        return self._noise_until is None

    def _show(self, words: str) -> None:
        if words != self._shown:
            self._shown = words
            self._publish(events.Hearing(words))

    def _start(self, name: str, work: Coroutine[Any, Any, None]) -> None:
        self._cancel(name)
        self._tasks[name] = asyncio.create_task(work)

    def _cancel(self, name: str) -> None:
        if task := self._tasks.pop(name, None):
            task.cancel()
