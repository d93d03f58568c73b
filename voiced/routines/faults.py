"""The mistakes in a routine that show only beside the other plugins: tools that are not there, and their arguments."""

from collections.abc import Iterator, Mapping
from fnmatch import fnmatchcase

from voiced.errors import nearest
from voiced.routines.starter import Starter
from voiced.routines.steps import Call
from voiced.tools.tool import Skill

ALWAYS_THERE = ("ask_user", "tell_user")


def faults(starter: Starter, tools: Mapping[str, Skill], optional_too: bool) -> Iterator[str]:
    routine = starter.routine
    known = [name for name, skill in tools.items() if not isinstance(skill.tool, Starter)] + [*ALWAYS_THERE]
    steps = [step for step in routine.every_step if optional_too or not step.may_fail]
    for name in [*routine.tools, *(tool for step in steps for tool in step.tools)]:
        if isinstance(name, str) and not any(fnmatchcase(one, name) for one in known):
            yield f"The routine {routine.name} needs a tool {name}, which no plugin has. Is it {nearest(name, known)}?"
    for step in (step for step in steps if isinstance(step, Call)):
        skill = tools.get(step.tool) if isinstance(step.tool, str) else starter.skill_of(step.tool)
        if skill and (schema := skill.signature.schema).get("additionalProperties") is False:
            has = f"It takes: {', '.join(schema['properties']) or 'nothing'}."
            for name in sorted(step.arguments.keys() - schema["properties"].keys()):
                yield f"The routine {routine.name} gives {skill.name} an argument {name}. {has}"
            for name in sorted({*schema.get("required", ())} - step.arguments.keys()):
                yield f"The routine {routine.name} gives {skill.name} no {name}. {has}"
