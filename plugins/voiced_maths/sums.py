"""Checks that a sum's symbols are arithmetic, and works it out in decimal with simpleeval."""

import ast
import math
import operator
import re
from collections.abc import Callable
from decimal import Decimal, DivisionByZero, InvalidOperation, Overflow, localcontext
from typing import NamedTuple

from voiced import VoicedError
from voiced_maths.locale import locale, say
from voiced_maths.readings import ARITHMETIC, LONGEST, Symbols


def _factorial(number: Decimal) -> Decimal:
    if number < 0 or number % 1:
        raise VoicedError(say("no-factorial"))
    return math.prod(map(Decimal, range(1, int(number) + 1)), start=Decimal(1))  # It soon overflows.


NAMES = {"pi": Decimal("3.141592653589793238462643383279502884197")}
FUNCTIONS: dict[str, Callable[[Decimal], Decimal]] = {
    "sqrt": Decimal.sqrt,
    "cbrt": lambda x: (abs(x) ** (Decimal(1) / 3)).copy_sign(x),
    "abs": abs,
    "factorial": _factorial,
}
OPERATORS = {
    ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul, ast.Div: operator.truediv,
    ast.Pow: operator.pow, ast.Mod: operator.mod, ast.USub: operator.neg,
}  # fmt: skip
TOKEN = re.compile(r"(\*\*|[-+*/%()~@!]|\b(?:sqrt|cbrt|abs|pi)\b)")


class Sum(NamedTuple):
    symbols: Symbols
    expression: str
    values: dict[str, Decimal]
    """The numbers that the expression's names stand for."""
    unit: str | None
    """That of the answer, as for "8 kilometres divided by 4"."""


def read(text: str) -> Sum | None:
    """None unless all of it is a sum."""
    if len(text) > LONGEST or not (symbols := locale.rules.in_symbols(text)):
        return None
    values, units, parts = dict(NAMES), dict[str, str](), []
    for part in filter(None, map(str.strip, TOKEN.split(symbols.text))):
        if not TOKEN.fullmatch(part):
            if not (term := _term(part)):
                return None
            part = f"n{len(values)}"
            values[part], units[part] = term
        parts.append(part)
    expression = re.sub(r"(n\d+) ([~@]) (n\d+)", r"(\1 \2 \3)", " ".join(parts))  # "Of" binds tightest.
    expression = re.sub(r"(n\d+) !", r"factorial(\1)", expression.replace("~", "/ 100 *").replace("@", "*"))
    expression = re.sub(r"(sqrt|cbrt) ((?:- )?\w+)", r"\1(\2)", expression)
    try:
        body = ast.parse(expression, mode="eval").body
        unit = _unit_of(body, units)
    except (SyntaxError, ValueError):
        return None
    return Sum(symbols, expression, values, unit or None) if isinstance(body, ast.BinOp | ast.Call) else None


def _term(text: str) -> tuple[Decimal, str] | None:
    """A number, and any unit after it."""
    rules, words = locale.rules, text.split()
    for end in range(len(words), max(0, len(words) - 4), -1):
        unit = " ".join(words[end:])
        if (not unit or rules.is_unit(unit)) and (value := rules.read_number(" ".join(words[:end]))) is not None:
            return value, unit and rules.inflected(unit, False)
    return None


def _unit_of(node: ast.expr, units: dict[str, str]) -> str:
    """Raises `ValueError` if the answer would be in no one unit, as for "5 feet plus 3 inches"."""
    inner = [_unit_of(child, units) for child in ast.iter_child_nodes(node) if isinstance(child, ast.expr)]
    match node, inner:
        case ast.Name(id=name), _:
            return units.get(name, "")
        case _ if not any(inner):
            return ""
        case (ast.UnaryOp(), [unit]) | (ast.Call(func=ast.Name(id="abs")), ["", unit]):
            return unit
        case (ast.BinOp(op=ast.Mult() | ast.Div()), [unit, ""]) | (ast.BinOp(op=ast.Mult()), ["", unit]):
            return unit
        case ast.BinOp(op=ast.Add() | ast.Sub() | ast.Div() as how), [unit, other] if unit == other:
            return "" if isinstance(how, ast.Div) else unit
    raise ValueError(node)


def work_out(text: str) -> tuple[Decimal, Sum]:
    from simpleeval import InvalidExpression, SimpleEval

    unreadable = VoicedError(say("no-sum", longest=LONGEST))
    if not (found := read(text)):
        raise unreadable
    if found.symbols.lacks_rate:
        raise VoicedError(say("needs-rate"))
    try:
        with localcontext(ARITHMETIC):
            return Decimal(SimpleEval(OPERATORS, FUNCTIONS, found.values).eval(found.expression)), found
    except Overflow:
        raise VoicedError(say("too-large")) from None
    except DivisionByZero:
        raise VoicedError(say("by-zero")) from None
    except InvalidOperation:
        raise VoicedError(say("not-real")) from None
    except (InvalidExpression, TypeError):
        raise unreadable from None
