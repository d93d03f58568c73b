"""What every kind of job has in common. The kinds are routines and agents' tasks."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Collection
from typing import Any

from voiced import events
from voiced.agent.audience import Audience
from voiced.agent.timeline import Timeline
from voiced.errors import VoicedError


class Unanswered(VoicedError):
    """A job needs a yes, and the user said neither that nor no. In the background, the job is then paused."""


class Job(ABC):
    """Work that can outlast its turn. It passes its tools' words and questions to whoever is following it now."""

    def __init__(self, status: str, timeline: Timeline, audience: Audience, in_turn: bool) -> None:
        self.status, self.text = status, ""
        """The status and text that its events carry. The text is what it is doing, its result, or why it failed."""
        self.timeline, self.audience = timeline, audience
        self.in_turn = in_turn
        """A turn of the conversation is waiting for it."""
        self.task: asyncio.Task[str] | None = None
        self.asking = asyncio.Lock()
        self.unanswered = False
        """Its latest question got no answer."""

    @property
    def live(self) -> bool:
        return self.status in ("queued", "running", "paused")

    def tell(self, line: str) -> None:
        self.audience.tell(line)

    async def ask(self, question: str, confirming: events.ConfirmationAsked | None = None) -> str | None:
        async with self.asking:
            with self.timeline.step("question", confirming.name if confirming else "ask", text=question) as step:
                step["result"] = answer = await self.audience.ask(question, confirming)
            self.unanswered = answer is None
            return answer

    @property
    @abstractmethod
    def started(self) -> float: ...

    @property
    @abstractmethod
    def subject(self) -> str:
        """What the assistant calls it, such as "the podcast routine"."""

    @property
    @abstractmethod
    def names(self) -> Collection[str]:
        """What the user may call it."""

    @property
    @abstractmethod
    def untrusted(self) -> bool:
        """Whether it has read text from outside."""

    @abstractmethod
    def summary(self) -> str:
        """A sentence on how it is going, or how it ended."""

    @abstractmethod
    def trace(self) -> dict[str, Any]: ...

    @abstractmethod
    async def run(self) -> str:
        """Do the work, from wherever it had got to, and return the result."""

    @abstractmethod
    def save(self) -> None:
        """Store it as it stands, so that a restart can go on with it."""

    @abstractmethod
    def suspend(self) -> None:
        """Prepare to go on later. Called when a question went unanswered, or when the daemon is stopping."""

    @abstractmethod
    def finish(self, announcement: str) -> None:
        """Store that it has ended, with the announcement if there is one, and publish its last event."""
