"""The user, as work in the background reaches them: in the conversation's gaps."""

import asyncio
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from voiced import events
from voiced.conversation import signals
from voiced.limits import MAX_TEXT_CHARACTERS


@dataclass(frozen=True)
class Inquiry:
    """What makes an announcement a question."""

    confirming: events.ConfirmationAsked | None
    answer: asyncio.Future[str | None]


class Background:
    def __init__(
        self, signal: Callable[[signals.Signal], None], tickets: Iterator[int], announce: Callable[[str], object]
    ) -> None:
        self.inquiries: dict[int, Inquiry] = {}
        self._signal, self._tickets, self._announce = signal, tickets, announce

    def tell(self, line: str) -> None:
        if line.strip():
            self._announce(line[:MAX_TEXT_CHARACTERS])

    async def ask(self, question: str, confirming: events.ConfirmationAsked | None = None) -> str | None:
        ticket, answer = next(self._tickets), asyncio.get_running_loop().create_future()
        self.inquiries[ticket] = inquiry = Inquiry(confirming, answer)
        self._signal(signals.Announce(question, ticket, once=True))
        try:
            return await inquiry.answer
        except asyncio.CancelledError:
            self._signal(signals.Retract(ticket))
            raise
        finally:
            del self.inquiries[ticket]
