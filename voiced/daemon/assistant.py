"""Feeds the floor its signals and carries out its commands. It decides nothing itself."""

import asyncio
import itertools
import math
from collections.abc import Callable, Coroutine
from typing import Any, assert_never

from voiced import events
from voiced.audio.card import Card
from voiced.audio.chimes import chime
from voiced.audio.speaker import Speaker
from voiced.conversation import commands as do
from voiced.conversation import signals
from voiced.conversation.floor import Floor
from voiced.conversation.rules import Rules
from voiced.daemon.ears import Ears
from voiced.daemon.parts import Parts
from voiced.daemon.reply import Reply, Stage
from voiced.errors import VoicedError, explain
from voiced.limits import checked_text


class Assistant:
    def __init__(self, parts: Parts, card: Card) -> None:
        self.parts = parts
        self.subscribers: list[Callable[[events.Event], None]] = []
        self.listening = asyncio.Event()
        """Set once the models are warm and the microphone is open."""
        self._card = card
        self._loop = asyncio.get_running_loop()
        self._rules = Rules(parts.config, parts.transcriber.unstarted.local)
        self._floor = Floor(self._rules)
        self._ears = Ears(parts, self.signal, self._publish)
        self._speaker = Speaker(card, self._ears.hearing)
        self._stage = Stage(parts, self._speaker, self.signal, self._publish)
        self._replies: dict[int, Reply] = {}
        self._tickets = itertools.count(1)
        self._askers: dict[int, asyncio.Future[Reply]] = {}
        self._tick: asyncio.TimerHandle | None = None
        self._tasks: set[asyncio.Task[None]] = set()

    @property
    def state(self) -> do.State:
        return self._floor.state

    async def warm_up(self) -> None:
        for part in self.parts.needed:
            try:
                await part()
            except Exception as error:
                self._publish(events.Failed(explain(error)))

    async def listen(self) -> None:
        await self._ears.listen(self._card, self.listening.set)

    async def ask(self, text: str) -> Reply:
        return await self._request(signals.Typed, text)

    async def say(self, text: str) -> Reply:
        return await self._request(signals.Announce, text)

    def signal(self, signal: signals.Signal) -> None:
        """Queued, so that a command which raises a signal never re-enters the floor."""
        self._loop.call_soon(self._handle, signal)

    async def close(self) -> None:
        for turn in list(self._replies):
            self._end(turn, interrupted=True)
        for task in self._tasks:
            task.cancel()
        self._ears.close()
        await self._speaker.close()
        await self.parts.close()

    async def _request(self, kind: Callable[[str, int], signals.Signal], text: str) -> Reply:
        signal = kind(checked_text(text), ticket := next(self._tickets))
        self._askers[ticket] = self._loop.create_future()
        self.signal(signal)
        try:
            reply = await self._askers[ticket]
        finally:
            del self._askers[ticket]
        if reply.error:
            raise VoicedError(reply.error)
        return reply

    def _handle(self, signal: signals.Signal) -> None:
        for command in self._floor.handle(signal, self._loop.time()):
            self._run(command)
        if self._tick:
            self._tick.cancel()
        if self._floor.deadline < math.inf:
            self._tick = self._loop.call_at(self._floor.deadline, self._handle, signals.Tick())

    def _run(self, command: do.Command) -> None:
        match command:
            case do.Record():
                self._ears.record()
            case do.Forget():
                self._ears.forget()
            case do.CheckWake(check):
                self._ears.check_wake(check, self._rules.opening)
            case do.Follow(woken):
                self._ears.follow()
                self._spawn(self._speaker.prepare())
                if woken:
                    self._publish(events.Woke())
            case do.Transcribe(take):
                self._ears.transcribe(take)
            case do.Abandon():
                self._ears.abandon()
            case do.Prepare(turn):
                self._replies[turn.id] = Reply(turn, self._stage)
            case do.Commit(turn):
                self._replies[turn].commit()
            case do.Pause(turn):
                self._replies[turn].pause()
            case do.Resume(turn):
                self._replies[turn].resume()
            case do.Finish(turn):
                self._end(turn, interrupted=False)
            case do.Interrupt(turn):
                self._end(turn, interrupted=True)
            case do.Withdraw(turn):
                self._replies.pop(turn).end(interrupted=True, remember=False)
            case do.Chime(kind):
                if self.parts.config.voice.chimes:
                    self._spawn(self._chime(kind))
            case do.Show(state):
                self._publish(events.StateChanged(state))
            case _:
                assert_never(command)

    def _end(self, turn: int, *, interrupted: bool) -> None:
        reply = self._replies.pop(turn)
        reply.end(interrupted=interrupted, remember=True)
        for ticket in reply.turn.tickets:
            if (asker := self._askers.get(ticket)) and not asker.done():
                asker.set_result(reply)

    async def _chime(self, kind: str) -> None:
        try:
            await self._speaker.play(chime(kind))
        except VoicedError as error:
            self._publish(events.Failed(str(error)))

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._tasks.discard)

    def _publish(self, event: events.Event) -> None:
        for subscriber in self.subscribers:
            subscriber(event)
