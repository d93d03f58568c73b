"""The mistakes in a routine that show only beside the other plugins: tools that are not there, and their arguments."""

from collections.abc import Iterator, Mapping
from fnmatch import fnmatchcase

from voiced.errors import nearest
from voiced.routines.steps import Call
from voiced.routines.tool import RoutineTool
from voiced.tools.tool import ToolSpec

ALWAYS_THERE = ("ask_user", "tell_user")


def faults(routine_tool: RoutineTool, tools: Mapping[str, ToolSpec], optional_too: bool) -> Iterator[str]:
    routine = routine_tool.routine
    known = [name for name, spec in tools.items() if not isinstance(spec.tool, RoutineTool)] + [*ALWAYS_THERE]
    steps = [step for step in routine.every_step if optional_too or not step.may_fail]
    for name in [*routine.tools, *(tool for step in steps for tool in step.tools)]:
        if isinstance(name, str) and not any(fnmatchcase(one, name) for one in known):
            yield f"The routine {routine.name} needs a tool {name}, which no plugin has. Is it {nearest(name, known)}?"
    for step in (step for step in steps if isinstance(step, Call)):
        spec = tools.get(step.tool) if isinstance(step.tool, str) else routine_tool.spec_of(step.tool)
        if spec and (schema := spec.signature.schema).get("additionalProperties") is False:
            has = f"It takes: {', '.join(schema['properties']) or 'nothing'}."
            for name in sorted(step.arguments.keys() - schema["properties"].keys()):
                yield f"The routine {routine.name} gives {spec.name} an argument {name}. {has}"
            for name in spec.signature.missing(step.arguments):
                yield f"The routine {routine.name} gives {spec.name} no {name}. {has}"
