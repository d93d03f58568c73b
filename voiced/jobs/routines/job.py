"""A run of a routine, as a job."""

from typing import Any

from voiced import events
from voiced.agent.audience import Audience
from voiced.agent.core import AgentCore
from voiced.agent.timeline import Timeline
from voiced.agent.tool_calls import LONGEST_RESULT
from voiced.jobs.job import Job
from voiced.jobs.routines.executor import StepExecutor
from voiced.jobs.routines.judge import Judge
from voiced.jobs.routines.run import Run
from voiced.language import current, say
from voiced.plugins.plugin import Plugin
from voiced.routines.steps import Call, Do
from voiced.routines.tool import RoutineTool
from voiced.store.runs import Checkpoint, Checkpoints


class RoutineJob(Job):
    """Runs a routine, and saves, reports and summarises its progress."""

    def __init__(
        self,
        routine_tool: RoutineTool,
        plugin: Plugin,
        checkpoint: Checkpoint,
        audience: Audience,
        in_turn: bool,
        *,
        agent: AgentCore,
        judge: Judge,
        checkpoints: Checkpoints,
        step_seconds: float,
    ) -> None:
        timeline = Timeline.resumed(checkpoint.started, checkpoint.trace)
        super().__init__("paused" if checkpoint.paused else "running", timeline, audience, in_turn)
        self.routine, self.checkpoint = routine_tool.routine, checkpoint
        self._agent, self._checkpoints = agent, checkpoints
        executor = StepExecutor(agent, routine_tool, plugin, checkpoint, self, step_seconds)
        self._run = Run(self, executor, judge, self._report, checkpoints.flush)
        self.text = self._doing = self._run.step.label

    @property
    def started(self) -> float:
        return self.checkpoint.started

    @property
    def subject(self) -> str:
        return say("the-routine", title=self.routine.title)

    @property
    def names(self) -> set[str]:
        return {name.format(title=self.routine.title) for name in current().data["job_names"]["routine"]}

    @property
    def untrusted(self) -> bool:
        return self.checkpoint.untrusted

    @property
    def progress(self) -> events.RoutineProgress:
        step, count = self.checkpoint.position + 1, len(self.routine.steps)
        return events.RoutineProgress(
            self.checkpoint.key, self.routine.name, self.status, min(step, count), count, self.text
        )

    def summary(self) -> str:
        progress, title = self.progress, self.routine.title
        place = {"title": title, "step": progress.step, "steps": progress.steps}
        match self.status:
            case "running":
                return say("routine-running", **place, doing=self._doing)
            case "paused":
                return say("routine-paused", **place)
            case "failed":
                return f"{say('routine-failed', **place, label=self._run.step.label)} {self.text}"
            case "cancelled":
                return say("routine-cancelled", title=title)
        in_own_words = self.text and not isinstance(self.routine.steps[-1], Do | Call)
        return self.text if in_own_words else f"{say('routine-done', title=title)} {self.text}".strip()

    def trace(self) -> dict[str, Any]:
        given = {name: self.checkpoint.state[name] for name in self.routine.input.model_fields}
        inputs = current().sayable.sayable(self._agent.traces.masked(given, words=True)) if given else ""
        request = f"{self.routine.name}({inputs})"
        return self.timeline.trace_of_work(self._agent.profile.id, "routine", request, self.status, self.text)

    async def run(self) -> str:
        self.checkpoint.paused = False
        result = await self._run.perform()
        return "" if result is None else self._agent.masker(current().sayable.sayable(result)[:LONGEST_RESULT].strip())

    def save(self) -> None:
        if self.timeline.ephemeral:  # So it cannot go on after a restart.
            self._checkpoints.remove(self.checkpoint.key)
        elif self.live:
            self.checkpoint.trace = [self._agent.traces.masked(step) for step in self.timeline.steps()]
            self._checkpoints.save(self.checkpoint)

    def suspend(self) -> None:
        self.checkpoint.paused, self.status = self.status == "paused", "paused"
        self.save()
        self._agent.publish(self.progress)

    def finish(self, announcement: str) -> None:
        self._agent.publish(self.progress)
        self._checkpoints.remove(self.checkpoint.key, announcement)

    def _report(self, doing: str, why: str) -> None:
        self._doing, self.text = self._agent.masker(doing), self._agent.masker(f"{doing}. {why}" if why else doing)
        self._agent.publish(self.progress)
