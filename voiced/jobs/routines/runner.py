"""Finds routines by name, and makes jobs of them: new runs, and those that a restart cut off."""

import asyncio
import logging
import time
import uuid
from collections.abc import Mapping
from contextlib import suppress
from difflib import get_close_matches
from functools import partial
from typing import Any

from voiced.agent.audience import Audience, Nobody
from voiced.agent.caller import ToolCaller
from voiced.agent.core import AgentCore
from voiced.config import schema
from voiced.errors import VoicedError, nearest
from voiced.jobs.manager import JobManager
from voiced.jobs.routines.job import RoutineJob
from voiced.jobs.routines.judge import Judge
from voiced.language import say
from voiced.plugins.manager import Plugins
from voiced.plugins.plugin import Plugin
from voiced.routines.routine import routine_key
from voiced.routines.tool import RoutineTool, first_state
from voiced.store.runs import Checkpoint, Checkpoints
from voiced.tools.tool import ToolSpec

log = logging.getLogger(__name__)

PATIENCE = 3
"""Seconds that a turn waits for a routine, not counting the user's answers."""
MOST_RUNS = 8


class RoutineRunner:
    """Starts, resumes and restores the runs of routines."""

    def __init__(
        self,
        settings: schema.Routines,
        plugins: Plugins,
        agent: AgentCore,
        jobs: JobManager,
        judge: Judge,
        checkpoints: Checkpoints,
    ) -> None:
        self.judge = judge
        self._settings, self._plugins, self._jobs, self._checkpoints = settings, plugins, jobs, checkpoints
        self._new_job = partial(
            RoutineJob, agent=agent, judge=judge, checkpoints=checkpoints, step_seconds=settings.step_seconds
        )

    @property
    def runs(self) -> list[RoutineJob]:
        """The runs that have not ended."""
        return [job for job in self._jobs.live if isinstance(job, RoutineJob)]

    @property
    def schedules(self) -> dict[str, str]:
        """The cron expression of each routine that has one. The config's comes before the routine's own."""
        chosen = {routine_key(name): cron for name, cron in self._settings.schedules.items()}
        found = {name: chosen.get(name, tool.routine.schedule) for name, (_, tool, _) in self.routines.items()}
        return {name: cron for name, cron in found.items() if cron}

    @property
    def routines(self) -> dict[str, tuple[ToolSpec, RoutineTool, Plugin]]:
        tools = self._plugins.tools.items()
        return {name: (s, s.tool, plugin) for name, (s, plugin) in tools if isinstance(s.tool, RoutineTool)}

    def find(self, name: str) -> tuple[ToolSpec, RoutineTool, Plugin]:
        if found := (routines := self.routines).get(routine_key(name)):
            return found
        for plugin in self._plugins.all.values():
            if plugin.error and routine_key(plugin.name.removeprefix("routines.")) == routine_key(name):
                raise VoicedError(plugin.error)
        close = get_close_matches(routine_key(name), routines, n=1)
        hint = (
            f"Did you mean {close[0]}?"
            if close
            else "`voiced routine list` shows them, and a new one needs `voiced reload`."
        )
        raise VoicedError(f"There is no routine {name}. {hint}")

    def warn_of_strays(self) -> None:
        """Log the schedules in the config that name no routine."""
        for name in {*map(routine_key, self._settings.schedules)}.difference(known := self.routines):
            hint = f' Did you mean "{nearest(name, known)}"?' if known else ""
            log.warning('routines.schedules names "%s", which is not a routine.%s', name, hint)

    def latest(self, name: str) -> RoutineJob:
        if not (found := [job for job in self.runs if job.routine.name == routine_key(name)]):
            raise VoicedError(say("routine-not-running", title=self.find(name)[1].routine.title))
        return found[-1]

    async def start(
        self, name: str, given: Mapping[str, Any], audience: Audience, caller: ToolCaller | None = None
    ) -> RoutineJob:
        spec, routine_tool, plugin = self.find(name)
        routine, unprompted = routine_tool.routine, audience is self._jobs.background
        # Asked out of the blue, a question that any words answer would swallow the user's next request.
        state = await first_state(spec, routine, given, (Nobody() if unprompted else audience).ask)
        self._jobs.check_open()
        for job in [job for job in self.runs if job.routine.name == routine.name]:
            if all(job.checkpoint.state.get(key) == state[key] for key in routine.input.model_fields):
                _refuse_if_running(job)
                if not unprompted:  # A schedule's next start takes the place of a paused run.
                    raise VoicedError(f"{job.summary()} {say('routine-begins-after')}")
                self._jobs.cancel(job)
        if sum(job.task is not None for job in self.runs) >= MOST_RUNS:
            raise VoicedError(say("too-many-routines", limit=MOST_RUNS))
        checkpoint = Checkpoint(
            key=uuid.uuid4().hex,
            routine=routine.name,
            started=time.time(),
            steps=routine.fingerprint,
            state=state,
            untrusted=bool(caller and caller.untrusted),
        )
        self._jobs.add(job := self._new_job(routine_tool, plugin, checkpoint, audience, bool(caller)))
        return job

    def resume(self, job: RoutineJob, audience: Audience) -> None:
        _refuse_if_running(job)
        self._jobs.resume(job, audience)

    async def run_in_turn(self, caller: ToolCaller, name: str, arguments: Mapping[str, Any]) -> object:
        """Run a routine for a turn. Returns its result if that comes soon, and else a line saying it is under way."""
        job = await self.start(name, arguments, caller.io, caller)
        try:
            await self._jobs.wait(job, 0 if job.routine.background else PATIENCE)
        finally:
            caller.take_on(job.untrusted, job.timeline)
        if job.live:
            caller.left_running = True
            return say("routine-under-way", title=job.routine.title)
        if job.status != "done":
            # If no step was done, the reason is all that there is to tell.
            never_began = (job.status, job.checkpoint.position, job.checkpoint.stage) == ("failed", 0, "working")
            raise VoicedError(job.text if never_began else job.summary())
        return job.text or None

    async def restore(self, background: Audience) -> None:
        """Go on with the runs that the last daemon left."""
        for checkpoint in await asyncio.to_thread(self._checkpoints.all):
            if checkpoint.key in [job.checkpoint.key for job in self.runs]:
                continue
            _, routine_tool, plugin = self.routines.get(checkpoint.routine) or (None, None, None)
            if routine_tool and plugin and _can_go_on(routine_tool, checkpoint):
                self._jobs.add(self._new_job(routine_tool, plugin, checkpoint, background, False))
            elif routine_tool or not self._plugins.errors:  # Or it may be back once its plugin is mended.
                news = say("routine-changed", title=checkpoint.routine.replace("_", " "))
                self._checkpoints.remove(checkpoint.key, news)


def _refuse_if_running(job: RoutineJob) -> None:
    if job.task:
        raise VoicedError(say("routine-already-running", title=job.routine.title))


def _can_go_on(routine_tool: RoutineTool, checkpoint: Checkpoint) -> bool:
    with suppress(Exception):  # The state's validators are the plugin's.
        checkpoint.state = routine_tool.routine.state.model_validate(checkpoint.state).model_dump(mode="json")
        return checkpoint.steps == routine_tool.routine.fingerprint
    return False
