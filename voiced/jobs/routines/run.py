"""One run of a routine: its steps in order, with repairs and corrections when they go wrong.

Each step is performed, repaired if it fails, and then held against the guardrails. A checkpoint is saved before and
after anything that may have an effect, so that a restart knows whether it cut that off.
"""

from collections import Counter
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Any

from pydantic_core import to_jsonable_python

from voiced import events
from voiced.agent.audience import confirm
from voiced.agent.call_record import CUT_OFF
from voiced.agent.internal_turn import Role
from voiced.errors import VoicedError
from voiced.jobs.job import Job, Unanswered
from voiced.jobs.routines import prompts
from voiced.jobs.routines.executor import Halt, Refused, StepExecutor
from voiced.jobs.routines.judge import Judge
from voiced.jobs.routines.repair import repaired
from voiced.language import say
from voiced.routines.steps import Code, Do, Guardrail, Say, Step


class Run:
    """Takes a routine through its steps and guardrails, from wherever its checkpoint stands."""

    def __init__(
        self,
        job: Job,
        executor: StepExecutor,
        judge: Judge,
        report: Callable[[str, str], object],
        flush: Callable[[], Awaitable[None]],
    ) -> None:
        """`report` is told what the run is doing, and why. `flush` waits until the job's checkpoint is on disk."""
        self.routine, self.checkpoint, self.timeline = executor.routine, executor.checkpoint, job.timeline
        self._job, self._executor, self._judge, self._report, self._flush = job, executor, judge, report, flush

    async def perform(self) -> Any:
        """Returns the last step's result."""
        checkpoint, steps = self.checkpoint, self.routine.steps
        await self._executor.check_tools()  # Before any step has had its effect.
        if checkpoint.stage in ("working", "correcting"):
            await self._ask_to_repeat()
        while checkpoint.position < len(steps):
            try:
                if checkpoint.stage == "ready":
                    await self._perform_step(self.step)
                if checkpoint.stage == "checking":
                    await self._check_guardrails(self.step)
            except Refused as refusal:
                checkpoint.stage = "ready" if checkpoint.stage == "working" else "checking"
                raise Unanswered(str(refusal)) if self._job.unanswered else refusal from None
            checkpoint.position, checkpoint.stage = checkpoint.position + 1, "ready"
        await self._save_stage("ready")
        return self._result(len(steps) - 1)

    @property
    def step(self) -> Step:
        return self.routine.steps[min(self.checkpoint.position, len(self.routine.steps) - 1)]

    async def _save_stage(self, stage: Any) -> None:
        self.checkpoint.stage = stage
        self._job.save()
        await self._flush()

    async def _ask_to_repeat(self) -> None:
        checkpoint = self.checkpoint
        question = say("confirm-repeat", title=self.routine.title, stage=checkpoint.stage, label=self.step.label)
        agreed = await confirm(self._job, events.ConfirmationAsked(checkpoint.key, checkpoint.routine, {}, question))
        if agreed is None:
            raise Unanswered(say("repeat-unanswered"))
        if not agreed:
            raise Halt(say("repeat-declined"))
        checkpoint.effects = [
            effect for effect in checkpoint.effects if (effect.step, effect.error) != (checkpoint.position, CUT_OFF)
        ]
        checkpoint.stage = "checking" if checkpoint.stage == "correcting" else "ready"

    async def _perform_step(self, step: Step) -> None:
        """Perform one step. It leaves the stage at `checking` if there is anything new to check."""
        checkpoint, before, result = self.checkpoint, self.checkpoint.state, None
        self._report(step.label, "")
        try:
            with self.timeline.step("step", step.label):
                await self._save_stage("working")
                result = await self._with_repairs(step)
        except VoicedError as fault:
            if not step.may_fail or isinstance(fault, Refused):
                raise
            self._report(say("leaving-out-step", label=step.label), str(fault))
        if isinstance(step, Say) and result and checkpoint.position + 1 < len(self.routine.steps):
            self._job.tell(result)
        named = any(step.names.intersection(rail.steps) for rail in self.routine.guardrails)
        if named or (not isinstance(step, Say) and (result is not None or checkpoint.state != before)):
            await self._save_stage("checking")

    async def _with_repairs(self, step: Step) -> Any:
        executor = self._executor
        earlier = [effect for effect in self.checkpoint.effects if effect.step == self.checkpoint.position]
        work = executor.perform(step, earlier)
        for left in reversed(range(1 if step.may_fail else self.routine.max_corrections + 1)):
            try:
                return self._store_result(step, await work)
            except VoicedError as fault:
                if not left or isinstance(fault, Halt):
                    raise
                work = self._repair(step, fault)
        return None

    async def _repair(self, step: Step, fault: VoicedError) -> Any:
        self._report(say("repairing-step", label=step.label), str(fault))
        with self.timeline.step("repair", step.label, text=str(fault)):
            return await repaired(self._executor, step, fault, self._recheck)

    async def _recheck(self) -> None:
        """Check the earlier steps' guardrails again, as a repair must not undo what they passed."""
        if tripped := await self._first_tripped(self._guardrails_for(self.routine.steps[: self.checkpoint.position])):
            raise Halt(say("guardrail-objects-to-repair", reason=tripped[1]))

    def _guardrails_for(self, steps: list[Step]) -> list[Guardrail]:
        return [r for r in self.routine.guardrails if any(not r.steps or s.names.intersection(r.steps) for s in steps)]

    def _store_result(self, step: Step, result: Any) -> Any:
        if step.target:
            self._executor.change({step.target: result})
        elif result is not None:
            self.checkpoint.results[self.checkpoint.position] = to_jsonable_python(result, fallback=str)
        return result

    def _result(self, position: int) -> Any:
        target = self.routine.steps[position].target
        return self.checkpoint.state[target] if target else self.checkpoint.results.get(position)

    async def _check_guardrails(self, step: Step) -> None:
        """Check the guardrails after a step. A correction may trip another, so all are checked again after each."""
        rails, corrected = self._guardrails_for([step]), Counter[int]()
        while tripped := await self._first_tripped(rails):
            rail, reason, correction = tripped
            if not correction or corrected[id(rail)] >= self.routine.max_corrections:
                raise Halt(say("guardrail-objects", again=bool(corrected[id(rail)]), reason=reason))
            corrected[id(rail)] += 1
            self._report(say("correcting-step", label=step.label), f"{reason}.")
            await self._save_stage("correcting")
            with self.timeline.step("correction", rail.condition, text=reason):
                await self._correct(step, correction, {"What is wrong": reason})
            await self._save_stage("checking")

    async def _first_tripped(self, rails: list[Guardrail]) -> tuple[Guardrail, str, Step | str | None] | None:
        for rail in rails:
            with self.timeline.step("guardrail", rail.condition) as record:
                if rail.function:
                    verdict = await self._executor.execute(rail.function, rail.condition)
                else:
                    verdict = await self._judge.objection(self._executor, rail.condition)
                record["result"] = "tripped" if verdict else "passed"
            if verdict:
                reason = (verdict if isinstance(verdict, str) else rail.condition).rstrip(".")
                return rail, reason, verdict if isinstance(verdict, Step) else rail.correction
        return None

    async def _correct(self, step: Step, correction: Step | str, facts: dict[str, Any]) -> None:
        executor, effects = self._executor, self.checkpoint.effects
        if isinstance(correction, str) and isinstance(step, Code) and self._result(self.checkpoint.position) is None:
            duty = "Do the task by changing the state. Give the new value of each field that must change."
            role = Role(prompts.role(self.routine, duty), shape=prompts.Revision)
            revision, _ = await executor.consult(role, correction, facts)
            open_to_it = (
                self.checkpoint.state.keys() - self.routine.input.model_fields
            )  # An input may be the very limit.
            return executor.change({key: value for key, value in revision.changes.items() if key in open_to_it})
        correction = Do(correction) if isinstance(correction, str) else correction
        if isinstance(correction, Do) and not (correction.target or correction.given):  # It revises the step's result.
            shape = correction.shape or (step.shape if isinstance(step, Do) else None)
            correction = replace(correction, target=step.target, shape=shape)
            facts |= {
                "What to reply with": f"The new {step.target or f'result of step {self.checkpoint.position + 1}'}."
            }
            self._store_result(correction, await executor.perform(correction, effects, facts))
        elif isinstance(correction, Say):
            self._job.tell(await executor.perform(correction) or "")
        else:
            result = await executor.perform(correction, effects if isinstance(correction, Do) else (), facts)
            executor.change({correction.target: result} if correction.target else {})
        return None
