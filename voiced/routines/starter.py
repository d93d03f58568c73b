"""A routine as a tool, for sentences to match and the model to call, and the asking for what they leave out."""

import asyncio
import inspect
from collections.abc import Awaitable, Callable, Mapping
from typing import Annotated, Any, Protocol

from pydantic import Field, ValidationError

from voiced.errors import VoicedError, nearest
from voiced.routines.routine import Routine
from voiced.tools.errand import Errand
from voiced.tools.signature import mistakes
from voiced.tools.tool import Skill

TRIES = 2


class Caller(Protocol):
    async def run_routine(self, name: str, arguments: Mapping[str, Any]) -> object: ...


class Starter(Errand):
    route = "routine"
    risky = True

    def __init__(self, routine: Routine) -> None:
        if not isinstance(routine, Routine):
            raise VoicedError("register_routines must return a list of Routine")
        super().__init__(self._attend, inspect.Signature(_parameters(routine)))
        self.routine, self.name, self.description = routine, routine.name, routine.description
        by_name = f"(run [the|my] {routine.title}|(run|start) [the|my] {routine.title} routine)"
        self.sentences = [*routine.sentences, by_name]
        tools = [*routine.tools, *(tool for step in routine.every_step for tool in step.tools)]
        self._skills = {id(tool): Skill.of(tool) for tool in tools if not isinstance(tool, str)}

    def skill_of(self, tool: object) -> Skill:
        """One that the routine brings as a function. A guardrail's code may bring a new one."""
        return self._skills.get(id(tool)) or Skill.of(tool)

    async def _attend(self, caller: Caller, /, **arguments: Any) -> object:
        return await caller.run_routine(self.name, arguments)


async def first_state(
    skill: Skill, routine: Routine, given: Mapping[str, Any], ask: Callable[[str], Awaitable[str | None]]
) -> dict[str, Any]:
    fields = routine.input.model_fields
    if unknown := min(given.keys() - fields.keys(), default=None):
        hint = f"Did you mean {nearest(unknown, fields)}?" if fields else "It takes none."
        raise VoicedError(f"The {routine.title} routine has no input {unknown}. {hint}")
    values = await asyncio.to_thread(lambda: {k: _read(skill, k, v) for k, v in given.items() if v is not None})
    for name, field in fields.items():
        if field.is_required() and name not in values:
            values[name] = await _asked_for(skill, routine, name, ask)
    try:
        state = await asyncio.to_thread(routine.state.model_validate, values)
    except ValidationError as error:
        raise VoicedError(f"The {routine.title} routine cannot start with that. {mistakes(error)}.") from None
    return state.model_dump(mode="json")


async def _asked_for(skill: Skill, routine: Routine, name: str, ask: Callable[[str], Awaitable[str | None]]) -> Any:
    words, about = name.replace("_", " "), routine.input.model_fields[name].description or ""
    question = about if about.endswith("?") else f"What is the {words}?"
    for attempt in range(TRIES):
        if not (answer := (await ask("I could not use that. " * bool(attempt) + question) or "").strip(" .")):
            break
        try:
            skill.signature.check({name: (value := await asyncio.to_thread(_read, skill, name, answer))})
        except ValueError:
            continue
        return value
    raise VoicedError(f"The {routine.title} routine needs its {words}, so it did not start.")


def _read(skill: Skill, name: str, value: Any) -> Any:
    """Words are read as they would be in a sentence's slot."""
    from voiced.tools.slots import reader

    if not isinstance(value, str):
        return value
    if skill.signature.schema["properties"][name].get("type") == "array":
        return [part.strip() for part in value.split(",")]
    try:
        found = read(value) if (read := reader(skill.signature, name)) else None
    except (ValueError, VoicedError):
        found = None
    return value if found is None else found


def _parameters(routine: Routine) -> list[inspect.Parameter]:
    """None is required, as a missing one is asked for."""
    return [
        inspect.Parameter(
            name,
            inspect.Parameter.KEYWORD_ONLY,
            default=None if field.is_required() or field.default_factory else field.default,
            annotation=Annotated[field.annotation, *field.metadata, Field(description=field.description)],
        )
        for name, field in routine.input.model_fields.items()
    ]
