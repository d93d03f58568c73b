"""Checks arguments against a JSON Schema whose patterns may be ECMAScript's, as the standard has it, or Python's."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any

import jsonschema
import referencing
import regress
from jsonschema import ValidationError

FORMATS = jsonschema.FormatChecker([])


def validator(schema: Mapping[str, Any]) -> Callable[[Any], Iterator[ValidationError]]:
    """A function that yields a value's mistakes. Raises `jsonschema.SchemaError` if the schema has one itself."""
    standard: Any = jsonschema.validators.validator_for(schema)
    standard.check_schema(schema, format_checker=FORMATS)
    keywords = {
        "pattern": _pattern,
        "patternProperties": _pattern_properties,
        "additionalProperties": _additional_properties,
    }
    kind: Any = jsonschema.validators.extend(standard, keywords)  # type: ignore[no-untyped-call]
    bare = {key: value for key, value in schema.items() if key != "$schema"}  # It would bring back the standard kind.
    return kind(bare, registry=referencing.Registry()).iter_errors  # type: ignore[no-any-return]  # Fetch no `$ref`.


@lru_cache(256)
def _searches(pattern: str) -> list[Callable[[str], object]]:
    """A search function for each dialect in which the pattern is valid, as a schema does not say which it means."""
    found: list[Callable[[str], object]] = []
    with suppress(re.error):
        found.append(re.compile(pattern).search)
    with suppress(regress.RegressError):
        found.append(regress.Regex(pattern, "u").find)
    if not found:
        with suppress(regress.RegressError):  # Without the flag, a needless escape is allowed.
            found.append(regress.Regex(pattern).find)
    return found


@FORMATS.checks("regex")
def _is_pattern(pattern: object) -> bool:
    return not isinstance(pattern, str) or bool(_searches(pattern))


def _matches(pattern: str, text: str) -> bool:
    return any(search(text) for search in _searches(pattern))


def _pattern(_validator: Any, pattern: str, value: Any, _schema: Any) -> Iterator[ValidationError]:
    if isinstance(value, str) and not _matches(pattern, value):
        yield ValidationError(f"{value!r} does not match {pattern!r}")


def _pattern_properties(validator: Any, patterns: Any, value: Any, _schema: Any) -> Iterator[ValidationError]:
    for key in value if isinstance(value, dict) else ():
        for pattern, schema in patterns.items():
            if _matches(pattern, key):
                yield from validator.descend(value[key], schema, path=key)


def _additional_properties(validator: Any, allowed: Any, value: Any, schema: Any) -> Iterator[ValidationError]:
    if isinstance(value, dict):
        patterns = schema.get("patternProperties", ())
        rest = {key: value[key] for key in value if not any(_matches(pattern, key) for pattern in patterns)}
        standard: Any = jsonschema.Draft202012Validator.VALIDATORS["additionalProperties"]
        yield from standard(validator, allowed, rest, {"properties": schema.get("properties", {})})
