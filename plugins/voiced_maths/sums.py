"""Turns spoken arithmetic into symbols, and works it out in decimal with simpleeval."""

import ast
import math
import operator
import re
from collections.abc import Callable
from decimal import Decimal, DivisionByZero, InvalidOperation, Overflow, localcontext

from voiced import VoicedError
from voiced_maths import numbers

LONGEST = 300


def _factorial(number: Decimal) -> Decimal:
    if number < 0 or number % 1:
        raise VoicedError("Only a whole number has a factorial.")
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

TIDYING = {
    r"(?<=[a-z])-(?=[a-z])|, |[$£€]|(?<=\w) (?:dollars?|bucks|quid|euros?)\b": " ",
    r"(?<=\d)x(?=\d)": " x ",
    r"per cent\b": "percent",
    r"^an? (?=\S+ percent)": "",
    r"(?:(?<=[a-z] )|(?<![\d./])(?=\d+/\d+ of))(\d+)/(\d+)(?![\d./])": r"\1⁄\2",  # "Divided by 1/2", "1/5 of 90".
    r"^(?:-|minus |negative )([\w.,]+)(?= (?:squared|cubed|to the|raised))": r"(-\1)",
}
POWER = re.compile(rf"to the (?:({numbers.TENS}) )?({numbers.ORDINAL})\b(?: power)?")
NEXT_STEP = re.compile(r",? (?:and )?then |(?:,? and|,) (?=(?:add|subtract|take away|multiply|divide) )")
"""As in "multiply 12 by 8 and then add 4"."""
PRONOUN = re.compile(r"(?: to| from)? (?:it|that|the (?:result|answer))\b")
WHOLE_SENTENCES = {
    r"(.+) (?:as a|in) decimal": r"\1",
    r"(.+) all squared": r"(\1) ** 2",
    r"(?:the )?remainder (?:of|when|from) (.+?) (?:is )?divided by (.+)": r"(\1) % (\2)",
    r"how many times (?:does|can|will) (.+) (?:go|fit) into (.+)": r"(\2) / (\1)",
    r"(?:the )?factorial of (.+)": r"\1 factorial",
    r"(?:the )?square(?: of)? (?!root)(.+)": r"(\1) ** 2",
    r"(?:the )?cube(?: of)? (?!root)(.+)": r"(\1) ** 3",
    r"(?:halve|half) (?!of )(\S+)": r"(\1) / 2",
    r"add (.+) percent (?:tip |tax )?(?:to|onto) (.+)": r"(\2) * (1 + (\1) / 100)",
    r"(?:subtract|take) (.+) percent (?:from|off(?: of)?) (.+)": r"(\2) * (1 - (\1) / 100)",
    r"increase (.+) by (.+) percent": r"(\1) * (1 + (\2) / 100)",
    r"(?:decrease|reduce) (.+) by (.+) percent": r"(\1) * (1 - (\2) / 100)",
    r"(.+?) (?:plus|add|with)(?: an?)? ([^-+*/]+?) percent(?: tip| tax)?": r"(\1) * (1 + (\2) / 100)",
    r"(.+) (?:subtract|take away|less) ([^-+*/]+?) percent": r"(\1) * (1 - (\2) / 100)",
    r"(?:add(?: up| together)?|(?:the )?(?:sum|total) of) (.+) (?:and|to(?! the)|with) (.+)": r"(\1) + (\2)",
    r"(?:subtract|take(?: away)?) (.+?)(?: away)? from (.+)": r"(\2) - (\1)",
    r"(?:the )?difference between (.+) and (.+)": r"abs((\1) - (\2))",
    r"(?:multiply|times|(?:the )?product of) (.+) (?:by|and|with) (.+)": r"(\1) * (\2)",
    r"divide (.+) (?:by|between|among) (.+)": r"(\1) / (\2)",
    r"(.+) percent off (?:of )?(.+)": r"(\2) * (1 - (\1) / 100)",
    r"(.+) (plus|minus|\+|-) ([^-+*/]+?) percent": r"(\1) * (1 \2 (\3) / 100)",
    r"(.+) out of (.+) (?:as a|in) percent(?:age)?": r"(\1) / (\2) * 100",
    r"(.+) (?:as a percent(?:age)?|is what percent(?:age)?) of (.+)": r"(\1) / (\2) * 100",
    r"what percent(?:age)? of (.+) is (.+)": r"(\2) / (\1) * 100",
    r"what percent(?:age)? is (.+?) (?:out )?of (.+)": r"(\1) / (\2) * 100",
}
WORDS = {
    r"(?:the )?square root of|(?:the )?root of": "sqrt", r"(?:the )?cube root of": "cbrt",
    r"plus|added to|(?<=\S )add": "+", r"minus|take away|less|negative|(?<=\S )subtract": "-",
    r"times(?: by)?|multipl(?:y|ied) (?:by|with)|x": "*", r"triple": "3 *", r"factorial": "!",
    r"divided? by|over": "/", r"(?:raised )?to the(?: power(?: of)?)?": "**", r"squared": "** 2", r"cubed": "** 3",
    r"percent (?:tip )?(?:of|on)": "~", r"percent": "/ 100", r"mod(?:ulo)?": "%", r"double|twice": "2 *",
    r"of(?: a)?": "@",
}  # fmt: skip
SYMBOLS = {"×": " * ", "÷": " / ", "^": " ** ", "−": "-", "%": " percent ", "√": " sqrt "}
TOKEN = re.compile(r"(\*\*|[-+*/%()~@!]|\b(?:sqrt|cbrt|abs|pi)\b)")
LAST_WORD = re.compile(
    r"squared|cubed|power|factorial|percent(age)?|cent|decimal|pi|tip|tax|dollars|euros|\w+ths?|second"
)
"""What a sum can end on, apart from a number."""


def in_symbols(text: str) -> tuple[str, dict[str, Decimal]] | None:
    """An expression, and the numbers that its names stand for. None unless all of it is a sum."""
    text = text.lower().strip(" ?.=")
    last = re.split(r"[^\w.]", text)[-1]
    if len(text) > LONGEST or (last.isalpha() and not LAST_WORD.fullmatch(last) and numbers.read(last) is None):
        return None  # Most requests end here.
    first, *steps = NEXT_STEP.split(text)
    text = _with_operators(first)
    for step in steps:
        text = _with_operators(f"answer {PRONOUN.sub('', step)}").replace("answer", f"({text})", 1)
    values, parts = dict(NAMES), []
    for part in filter(None, map(str.strip, TOKEN.split(text))):
        if not TOKEN.fullmatch(part):
            if (value := numbers.read(part)) is None:
                return None
            values[part := f"n{len(values)}"] = value
        parts.append(part)
    expression = re.sub(r"(n\d+) ([~@]) (n\d+)", r"(\1 \2 \3)", " ".join(parts))  # "Of" binds tightest.
    expression = re.sub(r"(n\d+) !", r"factorial(\1)", expression.replace("~", "/ 100 *").replace("@", "*"))
    expression = re.sub(r"(sqrt|cbrt) ((?:- )?\w+)", r"\1(\2)", expression)
    try:
        body = ast.parse(expression, mode="eval").body
    except SyntaxError:
        return None
    return (expression, values) if isinstance(body, ast.BinOp | ast.Call) else None


def _with_operators(text: str) -> str:
    """With symbols for all but the numbers."""
    text = re.sub(r"[×÷^−%√]", lambda found: SYMBOLS[found[0]], re.sub(r"% ?(?=[\d(])", " mod ", text))
    if found := re.fullmatch(r"(?:the )?(average|mean|sum|total) of (.+)|add (?:up|together) (.+)", text):
        terms = re.split(r",? and |, ", found[2] or found[3])
        is_mean = found[1] in ("average", "mean")
        if re.search(r"(hundred|thousand|million) and", text) or not terms[1:]:  # No telling where a number ends.
            text = "" if is_mean else text
        else:
            text = f"({' plus '.join(terms)})" + f" / {len(terms)}" * is_mean
    for pattern, tidier in TIDYING.items():
        text = " ".join(re.sub(pattern, tidier, text).split())
    text = POWER.sub(_as_a_power, text)
    for pattern, meaning in WHOLE_SENTENCES.items():
        if found := re.fullmatch(pattern, text):
            text = found.expand(meaning)
            break
    for pattern, symbol in WORDS.items():
        text = re.sub(rf"\b(?:{pattern})\b", f" {symbol} ", text)
    return text


def _as_a_power(found: re.Match[str]) -> str:
    tens = numbers.read(found[1] or "") or 0
    return f"to the power {tens + numbers.ordinal(found[2])}"


def work_out(text: str) -> Decimal:
    from simpleeval import InvalidExpression, SimpleEval

    unreadable = VoicedError(
        f'I could not read that as a sum. Say something like "12 times 7", in {LONGEST} letters at most.'
    )
    if not (found := in_symbols(text)):
        raise unreadable
    try:
        with localcontext(numbers.ARITHMETIC):
            return Decimal(SimpleEval(OPERATORS, FUNCTIONS, found[1]).eval(found[0]))
    except Overflow:
        raise VoicedError("That is too large: it has more than a hundred digits.") from None
    except DivisionByZero:
        raise VoicedError("Nothing can be divided by zero.") from None
    except InvalidOperation:
        raise VoicedError("That has no answer among the real numbers.") from None
    except (InvalidExpression, TypeError):
        raise unreadable from None
