"""One turn's reply, from its silent draft to its last sound."""

import asyncio
import re
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from voiced import events
from voiced.agent.exchange import Exchange, User
from voiced.agent.turn import Turn
from voiced.audio.chimes import chime
from voiced.audio.speaker import Speaker
from voiced.conversation import commands as do
from voiced.conversation import signals
from voiced.daemon.background import Inquiry
from voiced.daemon.narration import Narration
from voiced.daemon.parts import Parts
from voiced.errors import VoicedError, explain

APOLOGY = "Sorry, that did not work."
MODEL_DOWN = "My language model is down. Until it is back, I can only follow simple commands."
HOLD_ON = "One moment."
HOLD_ON_HEARD = re.compile(r"^One( moment\.\n?|\Z)", re.MULTILINE)
"""It is said, but is no part of the reply."""
NOTED = "Okay."
ON_SCREEN = "The reply is on screen."
NEARLY_OVER = 0.3
"""Seconds. Talk this close to the end is the next turn, and the last word is let finish."""


@dataclass(frozen=True)
class Stage:
    """What a reply plays on."""

    parts: Parts
    speaker: Speaker
    signal: Callable[[signals.Signal], None]
    hand_over: Callable[["Reply"], None]
    """Gives those who asked what there is so far."""


class Reply(User):
    """It is the agent's `User`."""

    def __init__(self, turn: do.Turn, stage: Stage, inquiry: Inquiry | None = None) -> None:
        self.turn, self.tickets, self._inquiry = turn, turn.tickets, inquiry
        self.text = ""
        """What reached the user since their last words. Set at each question, and at the end."""
        self.question: str | None = None
        self.question_shown_before = 0.0
        """A client that has followed the events since before this moment has seen the question."""
        self.error: str | None = None
        """Why the reply could not be written or, for an announcement, said."""
        actor = stage.parts.actor
        self._stage, self._publish = stage, actor.publish
        self._exchange = Exchange(actor, self, turn.text, turn.transcript, turn.asked_at)
        self.work = None if turn.verbatim else Turn(actor, self._exchange)
        self._narration = (
            stage.parts.narration(whole=turn.verbatim, unprompted=self._unprompted) if turn.aloud else None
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
        self._exchange.commit()
        self._note_shown()

    def pause(self) -> None:
        self._exchange.settled.clear()
        if self._narration:
            track = self._narration.track
            track.paused = not ((track.finished or self.question) and track.seconds_left < NEARLY_OVER)

    def resume(self) -> None:
        self._exchange.settled.set()
        if self._narration:
            self._narration.track.resume()

    def answered(self, answer: do.Answer) -> None:
        self.tickets += answer.tickets
        if answer.text is not None:
            self._exchange.heard(answer.text, answer.text if answer.spoken else "")
        if self._answer and not self._answer.done():
            self._answer.set_result(answer.text)

    def end(self, *, interrupted: bool, withdrawn: bool = False) -> None:
        """Stop all work and sound."""
        self._task.cancel()
        self._pass_on(None)
        self.question, heard = None, self._exchange.shown.strip()
        if self._narration:
            self._narration.track.stop()
            if interrupted and not self.error:
                heard = self._narration.heard()
                heard = HOLD_ON_HEARD.sub("", heard, 1).strip() if self._held_on else heard
        self.text = heard[self._handed_over :].strip()
        if self.work:
            stages = {name: self._exchange.timeline.ms(moment) for name, moment in self._moments.items()}
            self.work.end(heard if interrupted else None, stages, withdrawn)
        else:
            self._exchange.publish(events.Replied(heard, interrupted, {}, self._unprompted))

    # The agent's side

    def write(self, text: str) -> None:
        self._moments.setdefault("first_token", time.monotonic())
        self._narrate(ON_SCREEN if self.work and self.work.in_json and text.startswith(("{", "[")) else text)

    def tell(self, line: str) -> None:
        self._narrate(f"{line}\n")

    def hold_on(self) -> None:
        if self._narration and not self._held_on:
            self._held_on = True
            self._narration.write(f"{HOLD_ON}\n")

    def speak_as(self, voice: str) -> None:
        if self._narration:
            self._narration.switch(self._stage.parts.voice_named(voice) if voice else None)

    def acting(self) -> None:
        self._stage.signal(signals.ReplyActed(self.turn.id))

    async def answer(self, question: str, yes_or_no: bool) -> str | None:
        self.question, self._answer = question, asyncio.get_running_loop().create_future()
        self.text, self._handed_over = self._exchange.shown[self._handed_over :].strip(), len(self._exchange.shown)
        self.question_shown_before = time.monotonic()
        self._stage.signal(signals.QuestionBegan(self.turn.id, yes_or_no))
        self._stage.hand_over(self)
        try:
            while self._narration and not self._narration.caught_up and not self._answer.done():
                await asyncio.sleep(0.02)
            played = bool(self._narration and self._narration.said_all_of(f"{question}\n"))
            self._stage.signal(signals.QuestionEnded(self.turn.id, played))
            return await self._answer
        finally:
            self.question = None

    # Its own work

    @property
    def _unprompted(self) -> bool:
        return self.turn.verbatim and not self.turn.transcript

    async def _run(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._write())
            if self._narration:
                tasks.create_task(self._speak(self._narration))
        await self._exchange.committed.wait()
        self._stage.signal(signals.ReplyEnded(self.turn.id))

    async def _write(self) -> None:
        if self._inquiry:
            self._pass_on(answer := await self._exchange.ask(self.turn.text, self._inquiry.confirming))
            self._exchange.write(NOTED if answer else "")
        elif not self.work:
            self._exchange.write(self.turn.text)
        else:
            await self.work.run()
            if self.work.error:
                self.error = self._stage.parts.actor.plugins.masker(explain(self.work.error))
                await self._apologise(self.work.model_is_down)
        if self._narration:
            self._narration.finish()
        if self.work:
            await self.work.keep()

    def _pass_on(self, answer: str | None) -> None:
        if self._inquiry and not self._inquiry.answer.done():
            self._inquiry.answer.set_result(answer)

    async def _apologise(self, model_is_down: bool) -> None:
        parts = self._stage.parts
        if not self._narration:
            return
        await self._exchange.committed.wait()
        if not model_is_down or parts.actor.models.notice_due():
            self._narrate(f"\n{MODEL_DOWN if model_is_down else APOLOGY}")
        elif parts.config.voice.chimes:
            with suppress(VoicedError):
                await self._stage.speaker.play(chime("not_understood"))

    async def _synthesize(self, narration: Narration) -> None:
        await narration.begun.wait()  # A tool may change the voice before then.
        async with self._stage.parts.voice.in_use() as voice:
            await narration.run(voice)

    async def _speak(self, narration: Narration) -> None:
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._synthesize(narration))
                await self._exchange.committed.wait()
                narration.track.sounded.add_done_callback(self._sounded)
                await self._stage.speaker.play(narration.track)
        except ExceptionGroup as group:
            self._narration = None  # The reply goes on in text.
            self._exchange.publish(events.Failed(message := explain(group.exceptions[0])))
            if self.turn.verbatim and not self._inquiry:
                self.error = message

    def _narrate(self, text: str) -> None:
        if self._narration:
            self._narration.write(text)
        self._note_shown()

    def _note_shown(self) -> None:
        if not self.turn.aloud and self._exchange.shown and self._exchange.committed.is_set():
            self._stage.signal(signals.ReplySounded(self.turn.id))

    def _sounded(self, moment: asyncio.Future[float]) -> None:
        self._moments["first_sound"] = moment.result()
        self._stage.signal(signals.ReplySounded(self.turn.id))
