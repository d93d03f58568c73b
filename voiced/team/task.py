"""A task as the user knows it."""

import asyncio
from typing import TYPE_CHECKING, Any

from voiced import events
from voiced.agent.aside import Audience
from voiced.agent.timeline import Timeline
from voiced.config.schema import agent_key
from voiced.store.tasks import Row
from voiced.team.orders import Order

if TYPE_CHECKING:
    from voiced.team.tasks import Tasks

LONGEST_TOPIC = 10
"""Words."""


class Task:
    """It is its agent's audience, and passes that on to whoever is following it now."""

    paused = False

    def __init__(self, tasks: "Tasks", row: Row, audience: Audience) -> None:
        self.row, self.audience, self.order = row, audience, Order.model_validate(row.order)
        self.timeline = Timeline.resumed(row.started, [])
        self.asking = asyncio.Lock()
        self.ended: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self.work: asyncio.Task[None] | None = None
        self.told = ""
        """The status in its latest event."""
        self._tasks = tasks

    @property
    def name(self) -> str:
        """Its agent's, or "" for the default agent, which speaks as "I"."""
        actor = self._tasks.cast.agents.get(self.order.agent)
        return "" if actor is self._tasks.cast.front else actor.profile.name if actor else self.order.agent

    @property
    def topic(self) -> str:
        words = self.row.request.partition("\n")[0].rstrip(".?!").split()
        return " ".join(words[:LONGEST_TOPIC]) + "…" * (len(words) > LONGEST_TOPIC)

    @property
    def subject(self) -> str:
        return f'the task "{self.topic}"'

    @property
    def names(self) -> set[str]:
        agents = {agent_key(name).replace("_", " ") for name in (self.name, self.order.agent) if self.name}
        return {"task", f"task {self.row.id}", *agents, *(f"{agent}{s} task" for agent in agents for s in ("", "'s"))}

    @property
    def live(self) -> bool:
        return self.row.status in ("queued", "running")

    @property
    def untrusted(self) -> bool:
        return self.order.untrusted

    @property
    def trace(self) -> dict[str, Any]:
        row = self.row
        return self.timeline.trace_of_work(self.order.agent, "task", row.request, row.status, row.text)

    def standing(self) -> str:
        who, topic = self.name or "I", f'"{self.topic}"'
        match self.row.status:
            case "queued":
                return f"The task {topic} is waiting for its turn."
            case "running":
                return f"{who} {'is' if self.name else 'am'} still working on {topic}."
            case "done":
                return f"{who} {'has' if self.name else 'have'} finished {topic}. {self.row.text}"
            case "failed":
                return f"{who} could not finish {topic}. {self.row.text}"
        return f"The task {topic} was cancelled."

    def cancel(self) -> None:
        self._tasks.cancel(self)

    def resume(self) -> None:
        pass

    def tell(self, line: str) -> None:
        self.audience.tell(line)

    async def ask(self, question: str, confirming: events.ConfirmationAsked | None = None) -> str | None:
        async with self.asking:
            out_of_the_blue = f"This is about {self.subject}. " * self.row.announce
            return await self.audience.ask(out_of_the_blue + question, confirming)
