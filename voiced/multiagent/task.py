"""Work that was handed to an agent, as a job. It runs here or on a worker, and follows a plan if it has one."""

import asyncio
import time
import uuid
from collections.abc import Callable
from contextlib import AsyncExitStack
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any

from voiced import events
from voiced.agent.audience import Audience
from voiced.agent.timeline import Timeline
from voiced.agent.tool_calls import LONGEST_RESULT
from voiced.config.schema import agent_key
from voiced.errors import VoicedError
from voiced.jobs.job import Job
from voiced.language import current, say
from voiced.llm.prompt import after_others
from voiced.multiagent.registry import AgentRegistry
from voiced.multiagent.requests import TaskRequest, TaskResult, carry_out
from voiced.multiagent.router import Router
from voiced.plans import Message
from voiced.store.conversations import Record
from voiced.store.database import Database
from voiced.store.tasks import Row, TaskRows

if TYPE_CHECKING:
    from voiced.multiagent.queue import Queue

LONGEST_TOPIC = 10
"""The most words of a request that are quoted to name its task."""


@dataclass(frozen=True)
class TaskServices:
    """What all tasks share."""

    registry: AgentRegistry
    router: Router
    database: Database
    rows: TaskRows
    open_queue: "Callable[[], Queue] | None"
    """Gives the Redis queue. If it is set, tasks run on workers."""
    slots: asyncio.Semaphore
    """Limits how many run here at once."""
    max_tries: int


class TaskJob(Job):
    """Runs one task, with retries, and keeps its row in the database up to date."""

    def __init__(self, row: Row, request: TaskRequest, audience: Audience, services: TaskServices) -> None:
        super().__init__(row.status, Timeline.resumed(row.started, []), audience, in_turn=not row.announce)
        self.row, self.request = row, request
        self._services, self._default = services, services.registry.default
        self._queue = services.open_queue() if services.open_queue else None
        self._published = ""
        """The status in its latest event."""

    @property
    def started(self) -> float:
        return self.row.started

    @property
    def name(self) -> str:
        """Its agent's name, or "" for the default agent, which speaks as "I"."""
        agent = self._services.registry.agents.get(self.request.agent)
        return "" if agent is self._default else agent.profile.name if agent else self.request.agent

    @property
    def topic(self) -> str:
        words = self.row.request.partition("\n")[0].rstrip(".?!").split()
        return " ".join(words[:LONGEST_TOPIC]) + "…" * (len(words) > LONGEST_TOPIC)

    @property
    def subject(self) -> str:
        return say("the-task", topic=self.topic)

    @property
    def names(self) -> set[str]:
        agents = {agent_key(name).replace("_", " ") for name in (self.name, self.request.agent) if self.name}
        forms = current().data["job_names"]
        by_agent = {form.format(agent=agent) for agent in agents for form in forms["agents_task"]}
        return by_agent | {form.format(number=self.row.id) for form in forms["task"]}

    @property
    def untrusted(self) -> bool:
        return self.request.untrusted

    def summary(self) -> str:
        summary = say(f"task-{self.status}", agent=self.name, topic=self.topic)
        return f"{summary} {self.text}" if self.status in ("done", "failed") else summary

    def promise(self) -> str:
        return say("task-promised", agent=self.name)

    def trace(self) -> dict[str, Any]:
        return self.timeline.trace_of_work(self.request.agent, "task", self.row.request, self.status, self.text)

    async def ask(self, question: str, confirming: events.ConfirmationAsked | None = None) -> str | None:
        question = question if self.in_turn else f"{say('task-asks', topic=self.topic)} {question}"
        return await super().ask(question, confirming)

    async def run(self) -> str:
        row = self.row
        if not row.routed:
            await self._route()
        while not (result := await self._attempt()).failed and row.rest:
            row.answers.append((self.name or self._default.profile.name, result.text))
            self._move_on()
        text = "\n".join([*(text for _, text in row.answers), result.text])[-LONGEST_RESULT:]
        if result.failed:
            raise VoicedError(text)
        return text

    def save(self, announcement: str = "") -> None:
        row, mask = self.row, self._default.masker
        facts = {"status": self.status, "text": self.text, "announce": not self.in_turn}
        vars(row).update(facts, order=self.request.model_dump())
        stored = row.model_copy(deep=True)
        if not self.live:  # What is kept for the record holds no secrets, and no more of the conversation.
            stored.order, stored.answers, stored.rest = {"agent": self.request.agent}, [], []
            stored.request, stored.text = mask(row.request), mask(self.timeline.storable(row.text))
        if not (self.live and self.timeline.ephemeral):  # The next agent's prompt holds the last one's answer.
            self._services.database.later(partial(self._services.rows.save, stored, announcement))
        if self._published != self.status:
            self._published = self.status
            self._default.publish(events.TaskChanged(row.id, self.request.agent, self.status, stored.text))

    def suspend(self) -> None:
        if self.status == "running" and not self._queue:
            self.row.tries -= 1  # An orderly stop is not the task's fault.
            self._set_status("queued")

    def finish(self, announcement: str) -> None:
        row, history = self.row, self._default.history
        row.ended = time.time()
        if self._queue and self.status == "cancelled":
            self._queue.abort(self.request.agent, row.key)
        self.save(announcement)
        self._forget_in_queue(self.request.agent, row.key)
        if announcement and self.status == "done" and row.started > history.deleted_at:  # So the user can ask about it.
            history.begin_turn()
            request = say("task-result-request", topic=self.topic)
            history.add(Record(row.key, time.time(), request, [], self.text, False, self.untrusted))

    def _set_status(self, status: str) -> None:
        if self.live:
            self.status = status
            self.save()

    def _forget_in_queue(self, agent: str, key: str) -> None:
        """Delete a result from Redis, after the pending writes have stored it."""
        if self._queue:
            self._services.database.later(partial(self._queue.forget, agent, key))

    async def _route(self) -> None:
        plan = await self._services.router.plan(Message(user_message=self.request.prompt), self.timeline)
        self.row.routed, self.row.rest = True, [(one.agent_id, one.prompt) for one in plan]
        if plan:
            self._move_on()
        if self._queue:
            for agent in {self.request.agent, *(one.agent_id for one in plan)}:
                await self._queue.check(agent)

    def _move_on(self) -> None:
        """Go on to the next agent in the plan."""
        row = self.row
        earlier, (agent, prompt) = (self.request.agent, row.key), row.rest.pop(0)
        self.request = self.request.model_copy(update={"agent": agent, "prompt": after_others(prompt, row.answers)})
        row.key, row.tries = uuid.uuid4().hex, 0
        self._set_status("queued")
        self._forget_in_queue(*earlier)

    async def _attempt(self) -> TaskResult:
        row, request = self.row, self.request
        if self._queue:
            await self._services.database.flush()  # A key that was never stored could not be asked after.
            result = await self._queue.outcome(row.key, request, row.started, partial(self._set_status, "running"))
            row.tries, row.worker = result.tries, result.worker
        else:
            result = await self._attempt_here()
        request.untrusted |= result.untrusted
        self.timeline.ephemeral |= result.ephemeral
        self.timeline.join("agent", f"{request.agent} {result.worker}".strip(), result.milliseconds, result.steps)
        return result

    async def _attempt_here(self) -> TaskResult:
        row, most = self.row, self._services.max_tries
        result = TaskResult(text=say("task-kept-failing", tries=row.tries), failed=True, worth_retrying=True)
        while result.worth_retrying and row.tries < most:
            async with AsyncExitStack() as stack:
                if not self.in_turn:  # One that is waited for must not queue behind its own asker.
                    await stack.enter_async_context(self._services.slots)
                row.tries += 1
                self._set_status("running")
                await self._services.database.flush()
                result = await carry_out(self._services.registry.find(self.request.agent), self.request, self)
            if self.in_turn:  # The turn has had its retries, and someone is waiting.
                break
            await asyncio.sleep(row.tries**2 if result.worth_retrying and row.tries < most else 0)
        return result
