"""Writes a tool's JSON Schema out in full, as Ollama silently drops `$ref`, `allOf`, `oneOf` and `const`."""

from collections import deque
from collections.abc import Iterable, Mapping
from copy import deepcopy
from typing import Any

from referencing import Registry
from referencing.exceptions import Unresolvable
from referencing.jsonschema import DRAFT7, DRAFT202012

MOST_REFERENCES = 100
"""Definitions that refer to one another multiply. The nearest to the top are written out first."""
MOST_NESTED = 2
"""How often a definition is written out inside itself: enough to show that it recurs."""

Schema = dict[str, Any]


def inlined(schema: Mapping[str, Any]) -> Schema:
    """A copy without those keywords. It may allow more than the original, which alone is fit to check arguments."""
    resolver = Registry().resolver_with_root(DRAFT202012.create_resource(dict(schema)))
    root = deepcopy(dict(schema))
    waiting, budget = deque[tuple[Schema, tuple[str, ...]]]([(root, ())]), MOST_REFERENCES
    while waiting:
        part, path = waiting.popleft()
        while "$ref" in part or "allOf" in part:
            for inner in part.pop("allOf", ()):
                _merge(part, inner)
            if not (reference := part.pop("$ref", None)):
                continue
            try:
                target = resolver.lookup(reference).contents
            except (Unresolvable, ValueError):
                continue
            if budget and path.count(reference) < MOST_NESTED:
                budget, path = budget - 1, (*path, reference)
                _merge(part, deepcopy(target))
            elif isinstance(target, dict):
                _merge(part, {key: target[key] for key in ("type", "description", "enum") if key in target})
        _simplify(part)
        waiting.extend((inner, path) for inner in _subschemas(part))
    return root


def _subschemas(part: Schema) -> Iterable[Schema]:
    """Those directly inside it, by the keywords of either draft that servers write."""
    found = [*DRAFT202012.subresources_of(part), *DRAFT7.subresources_of(part)]
    return {id(inner): inner for inner in found if isinstance(inner, dict)}.values()


def _merge(part: Schema, other: Any) -> None:
    """Add another schema's rules to this one, whose own come first."""
    for key, value in other.items() if isinstance(other, dict) else ():
        if key == "$ref" and key in part:
            part["allOf"] = [*part.get("allOf", ()), {key: value}]
        elif key == "properties":
            part[key] = value | part.get(key, {})
        elif key in ("required", "allOf") and isinstance(value, list):
            part[key] = [*part.get(key, ()), *(one for one in value if one not in part.get(key, ()))]
        else:
            part.setdefault(key, value)


def _simplify(part: Schema) -> None:
    for key in ("$defs", "definitions", "discriminator"):
        part.pop(key, None)
    if "const" in part:
        part["enum"] = [part.pop("const")]
    if "oneOf" in part:
        part.setdefault("anyOf", part.pop("oneOf"))
