"""`{field}` and `{field.part}` in a step's words. A value is put in once, and never read as a template itself."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from voiced.language import current

PLACE = re.compile(r"\{([A-Za-z_]\w*)((?:\.\w+)*)\}")


def fields(template: object) -> set[str]:
    if isinstance(template, Mapping):
        template = list(template.values())
    if isinstance(template, list | tuple):
        return {name for inner in template for name in fields(inner)}
    return {place[1] for place in PLACE.finditer(template)} if isinstance(template, str) else set()


def filled(text: str, state: Mapping[str, Any], written: Callable[[Any], str] | None = None) -> str:
    worded = written or current().sayable.sayable
    return PLACE.sub(lambda place: "" if (value := _value(place, state)) is None else worded(value), text)


def arguments(template: Any, state: Mapping[str, Any]) -> Any:
    """Fill in a call's arguments. A field that stands alone keeps its type."""
    if isinstance(template, Mapping):
        return {key: arguments(inner, state) for key, inner in template.items()}
    if isinstance(template, list | tuple):
        return [arguments(inner, state) for inner in template]
    if isinstance(template, str):
        return _value(alone, state) if (alone := PLACE.fullmatch(template)) else filled(template, state)
    return template


def _value(place: re.Match[str], state: Mapping[str, Any]) -> Any:
    value = state.get(place[1])
    for part in place[2].split(".")[1:]:
        value = value.get(part) if isinstance(value, dict) else None
    return value
