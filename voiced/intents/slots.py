"""What a `{slot}` in a sentence can hold, going by its parameter's type."""

import typing
from collections.abc import Iterator
from enum import Enum
from typing import Any, Literal

from pydantic_core import to_jsonable_python

from voiced import parse
from voiced.errors import VoicedError
from voiced.intents.slot_watch import Reader, watched
from voiced.language.wording import folded
from voiced.languages.en.basics import SWITCH
from voiced.tools.tool import Seconds, Slot, ToolSpec


def reader(spec: ToolSpec, name: str) -> Reader | None:
    """The reader for a parameter's slot, or None if the slot takes free text."""
    parameter, schema = spec.signature.parameters.get(name), spec.signature.schema["properties"][name]
    hints = list(_parts(parameter.annotation)) if parameter else []
    if own := [hint.read for hint in hints if isinstance(hint, Slot) and hint.read]:
        return watched(lambda text: to_jsonable_python(own[0](text)), spec.name)
    if parse.When in hints:
        return lambda text: to_jsonable_python(parse.when(text))
    if any(isinstance(hint, Seconds) for hint in hints):
        return parse.duration
    choices = list(schema.get("enum", []))
    for hint in hints:
        if typing.get_origin(hint) is Literal:
            choices += typing.get_args(hint)
        elif isinstance(hint, type) and issubclass(hint, Enum):
            choices += [member.value for member in hint]
    kinds = [option.get("type") for option in schema.get("anyOf", [schema])]
    if "integer" in kinds or "number" in kinds:
        return parse.number
    if choices or "boolean" in kinds:
        values = {" ".join(folded(str(choice).replace("_", " "))): choice for choice in choices} or SWITCH
        return lambda text: values.get(" ".join(folded(text)))
    if {"array", "object"}.intersection(filter(lambda kind: isinstance(kind, str), kinds)) and "string" not in kinds:
        raise VoicedError(f"The slot {{{name}}} cannot fill a list or a dict. Make its parameter a str.")
    return None


def _parts(hint: Any) -> Iterator[Any]:
    yield hint
    for inner in typing.get_args(hint):
        yield from _parts(inner)
