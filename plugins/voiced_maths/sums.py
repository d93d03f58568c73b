"""Turns spoken arithmetic into symbols, and works it out in decimal with simpleeval."""

import ast
import operator
import re
from collections.abc import Callable
from decimal import Context, Decimal, DivisionByZero, InvalidOperation, Overflow, localcontext

from voiced import VoicedError, parse

LONGEST = 300
ARITHMETIC = Context(prec=40, Emax=100, Emin=-100)
"""A result past this overflows at once, however large the power."""
NAMES = {"pi": Decimal("3.141592653589793238462643383279502884197")}
FUNCTIONS: dict[str, Callable[[Decimal], Decimal]] = {
    "sqrt": Decimal.sqrt,
    "cbrt": lambda x: (abs(x) ** (Decimal(1) / 3)).copy_sign(x),
    "abs": abs,
}
OPERATORS = {
    ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul, ast.Div: operator.truediv,
    ast.Pow: operator.pow, ast.Mod: operator.mod, ast.USub: operator.neg,
}  # fmt: skip

WHOLE_SENTENCES = {
    r"(?:add(?: up| together)?|(?:the )?(?:sum|total) of) (.+) (?:and|to|with) (.+)": r"(\1) + (\2)",
    r"(?:subtract|take(?: away)?) (.+?)(?: away)? from (.+)": r"(\2) - (\1)",
    r"(?:the )?difference between (.+) and (.+)": r"abs((\1) - (\2))",
    r"(?:multiply|(?:the )?product of) (.+) (?:by|and|with) (.+)": r"(\1) * (\2)",
    r"divide (.+) (?:by|between) (.+)": r"(\1) / (\2)",
    r"(.+) percent off (?:of )?(.+)": r"(\2) * (1 - (\1) / 100)",
    r"(.+) (plus|minus|\+|-) ([^-+*/]+?) percent": r"(\1) * (1 \2 (\3) / 100)",
    r"(.+) (?:as a percent(?:age)?|is what percent(?:age)?) of (.+)": r"(\1) / (\2) * 100",
    r"what percent(?:age)? of (.+) is (.+)": r"(\2) / (\1) * 100",
    r"what percent(?:age)? is (.+?) (?:out )?of (.+)": r"(\1) / (\2) * 100",
}
WORDS = {
    r"(?:the )?square root of|(?:the )?root of": "sqrt", r"(?:the )?cube root of": "cbrt",
    r"plus|added to": "+", r"minus|take away|less|negative": "-", r"times|multiplied by|x": "*",
    r"divided by|over": "/", r"(?:raised )?to the power(?: of)?": "**", r"squared": "** 2", r"cubed": "** 3",
    r"percent (?:tip )?(?:of|on)": "~", r"percent": "/ 100", r"mod(?:ulo)?": "%", r"double|twice": "2 *",
    r"of(?: a)?": "@",
}  # fmt: skip
SYMBOLS = {"×": " * ", "÷": " / ", "^": " ** ", "−": "-", "%": " percent ", "√": " sqrt "}
TOKEN = re.compile(r"(\*\*|[-+*/%()~@]|\b(?:sqrt|cbrt|abs|pi)\b)")


def in_symbols(text: str) -> tuple[str, dict[str, Decimal]] | None:
    """An expression, and the numbers that its names stand for. None unless all of it is a sum."""
    last = re.split(r"[^\w.]", text.lower().strip(" ?.="))[-1]
    if last.isalpha() and last not in ("squared", "cubed", "percent", "cent", "pi") and parse.number(last) is None:
        return None  # Most requests end here.
    text = re.sub(r"% ?(?=[\d(])", " mod ", text.lower().strip(" ?.=")) if len(text) <= LONGEST else ""
    text = re.sub(r"[×÷^−%√]", lambda found: SYMBOLS[found[0]], text)
    text = " ".join(re.sub(r"(?<=[a-z])-(?=[a-z])|, |\$", " ", re.sub(r"(?<=\d)x(?=\d)", " x ", text)).split())
    text = re.sub(r"^a (?=\S+ percent)", "", text.replace("per cent", "percent"))
    text = re.sub(r"(?<=[a-z] )(\d+/\d+)(?![\d./])", r"(\1)", text)  # "Divided by 1/2".
    for pattern, meaning in WHOLE_SENTENCES.items():
        if found := re.fullmatch(pattern, text):
            text = found.expand(meaning)
            break
    for pattern, symbol in WORDS.items():
        text = re.sub(rf"\b(?:{pattern})\b", f" {symbol} ", text)
    numbers, parts = dict(NAMES), []
    for part in filter(None, map(str.strip, TOKEN.split(text))):
        if not TOKEN.fullmatch(part):
            if re.search(r"[^\w.,\s]", part) or (value := parse.number(part)) is None:
                return None
            numbers[part := f"n{len(numbers)}"] = _exact(value)
        parts.append(part)
    expression = re.sub(r"(n\d+) ([~@]) (n\d+)", r"(\1 \2 \3)", " ".join(parts))  # "Of" binds tightest.
    expression = re.sub(r"(sqrt|cbrt) ((?:- )?\w+)", r"\1(\2)", expression.replace("~", "/ 100 *").replace("@", "*"))
    try:
        body = ast.parse(expression, mode="eval").body
    except SyntaxError:
        return None
    return (expression, numbers) if isinstance(body, ast.BinOp | ast.Call) else None


def _exact(value: float) -> Decimal:
    """A third is more than its sixteen digits."""
    return ARITHMETIC.divide(round(value * 3), 3) if value % 1 and value * 3 % 1 == 0 else Decimal(str(value))


def work_out(text: str) -> Decimal:
    from simpleeval import InvalidExpression, SimpleEval

    unreadable = VoicedError(
        f'I could not read that as a sum. Say something like "12 times 7", in {LONGEST} letters at most.'
    )
    if not (found := in_symbols(text)):
        raise unreadable
    try:
        with localcontext(ARITHMETIC):
            return Decimal(SimpleEval(OPERATORS, FUNCTIONS, found[1]).eval(found[0]))
    except Overflow:
        raise VoicedError("That is too large: it has more than a hundred digits.") from None
    except DivisionByZero:
        raise VoicedError("Nothing can be divided by zero.") from None
    except InvalidOperation:
        raise VoicedError("That has no answer among the real numbers.") from None
    except (InvalidExpression, TypeError):
        raise unreadable from None


def written(value: Decimal, most: int = 12, rounded: int = 7) -> str:
    """In full if it is whole or has at `most` so many digits. Otherwise "about", `rounded` to so many."""
    if not value.is_finite():
        raise VoicedError("That has no answer among the real numbers.")
    value = Context(prec=30).normalize(value) if value else Decimal(0)  # A third times three is one.
    if not -7 < value.adjusted() < 21:
        shown = Context(prec=rounded).normalize(value)
        text = f"{shown.scaleb(-shown.adjusted()):f} times ten to the power {shown.adjusted()}"
    else:
        in_full = value == value.to_integral_value() or len(value.as_tuple().digits) <= most
        shown = value if in_full else Context(prec=max(rounded, value.adjusted() + 2)).normalize(value)
        text = f"{shown:,f}"
    return text if shown == value else f"about {text}"
