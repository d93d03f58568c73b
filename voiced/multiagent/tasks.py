"""Accepts tasks and makes jobs of them: new ones, and those that a restart cut off."""

import asyncio
import time
import uuid
from typing import TYPE_CHECKING

from voiced.agent.audience import Audience, Nobody
from voiced.common.timeouts import DAY
from voiced.errors import VoicedError
from voiced.jobs.manager import JobManager
from voiced.language import say
from voiced.multiagent.requests import TaskRequest
from voiced.multiagent.task import TaskJob, TaskServices
from voiced.store.tasks import Row

if TYPE_CHECKING:
    from voiced.multiagent.queue import Queue

MOST_TASKS = 1000


class Tasks:
    """Starts tasks, and restores those that the last daemon left."""

    def __init__(self, jobs: JobManager, services: TaskServices) -> None:
        self.rows, self._jobs, self._services = services.rows, jobs, services

    @property
    def live(self) -> dict[int, TaskJob]:
        return {job.row.id: job for job in self._jobs.live if isinstance(job, TaskJob)}

    @property
    def queue(self) -> "Queue":
        if not self._services.open_queue:
            raise VoicedError("Tasks run in the daemon. For workers, set queue.url to a Redis server.")
        return self._services.open_queue()

    async def start(self, request: TaskRequest, waiting: Audience | None = None, routed: bool = True) -> TaskJob:
        """Start a task. With nobody `waiting`, its result is announced."""
        if len(self.live) >= MOST_TASKS:
            raise VoicedError(say("too-many-tasks", limit=MOST_TASKS))
        if self._services.open_queue:
            await self.queue.check(request.agent if routed else None)
        self._jobs.check_open()
        row = Row(key=uuid.uuid4().hex, started=time.time(), request=request.prompt, order=request.model_dump())
        row.routed, row.announce = routed, not waiting
        accepting = asyncio.create_task(self._accept(row, request, waiting))
        try:
            return await asyncio.shield(accepting)
        except asyncio.CancelledError:
            accepting.add_done_callback(self._cancel_accepted)
            raise

    async def cancel_deleted(self) -> None:
        """Cancel the tasks whose rows were deleted with their conversation."""
        before, kept = self.live, {row.id for row in await asyncio.to_thread(self.rows.live)}
        for number in before.keys() - kept:
            self._jobs.cancel(before[number])

    async def restore(self, background: Audience) -> None:
        """Go on with the tasks that the last daemon left."""
        if self._services.open_queue:  # Redis may have been out of reach when they were cancelled.
            for row in await asyncio.to_thread(self.rows.cancelled_since, time.time() - DAY):
                self.queue.abort(row.order["agent"], row.key)
        left, live = await asyncio.to_thread(self.rows.live), self.live
        for row in (row for row in left if row.id not in live):
            job = self._begin(row, TaskRequest.model_validate(row.order), background)
            if job.in_turn:  # The turn that was waiting for it is gone.
                self._jobs.cancel(job)

    async def _accept(self, row: Row, request: TaskRequest, waiting: Audience | None) -> TaskJob:
        """Store the task and then start it, so that it is on disk before anyone is promised a result."""
        row.id = await asyncio.to_thread(self.rows.add, row)
        return self.live.get(row.id) or self._begin(row, request, waiting or self._jobs.background or Nobody())

    def _cancel_accepted(self, accepting: asyncio.Task[TaskJob]) -> None:
        if not accepting.cancelled() and not accepting.exception():
            self._jobs.cancel(accepting.result())

    def _begin(self, row: Row, request: TaskRequest, audience: Audience) -> TaskJob:
        self._jobs.add(job := TaskJob(row, request, audience, self._services))
        job.save()
        return job
