"""Delivers announcements and jobs' questions between turns."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from voiced import events
from voiced.common.limits import MAX_TEXT_CHARACTERS
from voiced.errors import VoicedError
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
    ) -> None:
        self.questions: dict[int, BackgroundQuestion] = {}
        """The jobs' questions that wait for an answer, by ticket."""
        self._signal, self._tickets, self._can_speak, self._is_displayed = signal, tickets, can_speak, is_displayed
        self._retrying = asyncio.Lock()
        self._telling: set[asyncio.Task[None]] = set()

    async def announce(self, text: str) -> None:
        """Returns once the user has heard it, seen it or dismissed it, however long that takes."""
        wait = FIRST_RETRY
        while (await self._tickets.send(signals.Announce, text)).error and not self._is_displayed():
            async with self._retrying:  # Many may be waiting, and one look serves them all.
                while True:
                    await asyncio.sleep(wait)
                    wait = min(2 * wait, LONGEST_RETRY)
                    if self._is_displayed() or await self._can_speak():
                        break

    def tell(self, line: str) -> None:
        async def announce() -> None:
            with suppress(VoicedError):  # The line is empty, or voiced is stopping.
                await self.announce(line[:MAX_TEXT_CHARACTERS])

        self._telling.add(task := asyncio.create_task(announce()))
        task.add_done_callback(self._telling.discard)

    async def ask(self, question: str, confirming: events.ConfirmationAsked | None = None) -> str | None:
        ticket, answer = self._tickets.issue(), asyncio.get_running_loop().create_future()
        self.questions[ticket] = asked = BackgroundQuestion(confirming, answer)
        self._signal(signals.Announce(question, ticket, once=True))
        try:
            return await asked.answer
        except asyncio.CancelledError:
            self._signal(signals.Retract(ticket))
            raise
        finally:
            del self.questions[ticket]

    def close(self) -> None:
        for task in self._telling:
            task.cancel()
