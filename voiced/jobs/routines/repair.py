"""The model's attempt to get past a step that failed."""

from collections.abc import Awaitable, Callable
from typing import Any

from voiced.agent.internal_turn import Role
from voiced.agent.toolbox import Tools
from voiced.errors import VoicedError, explain
from voiced.jobs.routines import prompts
from voiced.jobs.routines.executor import Halt, Refused, StepExecutor
from voiced.language import say
from voiced.routines.steps import Step


async def repaired(
    executor: StepExecutor, step: Step, fault: VoicedError, recheck: Callable[[], Awaitable[None]]
) -> Any:
    """Repair the step and return its result. Raises `Halt` if the model has no repair, or the new fault if it fails."""
    checkpoint, routine = executor.checkpoint, executor.routine
    own = executor.tools(step.tools)
    tools = {**executor.tools(routine.tools), **own}
    # Leaving a tool out is surer than comparing arguments, which a model would word anew.
    acting = _acting(tools)
    spent = acting.intersection(effect.name for effect in checkpoint.effects if effect.step < checkpoint.position)
    facts = {
        "Finished steps": [done.label for done in routine.steps[: checkpoint.position]] or None,
        "Calls already made": [{effect.name: effect.arguments} for effect in checkpoint.effects] or None,
        "The step that failed": [step.label, step.templates] if step.templates else step.label,
        "Why it failed": str(fault),
    }
    offered = {name: pair for name, pair in tools.items() if name not in spent}
    try:
        if not (await executor.models.pick().backend()).supports_tools:  # Such a model does more harm than good.
            raise fault
        role = Role(prompts.role(routine, prompts.REPAIR), offered, prompts.Repair)
        plan, calls = await executor.consult(role, "Repair the step that failed.", facts, checkpoint.effects)
    except Refused:
        raise
    except Exception as error:
        raise Halt(str(fault) if error is fault else f"{fault} {say('not-repaired')} {explain(error)}") from None
    must_act = bool(acting.intersection(own)) or not (own or step.target)
    worked = [call for call in calls if call.started and not call.error and (call.name in acting or not must_act)]
    if plan.action == "done" and worked:
        return worked[-1].value if plan.result in (None, "") else plan.result
    if plan.action != "retry":
        raise Halt(str(fault))
    if changes := {name: value for name, value in plan.changes.items() if checkpoint.state.get(name, value) != value}:
        executor.change(changes)
        await recheck()
    return await executor.perform(step, [effect for effect in checkpoint.effects if effect.step == checkpoint.position])


def _acting(tools: Tools) -> set[str]:
    """Those whose success can bear out a claim that the step was done."""
    return {name for name, (spec, _) in tools.items() if spec.tool.confirm or not spec.read_only}
