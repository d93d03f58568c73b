"""Starts, follows and ends jobs. With no daemon there is no background, and a job lasts as long as its caller waits."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial

from voiced.agent.audience import Audience
from voiced.agent.core import AgentCore
from voiced.errors import STOPPED, VoicedError, explain
from voiced.jobs.job import Job, Unanswered
from voiced.jobs.tools import RecentJobs

TICK = 0.05
STOPPING_SECONDS = 2


class JobManager:
    """Runs the jobs, moves them into the background, and announces how they end."""

    def __init__(
        self,
        agent: AgentCore,
        background: Audience | None,
        offer_tools: Callable[[Sequence[object]], object],
        on_busy: Callable[[bool], object],
    ) -> None:
        """
        Args:
            agent: The default one, whose conversation and traces the jobs belong to.
            background: The user, for jobs that nobody is waiting for. Only a daemon has one.
            offer_tools: Given the tools for asking about jobs, once there is a job to ask about.
            on_busy: Told whether there is anything for "cancel that" to mean.
        """
        self.background, self.live = background, list[Job]()
        self._agent, self._offer_tools, self._on_busy = agent, offer_tools, on_busy
        self._recent = RecentJobs(agent.history, self.cancel, self.resume)
        self._stopped = False

    def check_open(self) -> None:
        if self._stopped:
            raise VoicedError(STOPPED)

    def add(self, job: Job) -> None:
        """Start it, unless it is paused."""
        if not self._stopped:
            self.live.append(job)
            self._note_in_background(job) if job.status == "paused" else self._run(job)

    def resume(self, job: Job, audience: Audience | None = None) -> None:
        job.audience, job.status = audience or self.background or job.audience, "running"
        self._run(job)

    def cancel(self, job: Job) -> None:
        if job in self.live:
            self._end(job, "cancelled")

    def release(self, job: Job) -> None:
        """Its caller has stopped following it, so it goes into the background."""
        if job in self.live and self.background:
            job.audience, job.in_turn = self.background, False
            job.save()
            self._note_in_background(job)
        else:
            self.cancel(job)

    async def wait(self, job: Job, patience: float) -> None:
        """Wait for a job in a turn. After `patience` seconds, not counting questions, it goes into the background."""
        try:
            while job.task and (patience > 0 or not self.background or job.asking.locked()):
                await asyncio.wait([job.task], timeout=TICK)
                patience -= 0 if job.asking.locked() else TICK
        except asyncio.CancelledError:
            self.cancel(job)
            raise
        self.release(job)

    async def stop(self) -> None:
        """Cut off the jobs under way, and leave them for the next daemon."""
        self._stopped, running, self.live = True, [job for job in self.live if job.task], []
        if tasks := [task for job in running if (task := _cancel_task(job))]:
            await asyncio.wait(tasks, timeout=STOPPING_SECONDS)  # As each ends, it notes the calls that were cut off.
        for job in running:
            job.suspend()

    def _run(self, job: Job) -> None:
        job.task = asyncio.create_task(job.run())
        job.task.add_done_callback(partial(self._on_task_done, job))
        self._note_in_background(job)

    def _on_task_done(self, job: Job, task: asyncio.Task[str]) -> None:
        error = None if task.cancelled() else task.exception()
        if task is not job.task:
            return
        if isinstance(error, Unanswered) and self.background and not job.in_turn:
            job.task, job.status = None, "paused"
            job.suspend()
        elif error:
            self._end(job, "failed", self._agent.masker(explain(error)))
        elif task.cancelled():
            self._end(job, "cancelled")
        else:
            self._end(job, "done", task.result())

    def _end(self, job: Job, status: str, text: str = "") -> None:
        _cancel_task(job)
        self.live.remove(job)
        job.status, job.text = status, text
        announced = job.audience is self.background and status != "cancelled"
        announcement = self._agent.masker(job.summary()) if announced else ""
        if announcement and job.timeline.ephemeral:  # An announcement is stored until it is said.
            job.tell(announcement)
        job.finish("" if job.timeline.ephemeral else announcement)
        if job.started > self._agent.history.deleted_at:
            self._agent.traces.add(job.started, job.trace())
        self._note_in_background(job)

    def _note_in_background(self, job: Job) -> None:
        """Let the user ask about it, if it is in the background."""
        if self.background and not job.in_turn:
            if not self._recent.jobs:
                self._offer_tools(self._recent.tools())
            self._recent.note(job)
            self._on_busy(any(one.live for one in self._recent.jobs))


def _cancel_task(job: Job) -> asyncio.Task[str] | None:
    task, job.task = job.task, None
    if task:
        task.cancel()
    return task
