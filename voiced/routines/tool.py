"""A routine as a tool, for sentences to match and the model to call, and the asking for what they leave out."""

import asyncio
import inspect
from collections.abc import Awaitable, Callable, Mapping
from typing import Annotated, Any

from pydantic import Field, ValidationError

from voiced.errors import VoicedError, nearest
from voiced.language import current, say
from voiced.language.language import DEFAULT
from voiced.routines.routine import Routine
from voiced.tools.builtin import BuiltinTool, builtin_requests
from voiced.tools.requests import pairs
from voiced.tools.signature import mistakes
from voiced.tools.tool import Template, ToolSpec

TRIES = 2


RunRoutine = Callable[[Any, str, Mapping[str, Any]], Awaitable[object]]
"""Takes the turn that calls it, the routine's name and its input."""


class RoutineTool(BuiltinTool):
    """The tool that starts a routine."""

    route = "routine"
    risky = True

    def __init__(self, routine: Routine, run: RunRoutine) -> None:
        if not isinstance(routine, Routine):
            raise VoicedError("register_routines must return a list of Routine")
        super().__init__(
            lambda caller, /, **given: run(caller, routine.name, given), inspect.Signature(_parameters(routine))
        )
        self.routine, self.name, self.description = routine, routine.name, routine.description
        self.examples, self.read_only = routine.examples, routine.read_only
        self.effect, self.private = routine.effect, routine.private
        tools = [*routine.tools, *(tool for step in routine.every_step for tool in step.tools)]
        self._specs = {id(tool): ToolSpec.of(tool) for tool in tools if not isinstance(tool, str)}

    @property
    def sentences(self) -> list[Template]:  # type: ignore[override]
        """Its own, and those that run any routine by name in the turn's language."""
        by_language = builtin_requests(current().code)["any_routine"]
        by_name = pairs((by_language.get(current().code) or by_language[DEFAULT]).sentences)
        return [*self.routine.sentences, *(text.replace("{title}", self.routine.title) for text, _ in by_name)]

    def spec_of(self, tool: object) -> ToolSpec:
        """The spec of a tool that the routine gives as a function. A guardrail's code may bring a new one."""
        return self._specs.get(id(tool)) or ToolSpec.of(tool)


async def first_state(
    spec: ToolSpec, routine: Routine, given: Mapping[str, Any], ask: Callable[[str], Awaitable[str | None]]
) -> dict[str, Any]:
    fields = routine.input.model_fields
    if unknown := min(given.keys() - fields.keys(), default=None):
        hint = f"Did you mean {nearest(unknown, fields)}?" if fields else "It takes none."
        raise VoicedError(f"The {routine.title} routine has no input {unknown}. {hint}")
    values = await asyncio.to_thread(lambda: {k: _read(spec, k, v) for k, v in given.items() if v is not None})
    for name, field in fields.items():
        if field.is_required() and name not in values:
            values[name] = await _asked_for(spec, routine, name, ask)
    try:
        state = await asyncio.to_thread(routine.state.model_validate, values)
    except ValidationError as error:
        raise VoicedError(say("routine-refuses-input", title=routine.title, reason=mistakes(error))) from None
    return state.model_dump(mode="json")


async def _asked_for(spec: ToolSpec, routine: Routine, name: str, ask: Callable[[str], Awaitable[str | None]]) -> Any:
    words, about = name.replace("_", " "), routine.input.model_fields[name].description or ""
    question = spec.spoken.questions.get(name) or (about if about.endswith("?") else say("what-is", name=words))
    for attempt in range(TRIES):
        asked = f"{say('unusable-input')} {question}" if attempt else question
        if not (answer := (await ask(asked) or "").strip(" .")):
            break
        try:
            spec.signature.check({name: (value := await asyncio.to_thread(_read, spec, name, answer))})
        except ValueError:
            continue
        return value
    raise VoicedError(say("routine-lacks-input", title=routine.title, name=words))


def _read(spec: ToolSpec, name: str, value: Any) -> Any:
    """Convert an input's value. Words are read as they would be in a sentence's slot."""
    from voiced.intents.slots import reader

    if not isinstance(value, str):
        return value
    if spec.signature.schema["properties"][name].get("type") == "array":
        return [part.strip() for part in value.split(",")]
    try:
        found = read(value) if (read := reader(spec, name)) else None
    except (ValueError, VoicedError):
        found = None
    return value if found is None else found


def _parameters(routine: Routine) -> list[inspect.Parameter]:
    """The routine's inputs as parameters. All are optional, as a missing one is asked for."""
    return [
        inspect.Parameter(
            name,
            inspect.Parameter.KEYWORD_ONLY,
            default=None if field.is_required() or field.default_factory else field.default,
            annotation=Annotated[field.annotation, *field.metadata, Field(description=field.description)],
        )
        for name, field in routine.input.model_fields.items()
    ]
