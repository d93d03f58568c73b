"""What a `{slot}` in a sentence can hold, going by its parameter's type."""

import inspect
import typing
from enum import Enum
from functools import partial
from typing import Any, Literal

from pydantic_core import to_jsonable_python

from voiced import parse
from voiced.errors import VoicedError
from voiced.intents.slot_watch import Reader, watched
from voiced.language import current
from voiced.language.things import known
from voiced.language.wording import folded
from voiced.tools.tool import Seconds, Slot, ToolSpec


def declared(spec: ToolSpec, name: str) -> Slot:
    """The parameter's `Slot`, or an empty one."""
    return next((hint for hint in _hints(spec, name) if isinstance(hint, Slot)), Slot())


def taking_the_request(spec: ToolSpec) -> list[str]:
    return [name for name in spec.signature.parameters if declared(spec, name).whole]


def taking_a_time(spec: ToolSpec) -> list[str]:
    return [name for name in spec.signature.parameters if parse.When in _hints(spec, name)]


def reader(spec: ToolSpec, name: str) -> Reader | None:
    """The reader for a parameter's slot, or None if the slot takes free text.

    Words that name a thing are kept as they are. `grounding` turns them into the thing once the tool is chosen.
    """
    slot = declared(spec, name)
    if slot.read is str:
        return None
    own = _own_reader(spec, slot) if slot.read else None
    if slot.kinds:
        return lambda text: _naming(text, slot) if (value := own and own(text)) is None else value
    return own or _by_type(spec, name)


def choices(spec: ToolSpec, name: str) -> dict[str, Any]:
    """The values of a `Literal` or an `Enum`, by their words."""
    values = list(spec.signature.schema["properties"][name].get("enum", []))
    for hint in _hints(spec, name):
        if typing.get_origin(hint) is Literal:
            values += typing.get_args(hint)
        elif isinstance(hint, type) and issubclass(hint, Enum):
            values += [member.value for member in hint]
    return {" ".join(folded(str(value).replace("_", " "))): value for value in values}


def _own_reader(spec: ToolSpec, slot: Slot) -> Reader:
    read = slot.read
    assert read
    if inspect.isfunction(read) and "settings" in inspect.signature(read).parameters:
        read = partial(read, settings=spec.settings)
    return watched(lambda text: to_jsonable_python(read(text), fallback=lambda value: value), spec.name)


def _naming(text: str, slot: Slot) -> str | None:
    words, small = folded(text), current().words["small"]
    bare = words and words[0] not in small and words[-1] not in small
    return text if bare and any(known().named(text, kind).things for kind in slot.kinds) else None


def _by_type(spec: ToolSpec, name: str) -> Reader | None:
    hints, schema = _hints(spec, name), spec.signature.schema["properties"][name]
    if parse.When in hints:
        return _when
    if any(isinstance(hint, Seconds) for hint in hints):
        return parse.duration
    kinds = [option.get("type") for option in schema.get("anyOf", [schema])]
    if "integer" in kinds or "number" in kinds:
        return parse.number
    if values := choices(spec, name) or ("boolean" in kinds and current().basics.SWITCH):
        return lambda text: values.get(" ".join(folded(text)))
    if {"array", "object"}.intersection(filter(lambda kind: isinstance(kind, str), kinds)) and "string" not in kinds:
        raise VoicedError(f"The slot {{{name}}} cannot fill a list or a dict. Make its parameter a str.")
    return None


def _when(text: str) -> Any:
    return (when := parse.when(text)) and to_jsonable_python(when)


def _hints(spec: ToolSpec, name: str) -> list[Any]:
    return spec.signature.hints.get(name, [])
