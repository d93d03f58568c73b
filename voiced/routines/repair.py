"""The model's attempt to get past a step that failed."""

from typing import Any

from voiced.agent.aside import Brief
from voiced.agent.claims import only_reads
from voiced.errors import VoicedError
from voiced.routines import prompts
from voiced.routines.performer import Halt, Performer
from voiced.routines.steps import Step


async def repaired(performer: Performer, step: Step, fault: VoicedError) -> Any:
    """The step's result. Raises `Halt` if the model has nothing to offer, and else the new fault."""
    now, routine = performer.now, performer.routine
    own = performer.tools(step.tools)
    # Leaving a tool out is surer than comparing arguments, which a model would word anew.
    spent = {effect.name for effect in now.effects if effect.step < now.position and not only_reads(effect.name)}
    tools = {name: pair for name, pair in performer.tools(routine.tools).items() if name not in spent} | dict(own)
    facts = {
        "Finished steps": now.outline[: now.position] or None,
        "Calls already made": [{effect.name: effect.arguments} for effect in now.effects] or None,
        "The step that failed": [step.label, step.templates] if step.templates else step.label,
        "Why it failed": str(fault),
    }
    brief = Brief(prompts.role(routine, prompts.REPAIR), tools, prompts.Repair)
    try:
        if not (await performer.models.pick().backend()).supports_tools:  # Such a model does more harm than good.
            raise fault
        plan, calls = await performer.consult(brief, "Repair the step that failed.", facts, now.effects)
    except Exception:
        raise Halt(str(fault)) from None
    worked = [call for call in calls if call.started and not call.error]
    if plan.action == "done" and worked:
        return worked[-1].value if plan.result in (None, "") else plan.result
    if plan.action != "retry":
        raise Halt(str(fault))
    performer.change({name: value for name, value in plan.changes.items() if name in now.state})
    return await performer.perform(step, [effect for effect in now.effects if effect.step == now.position])
