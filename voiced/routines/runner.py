"""Starts, follows and ends runs. With no daemon there is no background, and a run lasts as long as its caller waits."""

import asyncio
import time
import uuid
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from voiced.agent.actor import Actor
from voiced.agent.aside import Audience
from voiced.agent.calls import LONGEST_RESULT
from voiced.agent.errand import Caller
from voiced.agent.phrasing import sayable
from voiced.errors import VoicedError, explain, nearest
from voiced.plugins.plugin import Plugin
from voiced.routines import spoken
from voiced.routines.judge import Judge
from voiced.routines.routine import routine_key
from voiced.routines.run import Run, Unanswered
from voiced.routines.starter import Starter, first_state
from voiced.store.runs import Checkpoint, Checkpoints
from voiced.tools.tool import Skill

PATIENCE, TICK = 3, 0.05
"""Seconds that a turn waits for a routine, not counting the user's answers."""
DISK_PATIENCE = 2
MOST_RUNS = 8
REMEMBERED = 3600
"""Seconds for which "how is it going?" still gets a result."""


@dataclass(eq=False)
class Job:
    run: Run
    task: asyncio.Task[Any] | None = None
    in_turn: bool = False
    mentioned_at: float = 0
    """When the user last spoke of it."""

    @property
    def live(self) -> bool:
        return self.run.status in ("running", "paused")


class Runner:
    def __init__(self, actor: Actor, busy: Callable[[bool], object] = lambda _: None) -> None:
        """`busy` is told whether there is a routine for "cancel that" to mean."""
        self.actor, self.judge = actor, Judge(actor)
        self.jobs: list[Job] = []
        self.background: Audience | None = None
        self._busy, self._lent = busy, False
        self._database, self._checkpoints = actor.plugins.database, Checkpoints(actor.plugins.database)
        actor.plugins.runner = self

    @property
    def routines(self) -> dict[str, tuple[Skill, Starter, Plugin]]:
        tools = self.actor.plugins.tools.items()
        return {name: (s, s.tool, plugin) for name, (s, plugin) in tools if isinstance(s.tool, Starter)}

    def find(self, name: str) -> tuple[Skill, Starter, Plugin]:
        if found := (routines := self.routines).get(routine_key(name)):
            return found
        for plugin in self.actor.plugins.all.values():
            if plugin.error and routine_key(plugin.name.removeprefix("routines.")) == routine_key(name):
                raise VoicedError(plugin.error)
        hint = f"Did you mean {nearest(name, routines)}?" if routines else "`voiced routine new NAME` starts one."
        raise VoicedError(f"There is no routine {name}. {hint}")

    def latest(self, name: str = "") -> Job:
        """Of the runs that have not ended."""
        if not (live := [job for job in self.jobs if job.live and routine_key(name) in ("", job.run.routine.name)]):
            raise VoicedError(
                f"The {self.find(name)[1].routine.title} routine is not running." if name else "No routine is running."
            )
        return live[-1]

    async def start(self, name: str, given: Mapping[str, Any], audience: Audience, in_turn: bool = False) -> Job:
        skill, starter, plugin = self.find(name)
        routine = starter.routine
        state = await first_state(skill, routine, given, audience.ask)
        for job in [job for job in self.jobs if job.live and job.run.routine.name == routine.name]:
            if all(job.run.now.state.get(key) == state[key] for key in routine.input.model_fields):
                if job.task:
                    raise VoicedError(f"The {routine.title} routine is already running.")
                self.cancel(job)  # It was paused, and the user has chosen to begin again.
        if sum(job.task is not None for job in self.jobs) >= MOST_RUNS:
            raise VoicedError(f"{MOST_RUNS} routines are running, which is the limit. Wait, or cancel one.")
        outline = [step.label for step in routine.steps]
        now = Checkpoint(key=uuid.uuid4().hex, routine=routine.name, started=time.time(), outline=outline, state=state)
        job = Job(Run(self.actor, starter, plugin, now, audience, self.judge, self._save), None, in_turn, now.started)
        self.jobs.append(job)
        self.resume(job, audience)
        return job

    def resume(self, job: Job, audience: Audience) -> None:
        if job.task:
            raise VoicedError(f"The {job.run.routine.title} routine is already running.")
        job.run.following.audience, job.run.status, job.run.now.paused = audience, "running", False
        job.task = asyncio.create_task(job.run.perform())
        job.task.add_done_callback(partial(self._settle, job))
        self._changed()

    def cancel(self, job: Job) -> None:
        if job.live and job in self.jobs:
            self._end(job, "cancelled", "")

    def release(self, job: Job) -> None:
        """Its caller has stopped following it."""
        if job not in self.jobs:  # It has been left for the next daemon.
            return None
        if not self.background:
            return self.cancel(job)
        job.run.following.audience, job.in_turn = self.background, False
        return self._changed()

    async def attend(self, caller: Caller, name: str, arguments: Mapping[str, Any]) -> object:
        """A turn's part: the result if it comes soon, and else a promise of it."""
        job = await self.start(name, arguments, caller.exchange, in_turn=True)
        run, patience = job.run, 0.0 if job.run.routine.background else PATIENCE
        try:
            while job.task and (patience > 0 or not self.background or run.following.asking.locked()):
                await asyncio.wait([job.task], timeout=TICK)
                patience -= 0 if run.following.asking.locked() else TICK
        except asyncio.CancelledError:
            self.cancel(job)
            raise
        finally:
            caller.untrusted = run.now.untrusted
        if job.live:
            self.release(job)
            return spoken.under_way(run)
        if run.status != "done":
            raise VoicedError(spoken.ending(run))
        return run.text or None

    @asynccontextmanager
    async def on_duty(self, background: Audience) -> AsyncIterator[None]:
        """Runs are checkpointed in this block. Those left by the last daemon go on, and these are left for the next."""
        self.background = background
        try:
            await self._take_over()
            yield
        finally:
            self.background = None
            for job in filter(lambda job: job.task, self.jobs):
                self._drop_task(job)
                self._write(job.run)
                job.run.report("paused", job.run.text)
            self.jobs.clear()
            await asyncio.wait([asyncio.wrap_future(self._database.later(object))], timeout=DISK_PATIENCE)

    async def _take_over(self) -> None:
        assert self.background
        try:
            left = await asyncio.to_thread(self._checkpoints.all)
        except VoicedError as error:
            return self._database.note_fault(error)
        for now in left:
            _, starter, plugin = self.routines.get(now.routine) or (None, None, None)
            if starter and plugin and _can_go_on(starter, now):
                run = Run(self.actor, starter, plugin, now, self.background, self.judge, self._save)
                self.jobs.append(job := Job(run, mentioned_at=time.time()))
                if not now.paused:
                    self.resume(job, self.background)
            elif starter or not self.actor.plugins.errors:  # Or it may be back once its plugin is mended.
                self._announce(spoken.lost(now.routine))
                self._database.later(partial(self._checkpoints.remove, now.key))
        return self._changed()

    async def _save(self, run: Run) -> None:
        if self.background:
            await asyncio.wait([self._write(run)], timeout=DISK_PATIENCE)

    def _write(self, run: Run) -> asyncio.Future[None]:
        run.now.trace = [self.actor.traces.masked(step) for step in run.timeline.steps()]
        save = partial(self._checkpoints.save, run.now.key, run.now.model_dump_json())
        return asyncio.wrap_future(self._database.later(save))

    def _settle(self, job: Job, task: asyncio.Task[Any]) -> None:
        error = None if task.cancelled() else task.exception()
        if task is not job.task:
            return
        if isinstance(error, Unanswered):
            job.task, job.run.now.paused = None, True
            self._write(job.run)
            job.run.report("paused", job.run.text)
        elif error:
            self._end(job, "failed", explain(error))
        elif task.cancelled():
            self._end(job, "cancelled", "")
        else:
            self._end(job, "done", "" if task.result() is None else sayable(task.result())[:LONGEST_RESULT].strip())

    def _end(self, job: Job, status: str, text: str) -> None:
        run = job.run
        self._drop_task(job)
        run.report(status, text)
        in_background = run.following.audience is self.background
        if in_background and status != "cancelled":
            self._announce(spoken.ending(run))
        self._database.later(partial(self._checkpoints.remove, run.now.key))
        self.actor.traces.add(run.now.started, self._trace(run))
        asyncio.get_running_loop().call_later(REMEMBERED, self._forget, job) if in_background else self._forget(job)
        self._changed()

    def _trace(self, run: Run) -> dict[str, Any]:
        given = {name: run.now.state[name] for name in run.routine.input.model_fields}
        given = self.actor.traces.masked(given, words=True)
        return {
            "agent": self.actor.profile.id,
            "transcript": None,
            "input": f"{run.routine.name}({sayable(given) if given else ''})",
            "reply": run.text * (run.status == "done"),
            "route": "routine",
            "interrupted": run.status == "cancelled",
            "limit": None,
            "error": run.text if run.status == "failed" else None,
            "stages": {},
            "steps": run.timeline.steps(),
        }

    def _announce(self, text: str) -> None:
        self._database.later(partial(self.actor.plugins.announcements.add, "voiced", time.time(), text))

    def _drop_task(self, job: Job) -> None:
        task, job.task = job.task, None
        if task:
            task.cancel()

    def _forget(self, job: Job) -> None:
        with suppress(ValueError):
            self.jobs.remove(job)
        self._changed()

    def _changed(self) -> None:
        """The tools that speak of runs exist only while there are any, so that "how is it going?" stays small talk."""
        apart = [job for job in self.jobs if not job.in_turn]
        if self._lent != bool(apart):
            self._lent = bool(apart)
            self.actor.plugins.lend("voiced.runs", spoken.tools(self) if apart else [])
        self._busy(any(job.live for job in apart))


def _can_go_on(starter: Starter, now: Checkpoint) -> bool:
    with suppress(ValueError):
        now.state = starter.routine.state.model_validate(now.state).model_dump(mode="json")
        return now.outline == [step.label for step in starter.routine.steps]
    return False
