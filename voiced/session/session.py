"""Feeds the floor its signals and carries out its commands. It decides nothing itself."""

import asyncio
import math
from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import partial
from typing import Any, assert_never

from voiced import events
from voiced.agent.core import AgentCore
from voiced.agent.turn import Turn
from voiced.agent.turn_io import TurnIO
from voiced.audio.card import SoundCard
from voiced.audio.chimes import chime
from voiced.audio.microphone import Microphone
from voiced.audio.portaudio import PortAudioCard
from voiced.audio.speaker import Speaker
from voiced.common.screen_lock import LockedMeanwhile
from voiced.errors import VoicedError
from voiced.language import current, say, speaking
from voiced.language.detection import Detector
from voiced.session.announcer import Announcer
from voiced.session.backends import SpeechBackends
from voiced.session.bell import Bell
from voiced.session.dictation import Dictation
from voiced.session.driver import FloorDriver
from voiced.session.listener import Listener
from voiced.session.minutes import MinuteTaker
from voiced.session.other_programs import OtherPrograms
from voiced.session.reply import Reply, ReplyServices
from voiced.session.tickets import Tickets
from voiced.tools.controls import NO_DAEMON
from voiced.turn_taking import commands as do
from voiced.turn_taking import signals
from voiced.turn_taking.floor import Floor
from voiced.turn_taking.rules import Rules

MUTED = "voiced is muted. Run `voiced unmute` first."


class Session:
    """The live conversation: it joins the floor to the microphone, the speaker and the agent."""

    def __init__(
        self,
        loop: asyncio.AbstractEventLoop,
        card: SoundCard,
        speech: SpeechBackends,
        agent: AgentCore,
        new_turn: Callable[[TurnIO], Turn],
        is_displayed: Callable[[], bool],
    ) -> None:
        """It may be made on any thread, and is then used on `loop` alone."""
        self.muted = self._listening = False
        self._speech, self._hooks, self._switching = speech, agent.hooks, asyncio.Lock()
        self._publish = publish = agent.publish
        self._lock = agent.lock
        rules = Rules(speech.config, speech.transcriber.unstarted.local)
        self._floor = Floor(rules)
        self._driver = FloorDriver(loop, self._floor, self._run, self._tell_others)
        self.signal = self._driver.signal
        self._listener = Listener(loop, speech, rules, self.signal, publish)
        self._speaker = Speaker(card, self._listener.capture, speech.config.voice.lead_in_seconds)
        self.microphone = Microphone(card, self._listener.capture, self._microphone_changed, self._make_way)
        self._others = OtherPrograms(self._listener.capture, speech.config.voice, publish)
        self._shares_a_server = isinstance(card, PortAudioCard)
        self._services = ReplyServices(speech, self._speaker, new_turn, publish, self.signal, self._hand_over)
        self._replies: dict[int, Reply] = {}
        self._tickets = Tickets[Reply](self.signal)
        self._tasks: set[asyncio.Task[object]] = set()
        self.bell = Bell(self._speaker, self._bell_signalled, publish)
        self.dictation = Dictation(
            self._listener.capture, speech, agent, self.signal, lambda: self.state is do.State.RINGING
        )
        self.minutes = MinuteTaker(
            self._listener.capture, self._speaker, self._others, speech, publish, self._recording_switched
        )
        self._detector = Detector(speech.config.listen.languages)
        self.announcer = Announcer(
            self.signal,
            self._tickets,
            self._can_speak,
            is_displayed,
            lambda: self._others.in_a_call,
            agent.lock,
            self._detector,
        )

    @property
    def state(self) -> do.State:
        return self._floor.state

    @property
    def replying(self) -> bool:
        return bool(self._replies)

    async def listen(self) -> None:
        """Keep the microphone open, unless muted, until cancelled."""
        self._listening = True
        try:
            await self._switch_microphone()
            await (self._others.run() if self._shares_a_server else asyncio.Event().wait())
        finally:
            self._listening = False
            await self._switch_microphone()

    async def ask(self, text: str, watching_since: float = -math.inf, language: str = "") -> Reply:
        """Returns when the reply is over, or asks a question. The next text may then be the answer.

        `watching_since` is when the caller began to follow the events, on the monotonic clock.
        `language` is the text's, if that is known.
        """
        language = language or (await self._detector.of_request(text)).code
        saw = all(watching_since <= reply.question_shown_before for reply in self._replies.values() if reply.question)
        typed = partial(signals.Typed, saw_question=saw, language=language)
        return _unless_failed(await self._tickets.send(typed, text))

    async def say(self, text: str, private: bool = False) -> Reply:
        """A `private` text is taken back if the screen locks before its end. That raises `LockedMeanwhile`."""
        if self.muted:
            raise VoicedError(MUTED)
        language = await self._detector.of(text, current())
        ticket = self._tickets.issue()
        saying = self._tickets.send(partial(signals.Announce, language=language.code), text, ticket)
        try:
            return _unless_failed(await (self._lock.while_unlocked(saying) if private else saying))
        except LockedMeanwhile:
            self.signal(signals.Retract(ticket))
            raise

    def push(self) -> None:
        """Act on the hotkey: start a turn, or end the one under way."""
        if self.muted:
            raise VoicedError(MUTED)
        if (fault := self.microphone.fault) and not self.microphone.name:
            if not self._replies:  # A hotkey has nowhere to print.
                self.signal(signals.Announce(say("cannot-hear", reason=fault), 0, once=True))
            raise VoicedError(fault)
        self.signal(signals.Pushed())

    async def dictate(self, by_hotkey: bool = False) -> None:
        """Start typing what the user says, unless that is under way. Raises if it could not be heard or typed."""
        await self._hooks.type_dictation("", 0)
        self.need_microphone()
        if not self.dictation.on:
            self.spawn(self.dictation.type(self.dictation.begin(by_hotkey)))

    def need_microphone(self) -> None:
        if not self.microphone.name:
            raise VoicedError(MUTED if self.muted else self.microphone.fault or NO_DAEMON)

    async def mute(self, on: bool) -> None:
        """Mute or unmute. Muting returns once the microphone is closed."""
        self.muted = on
        self.signal(signals.Muted(on))
        await self._switch_microphone()

    def set_working(self, busy: bool) -> None:
        """Tell the floor whether there are background jobs, which "cancel that" may then mean."""
        self.signal(signals.Working(busy))

    def fall_silent(self) -> None:
        """End all sound, as the daemon is stopping. Alarms are left for the next one to ring."""
        self.bell.abandon()
        self.signal(signals.Hushed())

    async def close(self) -> None:
        self.minutes.end()
        self._driver.close()
        for turn in list(self._replies):
            self._end(turn, interrupted=True)
        for task in self._tasks:
            task.cancel()
        for part in (self._tickets, self.announcer, self._listener):
            part.close()
        await self._speaker.close()

    async def _can_speak(self) -> bool:
        with suppress(Exception):  # It was reported when the announcement failed.
            await self._speech.voice()
            return await self._speaker.prepare()
        return False

    async def _switch_microphone(self) -> None:
        async with self._switching:
            if self._listening and not self.muted:
                self.microphone.open()
            else:
                await self.microphone.close()
        await asyncio.sleep(0)  # The floor has now had what was signalled.

    async def _make_way(self) -> None:
        await self._others.rest()
        await self._speaker.rest()

    def _bell_signalled(self, signal: signals.Signal) -> None:
        if isinstance(signal, signals.Ringing):
            self._others.ring(signal.on)
        self.signal(signal)

    def _recording_switched(self, on: bool) -> None:
        self.signal(signals.Recording(on))

    def _tell_others(self) -> None:
        engagement = self._floor.engagement
        self._others.follow(engagement, hearing=self.microphone.name is not None)
        is_heeding = self.state in (do.State.LISTENING, do.State.DICTATING)
        self.minutes.set_aside(is_heeding and engagement is do.Engagement.ASKED)

    def _microphone_changed(self) -> None:
        self._tell_others()
        self._publish(events.MicrophoneChanged(self.microphone.name, self.microphone.fault))
        if self.microphone.fault:
            self._publish(events.Failed(self.microphone.fault))

    def _run(self, command: do.Command) -> None:
        match command:
            case do.StartRecording() | do.DropRecording() | do.Skip() | do.CheckWake() | do.Transcribe() | do.Abandon():
                self._listener.obey(command)
            case do.Follow(woken=woken):
                self._listener.obey(command)
                self.spawn(self._speaker.prepare())
                if woken:
                    self._publish(events.Woke())
            case do.Prepare(turn):
                asked = self.announcer.questions.get(turn.tickets[0]) if turn.tickets else None
                with speaking(turn.language):  # Its tasks inherit that.
                    self._replies[turn.id] = Reply(turn, self._services, asked)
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
            case do.StopDictating(finish):
                self.dictation.ended(finish)
            case do.Chime(kind):
                if self._speech.config.voice.chimes:
                    self.spawn(self._chime(kind))
            case do.Show(state):
                self._listener.converse(state.is_in_conversation)
                self._publish(events.StateChanged(state))
            case _:
                assert_never(command)

    def _end(self, turn: int, *, interrupted: bool) -> None:
        reply = self._replies.pop(turn)
        reply.end(interrupted=interrupted)
        self._hand_over(reply)

    def _hand_over(self, reply: Reply) -> None:
        if self._tickets.settle(reply.tickets, reply):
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
