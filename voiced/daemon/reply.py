"""One turn's reply, from its silent draft to its last sound."""

import asyncio
import time
from collections.abc import Callable
from contextlib import aclosing
from dataclasses import dataclass

from voiced import events
from voiced.audio.speaker import Speaker
from voiced.conversation import signals
from voiced.conversation.commands import Turn
from voiced.daemon.narration import Narration
from voiced.daemon.parts import Parts
from voiced.errors import VoicedError, explain
from voiced.speech.text.script import Script

APOLOGY = "Sorry, the language model did not answer."
NEARLY_OVER = 0.3
"""Seconds. Talk this close to the end is the next turn, and the last word is let finish."""


@dataclass(frozen=True)
class Stage:
    """What a reply plays on."""

    parts: Parts
    speaker: Speaker
    signal: Callable[[signals.Signal], None]
    publish: Callable[[events.Event], None]


class Reply:
    def __init__(self, turn: Turn, stage: Stage) -> None:
        self.turn = turn
        self.text = ""
        self.error: str | None = None
        """Why the reply could not be written or, for an announcement, said."""
        self._stage = stage
        self._narration = Narration(Script(stage.parts.english, shorten=not turn.verbatim)) if turn.aloud else None
        self._committed = asyncio.Event()
        self._moments = {} if turn.transcribed_at is None else {"transcription": turn.transcribed_at}
        self._task = asyncio.create_task(self._run())

    def commit(self) -> None:
        self._committed.set()
        spoken = self.turn.transcribed_at is not None
        if spoken:
            self._moments["end_of_turn"] = time.monotonic()
        if not self.turn.verbatim:
            self._stage.publish(events.UserMessage(self.turn.text, spoken))
        self._show(self.text)

    def pause(self) -> None:
        if self._narration:
            track = self._narration.track
            track.paused = not (track.finished and track.seconds_left < NEARLY_OVER)

    def resume(self) -> None:
        if self._narration:
            self._narration.track.resume()

    def end(self, *, interrupted: bool, remember: bool) -> None:
        """Stop all work and sound. `text` becomes what reached the user."""
        self._task.cancel()
        if self._narration:
            self._narration.track.stop()
            if interrupted and not self.error:
                self.text = self._narration.heard()
        self.text = self.text.strip()
        if remember and not self.turn.verbatim and (self.text or not self.error):
            self._stage.parts.history.add(self.turn.text, self.text)
        if self._committed.is_set():
            stages = {name: round((moment - self.turn.asked_at) * 1000) for name, moment in self._moments.items()}
            self._stage.publish(events.Replied(self.text, interrupted, {} if self.turn.verbatim else stages))

    async def _run(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._write())
            if self._narration:
                tasks.create_task(self._speak(self._narration))
        await self._committed.wait()
        self._stage.signal(signals.ReplyEnded(self.turn.id))

    async def _write(self) -> None:
        try:
            if self.turn.verbatim:
                self._add(self.turn.text)
            else:
                agent = await self._stage.parts.agent()
                async with aclosing(agent.draft(self.turn.text)) as chunks:
                    async for chunk in chunks:
                        self._add(chunk if self.text else chunk.lstrip())
                if not self.text:
                    raise VoicedError("The model's reply was empty. Ask again, or check llm.model.")
        except Exception as error:
            self.error = await self._report(error)
            if self._narration:
                self._narration.write(f"\n{APOLOGY}")
        if self._narration:
            self._narration.finish()

    async def _speak(self, narration: Narration) -> None:
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(narration.run(await self._stage.parts.voice()))
                await self._committed.wait()
                narration.track.sounded.add_done_callback(self._sounded)
                await self._stage.speaker.play(narration.track)
        except ExceptionGroup as group:
            self._narration = None  # The reply goes on in text.
            message = await self._report(group.exceptions[0])
            if self.turn.verbatim:
                self.error = message

    def _add(self, text: str) -> None:
        if text:
            self._moments.setdefault("first_token", time.monotonic())
            self.text += text
            if self._narration:
                self._narration.write(text)
            self._show(text)

    def _show(self, text: str) -> None:
        if text and self._committed.is_set():
            self._stage.publish(events.ReplyDelta(text))
            if not self.turn.aloud:
                self._stage.signal(signals.ReplySounded(self.turn.id))

    def _sounded(self, moment: asyncio.Future[float]) -> None:
        self._moments["first_sound"] = moment.result()
        self._stage.signal(signals.ReplySounded(self.turn.id))

    async def _report(self, error: Exception) -> str:
        await self._committed.wait()  # A draft fires no event.
        self._stage.publish(events.Failed(message := explain(error)))
        return message
