"""How a tool or a job speaks to the user, and asks for confirmation."""

from typing import Protocol

from voiced import events
from voiced.language import current


class Audience(Protocol):
    """Whoever hears what a tool or a job says, and answers what it asks."""

    def tell(self, line: str) -> None: ...

    async def ask(self, question: str, confirming: events.ConfirmationAsked | None = None) -> str | None:
        """The answer, or None if there is none. `confirming` marks a question that needs a yes: use `confirm`."""


class Nobody:
    """An audience that hears nothing and never answers."""

    def tell(self, line: str) -> None:
        pass

    async def ask(self, question: str, confirming: events.ConfirmationAsked | None = None) -> str | None:
        return None


async def confirm(audience: Audience, request: events.ConfirmationAsked) -> bool | None:
    """Every confirmation goes through here. Returns True for a clear yes, False for a clear no, and otherwise None."""
    answer = await audience.ask(request.question, request) or ""
    basics = current().basics
    return True if basics.is_yes(answer) else False if basics.is_no(answer) else None
