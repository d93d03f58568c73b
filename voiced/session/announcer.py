"""Delivers announcements and jobs' questions between turns."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from voiced import events
from voiced.common.limits import MAX_TEXT_CHARACTERS
from voiced.common.screen_lock import LockedMeanwhile, ScreenLock
from voiced.errors import STOPPED, VoicedError
from voiced.language import current
from voiced.language.detection import Detector
from voiced.session.reply import BackgroundQuestion, Reply
from voiced.session.tickets import Tickets
from voiced.turn_taking import signals

FIRST_RETRY, LONGEST_RETRY = 1, 10
"""Seconds between looks at a speaker or a voice that has failed."""


class Announcer:
    """Speaks in the gaps of the conversation. Background jobs use it as their audience."""

    def __init__(
        self,
        signal: Callable[[signals.Signal], None],
        tickets: Tickets[Reply],
        can_speak: Callable[[], Awaitable[bool]],
        is_displayed: Callable[[], bool],
        in_a_call: Callable[[], bool],
        lock: ScreenLock,
        detector: Detector,
    ) -> None:
        self.questions: dict[int, BackgroundQuestion] = {}
        """The jobs' questions that wait for an answer, by ticket."""
        self._signal, self._tickets, self._can_speak, self._is_displayed = signal, tickets, can_speak, is_displayed
        self.in_a_call, self._lock, self._detector = in_a_call, lock, detector
        self._retrying, self._wait = asyncio.Lock(), FIRST_RETRY
        self._telling: set[asyncio.Task[None]] = set()
        self._unsaid: set[int] = set()
        self._stopped = False

    async def announce(self, text: str, again: bool = False, private: bool = True) -> bool:
        """Try once. Returns whether the user heard it, saw it or dismissed it.

        One that is tried `again` first waits until it could be heard or seen, however long that takes.
        A `private` one waits for the screen to be unlocked.
        """
        if again:
            async with self._retrying:  # Many may be waiting, and one look serves them all.
                while True:
                    await asyncio.sleep(self._wait)
                    self._wait = min(2 * self._wait, LONGEST_RETRY)
                    if self._is_displayed() or await self._can_speak():
                        break
        while self.in_a_call() and not self._is_displayed():  # Nothing could show it, so it waits.
            await asyncio.sleep(FIRST_RETRY)
        if (await (self._say_privately if private else self._say)(text)).error and not self._is_displayed():
            return False
        self._wait = FIRST_RETRY
        return True

    def tell(self, line: str) -> None:
        async def announce() -> None:
            with suppress(VoicedError):  # The line is empty, or voiced is stopping.
                again = False
                while not await self.announce(line[:MAX_TEXT_CHARACTERS], again):
                    again = True

        self._telling.add(task := asyncio.create_task(announce()))
        task.add_done_callback(self._telling.discard)

    async def ask(self, question: str, confirming: events.ConfirmationAsked | None = None) -> str | None:
        while True:
            await self._lock.unlocked()  # Or a stranger could answer.
            with suppress(LockedMeanwhile):
                asking = self._ask(self._once(question, aloud=not self.in_a_call()), confirming)
                if not (answer := await self._lock.while_unlocked(asking)) or not await self._lock.is_locked():
                    return answer

    async def say_for_guest(self, text: str) -> bool:
        """Say another program's words, once. Returns whether they were said to the end."""
        announcement = self._once(text)
        try:
            reply = await self._tickets.send(lambda *_: announcement, text, announcement.ticket)
        except asyncio.CancelledError:
            self._signal(signals.Retract(announcement.ticket))
            raise
        if reply.error:
            raise VoicedError(reply.error)
        return not reply.interrupted

    async def ask_for_guest(self, question: str) -> str | None:
        """Ask another program's question. Words that are addressed to the assistant are not its answer."""
        if not (self._is_displayed() or await self._can_speak()):
            raise VoicedError("voiced cannot speak at the moment. `voiced doctor` says why.")
        return await self._ask(replace(self._once(question), for_guest=True), None)

    def stop(self) -> None:
        """Take back what has not been said to its end, and take no more. None of it counts as dismissed."""
        self._stopped = True
        for ticket in sorted(self._unsaid, reverse=True):  # The oldest is under way, and the next would follow it.
            self._signal(signals.Retract(ticket))

    def close(self) -> None:
        for task in self._telling:
            task.cancel()

    def _once(self, text: str, aloud: bool = True) -> signals.Announce:
        return signals.Announce(text, self._tickets.issue(), once=True, aloud=aloud, language=current().code)

    async def _ask(self, question: signals.Announce, confirming: events.ConfirmationAsked | None) -> str | None:
        asked = BackgroundQuestion(confirming, asyncio.get_running_loop().create_future())
        self.questions[question.ticket] = asked
        self._signal(question)
        try:
            return await asked.answer
        except asyncio.CancelledError:
            self._signal(signals.Retract(question.ticket))
            raise
        finally:
            del self.questions[question.ticket]

    async def _say_privately(self, text: str) -> Reply:
        while True:
            await self._lock.unlocked()
            with suppress(LockedMeanwhile):  # It may wait long for a gap.
                return await self._lock.while_unlocked(self._say(text))

    async def _say(self, text: str) -> Reply:
        language = await self._detector.of(text, current())  # It may have been worded long ago.
        if self._stopped:
            raise VoicedError(STOPPED)
        self._unsaid.add(ticket := self._tickets.issue())
        announcement = partial(signals.Announce, aloud=not self.in_a_call(), language=language.code)
        try:
            reply = await self._tickets.send(announcement, text, ticket)
        except asyncio.CancelledError:
            self._signal(signals.Retract(ticket))
            raise
        finally:
            self._unsaid.remove(ticket)
        if self._stopped and reply.interrupted:
            raise VoicedError(STOPPED)
        return reply
