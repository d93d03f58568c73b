"""Who hears what a routine says, and answers what it asks."""

import asyncio
from dataclasses import dataclass

from voiced import events
from voiced.agent.aside import Audience
from voiced.agent.timeline import Timeline
from voiced.tools.context import Context
from voiced.tools.tool import Skill


class Following:
    """A run's audience, which changes when the run goes into the background."""

    def __init__(self, audience: Audience, timeline: Timeline) -> None:
        self.audience, self.asking = audience, asyncio.Lock()
        self.unanswered = False
        """Of the latest question."""
        self._timeline = timeline

    def tell(self, line: str) -> None:
        self.audience.tell(line)

    async def ask(self, question: str, confirming: events.ConfirmationAsked | None = None) -> str | None:
        async with self.asking:
            with self._timeline.step("question", confirming.name if confirming else "ask", text=question) as step:
                step["result"] = answer = await self.audience.ask(question, confirming)
            self.unanswered = answer is None
            return answer


@dataclass(frozen=True)
class Unasked:
    """For a step that is not worth a question. Confirmations are still asked."""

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


SPEAKING = Skill.of(ask_user), Skill.of(tell_user)
"""Tools that any `do` may be given."""
