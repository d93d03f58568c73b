"""Starts, follows and ends runs. With no daemon there is no background, and a run lasts as long as its caller waits."""

import asyncio
import time
import uuid
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
from difflib import get_close_matches
from functools import partial
from typing import Any

from voiced.agent.actor import Actor
from voiced.agent.aside import Audience, Nobody
from voiced.agent.board import Board
from voiced.agent.caller import Caller
from voiced.agent.calls import LONGEST_RESULT
from voiced.errors import VoicedError, explain
from voiced.plugins.plugin import Plugin
from voiced.routines.routine import routine_key
from voiced.routines.starter import Starter, first_state
from voiced.runs.job import Job
from voiced.runs.judge import Judge
from voiced.runs.run import DISK_PATIENCE, Run, Unanswered
from voiced.store.runs import Checkpoint, Checkpoints
from voiced.tools.results import sayable
from voiced.tools.tool import Skill

PATIENCE, TICK = 3, 0.05
"""Seconds that a turn waits for a routine, not counting the user's answers."""
MOST_RUNS = 8


class Runner:
    def __init__(self, actor: Actor, board: Board) -> None:
        self.actor, self.board, self.judge = actor, board, Judge(actor)
        self.jobs: list[Job] = []
        """Those that have not ended."""
        self._retired = False
        self._database, self._checkpoints = actor.plugins.database, Checkpoints(actor.plugins.database)
        actor.plugins.run_routine = self.attend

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
        close = get_close_matches(routine_key(name), routines, n=1)
        hint = (
            f"Did you mean {close[0]}?"
            if close
            else "`voiced routine list` shows them, and a new one needs `voiced reload`."
        )
        raise VoicedError(f"There is no routine {name}. {hint}")

    def latest(self, name: str) -> Job:
        if not (found := [job for job in self.jobs if job.run.routine.name == routine_key(name)]):
            raise VoicedError(f"The {self.find(name)[1].routine.title} routine is not running.")
        return found[-1]

    async def start(self, name: str, given: Mapping[str, Any], audience: Audience, caller: Caller | None = None) -> Job:
        skill, starter, plugin = self.find(name)
        routine = starter.routine
        # Out of the blue, a question that any words answer would swallow the user's next request.
        state = await first_state(
            skill, routine, given, (Nobody() if audience is self.board.background else audience).ask
        )
        if self._retired:
            raise VoicedError("voiced stopped or reloaded before it got to this. Ask again.")
        for job in [job for job in self.jobs if job.run.routine.name == routine.name]:
            if all(job.run.now.state.get(key) == state[key] for key in routine.input.model_fields):
                if job.task:
                    raise VoicedError(f"The {routine.title} routine is already running.")
                if audience is not self.board.background:  # A schedule's next start takes its place.
                    raise VoicedError(f"{job.standing()} Then it can begin again.")
                self.cancel(job)
        if sum(job.task is not None for job in self.jobs) >= MOST_RUNS:
            raise VoicedError(f"{MOST_RUNS} routines are running, which is the limit. Wait, or cancel one.")
        now = Checkpoint(
            key=uuid.uuid4().hex, routine=routine.name, started=time.time(), steps=routine.fingerprint, state=state
        )
        now.untrusted = bool(caller and caller.untrusted)
        job = Job(self, Run(self.actor, starter, plugin, now, audience, self.judge, self._save), bool(caller))
        self.jobs.append(job)
        self.resume(job, audience)
        return job

    def resume(self, job: Job, audience: Audience) -> None:
        if job.task:
            raise VoicedError(f"The {job.run.routine.title} routine is already running.")
        job.run.following.audience, job.run.status, job.run.now.paused = audience, "running", False
        job.task = asyncio.create_task(job.run.perform())
        job.task.add_done_callback(partial(self._settle, job))
        self._post(job)

    def cancel(self, job: Job) -> None:
        if job in self.jobs:
            self._end(job, "cancelled", "")

    def release(self, job: Job) -> None:
        """Its caller has stopped following it."""
        if not self.board.background:
            return self.cancel(job)
        job.run.following.audience, job.in_turn = self.board.background, False
        return self._post(job)

    async def attend(self, caller: Caller, name: str, arguments: Mapping[str, Any]) -> object:
        """A turn's part: the result if it comes soon, and else a promise of it."""
        job = await self.start(name, arguments, caller.exchange, caller)
        run, patience = job.run, 0.0 if job.run.routine.background else PATIENCE
        try:
            while job.task and (patience > 0 or not self.board.background or run.following.asking.locked()):
                await asyncio.wait([job.task], timeout=TICK)
                patience -= 0 if run.following.asking.locked() else TICK
        except asyncio.CancelledError:
            self.cancel(job)
            raise
        finally:
            caller.untrusted = run.now.untrusted
        if job.live:
            self.release(job)
            return f"The {run.routine.title} routine is under way. I will tell you when it is done."
        if run.status != "done":
            raise VoicedError(job.standing())
        return run.text or None

    @asynccontextmanager
    async def on_duty(self) -> AsyncIterator[None]:
        """Runs left by the last daemon go on, and at the end these are left for the next."""
        try:
            await self._take_over()
            yield
        finally:
            self._retired, left, self.jobs = True, [job for job in self.jobs if job.task], []
            if tasks := [task for job in left if (task := self._drop_task(job))]:
                await asyncio.wait(tasks, timeout=DISK_PATIENCE)  # As each ends, it notes the calls that were cut off.
            for job in left:
                job.run.report("paused", job.run.text)
            if left:
                await asyncio.wait([self._write(job.run) for job in left], timeout=DISK_PATIENCE)

    async def _take_over(self) -> None:
        try:
            left = await asyncio.to_thread(self._checkpoints.all)
        except VoicedError as error:
            return self._database.note_fault(error)
        for now in (now for now in left if now.key not in [job.run.now.key for job in self.jobs]):
            _, starter, plugin = self.routines.get(now.routine) or (None, None, None)
            if starter and plugin and (background := self.board.background) and _can_go_on(starter, now):
                self.jobs.append(
                    job := Job(self, Run(self.actor, starter, plugin, now, background, self.judge, self._save))
                )
                self._post(job) if now.paused else job.resume()
            elif starter or not self.actor.plugins.errors:  # Or it may be back once its plugin is mended.
                title = now.routine.replace("_", " ")
                self._announce(f"The {title} routine was cut off. It has changed or gone since, so it cannot go on.")
                self._database.later(partial(self._checkpoints.remove, now.key))
        return None

    def _save(self, run: Run) -> asyncio.Future[None] | None:
        return self._write(run) if self.board.background and run.status == "running" else None

    def _write(self, run: Run) -> asyncio.Future[None]:
        run.now.trace = [self.actor.traces.masked(step) for step in run.timeline.steps()]
        save = partial(self._checkpoints.save, run.now.key, run.now.model_dump_json())
        return asyncio.wrap_future(self._database.later(save))

    def _settle(self, job: Job, task: asyncio.Task[Any]) -> None:
        error = None if task.cancelled() else task.exception()
        if task is not job.task:
            return
        if isinstance(error, Unanswered) and self.board.background and not job.in_turn:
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
        self.jobs.remove(job)
        run.report(status, text)
        if run.following.audience is self.board.background and status != "cancelled":
            self._announce(job.standing())
        self._database.later(partial(self._checkpoints.remove, run.now.key))
        if run.now.started > self.actor.history.deleted_at:
            self.actor.traces.add(run.now.started, run.trace)
        self._post(job)

    def _post(self, job: Job) -> None:
        if self.board.background and not job.in_turn:
            self.board.post(job)

    def _announce(self, text: str) -> None:
        self._database.later(partial(self.actor.plugins.announcements.add, "voiced", time.time(), text))

    def _drop_task(self, job: Job) -> asyncio.Task[Any] | None:
        task, job.task = job.task, None
        if task:
            task.cancel()
        return task


def _can_go_on(starter: Starter, now: Checkpoint) -> bool:
    with suppress(Exception):  # The state's validators are the plugin's.
        now.state = starter.routine.state.model_validate(now.state).model_dump(mode="json")
        return now.steps == starter.routine.fingerprint
    return False
