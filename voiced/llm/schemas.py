"""Fits a JSON Schema to what every model server takes. Replies and arguments are still checked against the original."""

from collections.abc import Iterator, Mapping
from copy import deepcopy
from typing import Any

from referencing.jsonschema import DRAFT202012

BOUNDS = ("minLength", "maxLength", "minItems", "maxItems")
LARGEST_BOUND = 100
"""llama.cpp makes a grammar rule for each repetition, multiplies nested ones, and refuses 2000."""
TYPED_BY = {"type", "$ref", "enum", "const", "anyOf", "oneOf", "allOf"}


def portable(schema: Mapping[str, Any]) -> dict[str, Any]:
    """A copy whose patterns and large bounds are told in descriptions, so that no server has to compile them."""
    copy = deepcopy(dict(schema))
    for part in _parts(copy):
        rules = [name for name in BOUNDS if part.get(name, 0) > LARGEST_BOUND] + ["pattern"] * ("pattern" in part)
        if told := ", ".join(f"{name}: {part.pop(name)}" for name in rules):
            part["description"] = f"{part.get('description', '')} ({told})".lstrip()
    return copy


def is_closed(schema: Mapping[str, Any]) -> bool:
    """Whether every value has a type and every object names its keys. Claude can be held to no other schema."""
    return all(
        TYPED_BY & part.keys()
        and not part.get("additionalProperties")
        and (part.get("type") != "object" or "properties" in part)
        for part in _parts(dict(schema))
    )


def _parts(schema: Any) -> Iterator[dict[str, Any]]:
    """The schema and all those inside it."""
    if isinstance(schema, dict):
        yield schema
        for inner in DRAFT202012.subresources_of(schema):
            yield from _parts(inner)
    elif isinstance(schema, list):  # Older drafts allow a list of `items`.
        for inner in schema:
            yield from _parts(inner)
