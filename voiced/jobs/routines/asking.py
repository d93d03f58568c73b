"""How a routine's steps reach the user: two tools, and a rule for optional steps."""

from dataclasses import dataclass

from voiced import events
from voiced.agent.audience import Audience
from voiced.tools.context import Context
from voiced.tools.tool import ToolSpec, tool


@dataclass(frozen=True)
class Unasked:
    """The audience of an optional step, whose questions go unasked. Confirmations are still asked."""

    audience: Audience

    def tell(self, line: str) -> None:
        self.audience.tell(line)

    async def ask(self, question: str, confirming: events.ConfirmationAsked | None = None) -> str | None:
        return await self.audience.ask(question, confirming) if confirming else None


async def ask_user(context: Context, question: str) -> str:
    """Ask the user a question, and get the answer."""
    return await context.ask(question) or "There was no answer."


def tell_user(context: Context, text: str) -> None:
    """Say something to the user now."""
    context.say(text)


SPEAKING = ToolSpec.of(ask_user), ToolSpec.of(tool(effect="reads")(tell_user))
"""Tools that any `do` may be given."""
