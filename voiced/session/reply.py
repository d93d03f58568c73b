"""One turn's reply, from its silent draft to its last sound."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from voiced import events
from voiced.agent.timeline import Timeline
from voiced.agent.turn import Turn
from voiced.agent.turn_io import TurnIO, User
from voiced.audio.chimes import chime
from voiced.audio.speaker import Speaker
from voiced.common.event_bus import Publish
from voiced.errors import VoicedError, explain
from voiced.language import say, speaking
from voiced.session.backends import SpeechBackends
from voiced.session.narration import Narration
from voiced.turn_taking import commands as do
from voiced.turn_taking import signals

NEARLY_OVER = 0.3
"""Seconds. Talk this close to the end is the next turn, and the last word is let finish."""


@dataclass(frozen=True)
class BackgroundQuestion:
    """A job's question, and where its answer goes."""

    confirming: events.ConfirmationAsked | None
    answer: asyncio.Future[str | None]


@dataclass(frozen=True)
class ReplyServices:
    """What every reply uses."""

    speech: SpeechBackends
    speaker: Speaker
    new_turn: Callable[[TurnIO], Turn]
    publish: Publish
    signal: Callable[[signals.Signal], None]
    hand_over: Callable[["Reply"], None]
    """Returns the reply so far to the clients that wait for it."""


class Reply(User):
    """Runs a turn or an announcement, and plays its text. The agent writes to it and asks through it, as its `User`."""

    def __init__(self, turn: do.TurnRequest, services: ReplyServices, asked: BackgroundQuestion | None = None) -> None:
        self.turn, self.tickets, self._asked = turn, turn.tickets, asked
        self.text = ""
        """What reached the user since their last words. Set at each question, and at the end."""
        self.interrupted = False
        self.question: str | None = None
        self.question_shown_before = 0.0
        """A client that has followed the events since before this moment has seen the question."""
        self.error: str | None = None
        """Why the reply could not be written or, for an announcement, said."""
        self._services = services
        self._io = TurnIO(services.publish, self, turn.text, turn.transcript, Timeline(turn.asked_at))
        self.work = None if turn.verbatim else services.new_turn(self._io)
        self._narration = (
            services.speech.narration(whole=turn.verbatim, unprompted=self._unprompted) if turn.aloud else None
        )
        self._answer: asyncio.Future[str | None] | None = None
        self._handed_over = 0
        self._held_on = False
        self._moments = {} if turn.transcribed_at is None else {"transcription": turn.transcribed_at}
        self._task = asyncio.create_task(self._run())

    # The floor's commands

    def commit(self) -> None:
        if self.turn.transcribed_at is not None:
            self._moments["end_of_turn"] = time.monotonic()
        self._io.commit()
        self._signal_if_shown()

    def pause(self) -> None:
        self._io.settled.clear()
        if self._narration:
            track = self._narration.track
            is_ending = (track.finished or self.question) and track.sounded.done() and track.seconds_left < NEARLY_OVER
            track.paused = not is_ending

    def resume(self) -> None:
        self._io.settled.set()
        if self._narration:
            self._narration.track.resume()

    def answered(self, answer: do.Answer) -> None:
        self.tickets += answer.tickets
        if answer.text is not None:
            self._io.heard(answer.text, answer.text if answer.spoken else "")
        if self._answer and not self._answer.done():
            self._answer.set_result(answer.text)

    def end(self, *, interrupted: bool, withdrawn: bool = False) -> None:
        """Stop all work and sound."""
        self._task.cancel()
        self.interrupted = interrupted
        self._answer_job(None)
        self.question, heard = None, self._io.shown.strip()
        if self._narration:
            self._narration.track.stop()
            if interrupted and not self.error:
                heard = self._narration.heard()
        self.text = heard[self._handed_over :].strip()
        if self.work:
            stages = {name: self._io.timeline.ms(moment) for name, moment in self._moments.items()}
            with speaking(self.turn.language):
                self.work.end(heard if interrupted else None, stages, withdrawn)
        else:
            self._io.publish(events.Replied(heard, interrupted, {}, self._unprompted))

    # What the agent calls, as its `User`

    def write(self, text: str) -> None:
        self._moments.setdefault("first_token", time.monotonic())
        self._narrate(
            say("reply-on-screen") if self.work and self.work.in_json and text.startswith(("{", "[")) else text
        )

    def tell(self, line: str) -> None:
        self._narrate(f"{line}\n")

    def hold_on(self) -> None:
        if self._narration and not self._held_on:
            self._held_on = True
            self._narration.write_aside(say("hold-on"))

    def speak_as(self, voice: str) -> None:
        if self._narration:
            self._narration.switch(self._services.speech.voice_named(voice) if voice else None)

    def matched(self, only_reads: bool) -> None:
        self._services.signal(signals.DraftMatched(self.turn.id, only_reads))

    def acting(self) -> None:
        self._services.signal(signals.ReplyActed(self.turn.id))

    async def answer(self, question: str, yes_or_no: bool) -> str | None:
        self.question, self._answer = question, asyncio.get_running_loop().create_future()
        self.text, self._handed_over = self._io.shown[self._handed_over :].strip(), len(self._io.shown)
        self.question_shown_before = time.monotonic()
        self.acting()
        self._services.signal(signals.QuestionBegan(self.turn.id, yes_or_no, self._io.questions.restartable))
        self._services.hand_over(self)
        try:
            while self._narration and not self._narration.caught_up and not self._answer.done():
                await asyncio.sleep(0.02)
            played = bool(self._narration and self._narration.said_all_of(f"{question}\n"))
            self._services.signal(signals.QuestionEnded(self.turn.id, played))
            return await self._answer
        finally:
            self.question = None

    # Writing and speaking

    @property
    def _unprompted(self) -> bool:
        return self.turn.verbatim and not self.turn.transcript

    async def _run(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._write())
            if self._narration:
                tasks.create_task(self._speak(self._narration))
        await self._io.committed.wait()
        self._services.signal(signals.ReplyEnded(self.turn.id))

    async def _write(self) -> None:
        if self._asked:
            self._answer_job(answer := await self._io.ask(self.turn.text, self._asked.confirming))
            self._io.write(say("noted") if answer else "")
        elif not self.work:
            self._io.write(self.turn.text)
        else:
            await self.work.run()
            if self.work.error:
                self.error = self.work.failure
                await self._apologise(self.work)
        if self._narration:
            self._narration.finish()
        if self.work:
            await self.work.keep()

    def _answer_job(self, answer: str | None) -> None:
        if self._asked and not self._asked.answer.done():
            self._asked.answer.set_result(answer)

    async def _apologise(self, turn: Turn) -> None:
        speech, model_is_down = self._services.speech, turn.model_is_down
        if not self._narration:
            return
        await self._io.committed.wait()
        if not model_is_down or turn.outage_notice_due():
            self._narrate("\n" + say("model-down" if model_is_down else "apology"))
        elif speech.config.voice.chimes:
            with suppress(VoicedError):
                await self._services.speaker.play(chime("not_understood"))

    async def _synthesize(self, narration: Narration) -> None:
        await narration.begun.wait()  # A tool may change the voice before then.
        async with self._services.speech.voice.in_use() as voice:
            await narration.run(voice)

    async def _speak(self, narration: Narration) -> None:
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._synthesize(narration))
                await self._io.committed.wait()
                narration.track.sounded.add_done_callback(self._sounded)
                await self._services.speaker.play(narration.track)
        except ExceptionGroup as group:
            self._narration = None  # The reply goes on in text.
            self._io.publish(events.Failed(message := explain(group.exceptions[0])))
            if self.turn.verbatim and not self._asked:
                self.error = message

    def _narrate(self, text: str) -> None:
        if self._narration:
            self._narration.write(text)
        self._signal_if_shown()

    def _signal_if_shown(self) -> None:
        if not self.turn.aloud and self._io.shown and self._io.committed.is_set():
            self._services.signal(signals.ReplySounded(self.turn.id))

    def _sounded(self, moment: asyncio.Future[float]) -> None:
        self._moments["first_sound"] = moment.result()
        self._services.signal(signals.ReplySounded(self.turn.id))
