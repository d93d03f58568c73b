"""Feeds the floor its signals and carries out its commands. It decides nothing itself."""

import asyncio
import itertools
import math
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from contextlib import suppress
from functools import partial
from typing import Any, assert_never

from voiced import events
from voiced.agent.board import Board
from voiced.audio.card import Card
from voiced.audio.chimes import chime
from voiced.audio.microphone import Microphone
from voiced.audio.speaker import Speaker
from voiced.conversation import commands as do
from voiced.conversation import signals
from voiced.conversation.floor import Floor
from voiced.conversation.rules import Rules
from voiced.daemon.background import Background
from voiced.daemon.bell import Bell
from voiced.daemon.controls import DaemonControls
from voiced.daemon.driver import Driver
from voiced.daemon.ears import Ears
from voiced.daemon.parts import Parts
from voiced.daemon.reply import Reply, Stage
from voiced.errors import VoicedError, explain
from voiced.limits import checked_text
from voiced.runs.runner import Runner
from voiced.team.team import Team

MUTED = "voiced is muted. Run `voiced unmute` first."
FIRST_RETRY, LONGEST_RETRY = 1, 10
"""Seconds between looks at a speaker or a voice that has failed."""


class Assistant:
    def __init__(self, parts: Parts, card: Card) -> None:
        self.parts = parts
        self._publish = parts.actor.publish
        self.warm = asyncio.Event()
        """Every model has been loaded, or has failed to."""
        self.muted = False
        self.is_displayed: Callable[[], bool] = lambda: False
        """Whether a terminal or a chat window is showing the conversation."""
        self._switching, self._retrying = asyncio.Lock(), asyncio.Lock()
        self._listening = False
        self._loop = asyncio.get_running_loop()
        rules = Rules(parts.config, parts.transcriber.unstarted.local)
        self._floor = Floor(rules)
        self._driver = Driver(self._floor, self._run)
        self.signal = self._driver.signal
        self._ears = Ears(parts, rules, self.signal, self._publish)
        self._speaker = Speaker(card, self._ears.hearing, parts.config.voice.lead_in_seconds)
        self.microphone = Microphone(card, self._ears.hearing, self._microphone_changed, self._speaker.rest)
        self._stage = Stage(parts, self._speaker, self.signal, self._hand_over)
        self._replies: dict[int, Reply] = {}
        self._tickets = itertools.count(1)
        self._askers: dict[int, asyncio.Future[Reply]] = {}
        self._tasks: set[asyncio.Task[object]] = set()
        self.bell = Bell(self._speaker, self.signal, self._publish)
        self._controls = parts.actor.plugins.controls = DaemonControls(self)
        self.background = Background(self.signal, self._tickets, lambda line: self.spawn(self.announce(line)))
        self.board = Board(parts.actor, lambda busy: self.signal(signals.Working(busy)))
        self.runner, self.team = Runner(parts.actor, self.board), Team(parts.actor, self.board)

    @property
    def state(self) -> do.State:
        return self._floor.state

    @property
    def replying(self) -> bool:
        return bool(self._replies)

    async def load(self, parts: Iterable[Callable[[], Awaitable[object]]]) -> None:
        for part in parts:
            try:
                await part()
            except Exception as error:
                self._publish(events.Failed(self.parts.actor.plugins.masker(explain(error))))

    async def warm_up(self) -> None:
        if not self.warm.is_set():
            untried = [part for part in self.parts.needed if not part.health.fault]
            await self.load([*untried, self.parts.actor.models.rehearse])
            specialists = list(self.team.cast.agents.values())[1:]
            await self.load(self.parts.voice_named(one.profile.voice) for one in specialists if one.profile.voice)
            self.warm.set()

    async def listen(self) -> None:
        """Until cancelled."""
        self._listening = True
        try:
            await self._switch_microphone()
            await asyncio.Event().wait()
        finally:
            self._listening = False
            await self._switch_microphone()

    async def ask(self, text: str, watching_since: float = -math.inf) -> Reply:
        """Returns when the reply is over, or asks a question. The next text may then be the answer.

        `watching_since` is when the caller began to follow the events, on the monotonic clock.
        """
        saw = all(watching_since <= reply.question_shown_before for reply in self._replies.values() if reply.question)
        return _unless_failed(await self._request(partial(signals.Typed, saw_question=saw), text))

    async def say(self, text: str) -> Reply:
        if self.muted:
            raise VoicedError(MUTED)
        return _unless_failed(await self._request(signals.Announce, text))

    async def announce(self, text: str) -> None:
        """Returns once the user has heard it, seen it or dismissed it, however long that takes."""
        wait = FIRST_RETRY
        while (await self._request(signals.Announce, text)).error and not self.is_displayed():
            async with self._retrying:  # Many may be waiting, and one look serves them all.
                while True:
                    await asyncio.sleep(wait)
                    wait = min(2 * wait, LONGEST_RETRY)
                    if self.is_displayed() or await self._can_speak():
                        break

    def push(self) -> None:
        if self.muted:
            raise VoicedError(MUTED)
        if (fault := self.microphone.fault) and not self.microphone.name:
            if not self._replies:  # A hotkey has nowhere to print.
                self.signal(signals.Announce(f"I cannot hear. {fault}", 0, once=True))
            raise VoicedError(fault)
        self.signal(signals.Pushed())

    async def mute(self, on: bool) -> None:
        """Returns once the microphone is closed."""
        self.muted = on
        self.signal(signals.Muted(on))
        await self._switch_microphone()

    async def close(self) -> None:
        self._driver.close()
        for turn in list(self._replies):
            self._end(turn, interrupted=True)
        for asker in self._askers.values():
            if not asker.done():
                asker.set_exception(VoicedError("voiced stopped or reloaded before it got to this. Ask again."))
        for task in self._tasks:
            task.cancel()
        self._ears.close()
        await asyncio.gather(
            self._speaker.close(),
            self.parts.close(),
            self.runner.judge.close(),
            self.team.close(),
            self.parts.actor.close(),
        )

    async def _can_speak(self) -> bool:
        with suppress(Exception):  # It was reported when the announcement failed.
            await self.parts.voice()
            return await self._speaker.prepare()
        return False

    async def _switch_microphone(self) -> None:
        async with self._switching:
            if self._listening and not self.muted:
                self.microphone.open()
            else:
                await self.microphone.close()
        await asyncio.sleep(0)  # The floor has now had what was signalled.

    def _microphone_changed(self) -> None:
        self._publish(events.MicrophoneChanged(self.microphone.name, self.microphone.fault))
        if self.microphone.fault:
            self._publish(events.Failed(self.microphone.fault))

    async def _request(self, kind: Callable[[str, int], signals.Signal], text: str) -> Reply:
        signal = kind(checked_text(text), ticket := next(self._tickets))
        self._askers[ticket] = self._loop.create_future()
        self.signal(signal)
        try:
            return await self._askers[ticket]
        finally:
            del self._askers[ticket]

    def _run(self, command: do.Command) -> None:
        match command:
            case do.Record() | do.Forget() | do.CheckWake() | do.Transcribe() | do.Abandon():
                self._ears.obey(command)
            case do.Follow(woken):
                self._ears.obey(command)
                self.spawn(self._speaker.prepare())
                if woken:
                    self._publish(events.Woke())
            case do.Prepare(turn):
                inquiry = self.background.inquiries.get(turn.tickets[0]) if turn.tickets else None
                self._replies[turn.id] = Reply(turn, self._stage, inquiry)
            case do.Commit(turn):
                self._replies[turn].commit()
            case do.Pause(turn):
                self._replies[turn].pause()
            case do.Resume(turn):
                self._replies[turn].resume()
            case do.Answer(turn):
                self._replies[turn].answered(command)
            case do.ShowQuestion(turn, ticket):
                self._replies[turn].tickets += (ticket,)
                self._hand_over(self._replies[turn])
            case do.Finish(turn):
                self._end(turn, interrupted=False)
            case do.Interrupt(turn):
                self._end(turn, interrupted=True)
            case do.Postpone(turn):
                self._replies.pop(turn).end(interrupted=True)
            case do.Withdraw(turn):
                self._replies.pop(turn).end(interrupted=True, withdrawn=True)
            case do.Duck():
                self.bell.duck()
            case do.StopRinging():
                self.bell.stop()
            case do.TakeDown(text):
                self._controls.take_down(text)
            case do.StopDictating():
                self._controls.take_down(None)
            case do.Chime(kind):
                if self.parts.config.voice.chimes:
                    self.spawn(self._chime(kind))
            case do.Show(state):
                self._publish(events.StateChanged(state))
            case _:
                assert_never(command)

    def _end(self, turn: int, *, interrupted: bool) -> None:
        reply = self._replies.pop(turn)
        reply.end(interrupted=interrupted)
        self._hand_over(reply)

    def _hand_over(self, reply: Reply) -> None:
        for ticket in reply.tickets:
            if (asker := self._askers.get(ticket)) and not asker.done():
                asker.set_result(reply)
                reply.question_shown_before = math.inf  # Each `voiced ask` is a new process, and the next may answer.

    async def _chime(self, kind: str) -> None:
        try:
            await self._speaker.play(chime(kind))
        except VoicedError as error:
            self._publish(events.Failed(str(error)))

    def spawn(self, work: Coroutine[Any, Any, object]) -> None:
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._tasks.discard)


def _unless_failed(reply: Reply) -> Reply:
    if reply.error:
        raise VoicedError(reply.error)
    return reply
