"""A mechanical condition in CEL, which cannot loop for ever, import or touch anything."""

import re
from collections.abc import Collection, Mapping
from typing import Any

from text_to_num import alpha2digit

from voiced.routines import template

LONGEST, MOST_MACROS = 300, 2
"""Each macro is a loop over a list, and they nest."""
TEXT = r""""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'"""
NUMBER = r"(?<![\w.])\d+(?:\.\d+)?(?![\w.])"


def is_faithful(expression: str, condition: str, fields: Collection[str]) -> bool:
    """Whether it parses, reads the state, and has the condition's own numbers, fields and quotations."""
    code, stated = re.sub(TEXT, '""', expression), alpha2digit(re.sub(r"(?<=\d),(?=\d{3})", "", condition), "en")
    if len(expression) > LONGEST or len(re.findall(r"\.(map|filter|all|exists\w*)\s*\(", code)) > MOST_MACROS:
        return False
    read = fields_in(expression, fields)
    bound = set(re.findall(r"\.(?:map|filter|all|exists\w*)\s*\(\s*(\w+)", code))
    numbers, given = _numbers(expression), _numbers(stated)
    quoted = all(text[1:-1] in condition for text in re.findall(TEXT, expression))
    try:
        known = set(_compiled(expression).variables()) <= {*fields, *bound}
    except ValueError:
        return False
    complete = given <= numbers and template.fields(condition) <= read
    return bool(read) and known and quoted and complete and numbers <= given | {0, 1, 60, 100}


def fields_in(expression: str, fields: Collection[str]) -> set[str]:
    return set(re.findall(r"(?<![\w.])\w+\b(?!\s*\()", re.sub(TEXT, "", expression))).intersection(fields)


def evaluate(expression: str, state: Mapping[str, Any]) -> bool | None:
    """The expression's truth for this state, or None if it cannot be evaluated."""
    values = {name: _in_doubles(state[name]) for name in fields_in(expression, state)}
    try:
        result = _compiled(expression).execute({**values, "words": _words, "size_of": lambda x: float(len(x))})
    except Exception:
        return None
    return result if isinstance(result, bool) else None


def _compiled(expression: str) -> Any:
    """CEL will not mix integers with doubles, and rounds their quotients down. So all numbers become doubles."""
    import cel

    def widened(found: re.Match[str]) -> str:
        return {"size": "size_of"}.get(found[0], f"{found[0]}.0" if found[0].isdigit() else found[0])

    return cel.compile(re.sub(rf"{TEXT}|\[\s*\d+\s*\]|\bsize(?=\s*\()|{NUMBER}", widened, expression))


def _in_doubles(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _in_doubles(inner) for key, inner in value.items()}
    if isinstance(value, list):
        return [*map(_in_doubles, value)]
    return float(value) if type(value) is int else value


def _words(value: Any) -> float:
    if isinstance(value, dict | list):
        return sum(map(_words, value.values() if isinstance(value, dict) else value), 0.0)
    return 0.0 if value is None else float(len(str(value).split()))


def _numbers(text: str) -> set[float]:
    return {*map(float, re.findall(r"(?<![\w.])\d+(?:\.\d+)?", text))}
