"""A routine described as JSON, for `voiced routine show`."""

from typing import Any

from voiced.jobs.routines.runner import RoutineRunner
from voiced.routines.steps import Call, Code, Do, Guardrail, Step


async def outline(runner: RoutineRunner, name: str) -> dict[str, Any]:
    _, routine_tool, plugin = runner.find(name)
    routine = routine_tool.routine

    async def guardrail(rail: Guardrail) -> dict[str, Any]:
        expression = "" if rail.function else await runner.judge.translation(routine, rail.condition)
        judged = "expression" if expression else "untranslated" if expression is None else "judge"
        return {
            "check": rail.condition,
            "by": "code" if rail.function else judged,
            "expression": expression or None,
            "then": rail.correction.label if isinstance(rail.correction, Step) else rail.correction,
            "after": list(rail.steps),
        }

    return {
        "name": routine.name,
        "description": routine.description,
        "plugin": plugin.name,
        "sentences": [template for template, _ in runner.routines[routine.name][0].templates],
        "schedule": runner.schedules.get(routine.name),
        "input": [
            {"name": key, "required": field.is_required(), "description": field.description}
            for key, field in routine.input.model_fields.items()
        ],
        "goals": routine.goals,
        "steps": [*map(_step, routine.steps)],
        "guardrails": [await guardrail(rail) for rail in routine.guardrails],
    }


def _step(step: Step) -> dict[str, Any]:
    kind = {Do: "do", Code: "run", Call: "call"}.get(type(step), "say")
    text = step.templates if isinstance(step.templates, str) else step.label
    return {"kind": kind, "text": text, "into": step.target or None, "optional": step.may_fail}
