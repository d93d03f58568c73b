"""Sums, percentages and unit conversions."""

from decimal import Decimal
from typing import Annotated

from voiced import Slot, Tool, hookimpl, tool
from voiced_maths import sums, units

Sum = Annotated[str, Slot(lambda text: text if sums.in_symbols(text) else None)]
Unit = Annotated[str, Slot(units.everyday)]

ASK = "[tell me|[do you] know] (what is|what are|how much is|calculate|compute|solve|work out|find|give me|tell me)"


@tool(
    sentences=[
        f"[{ASK}] [the (answer|result|value|solution) (to|of|for)] {{expression}} [(is|equals|equal [to]) [what]]",
        "(what|how much) (does|do) {expression} (equal|make|come to)",
        "(tell me|[do you] know) (what|how much) {expression} (is|equals)",
    ]
)
def calculate(expression: Sum) -> str:
    """Work out a sum, such as "(2 + 3) * 4 ** 2", "sqrt(2)" or "15% of 80"."""
    answer = sums.written(sums.work_out(expression))
    unit = " percent" * any(words in expression.lower() for words in ("what percent", "as a percent"))
    return f"{answer.capitalize()}{unit}."


@tool(
    sentences=[
        f"[{ASK}|convert|change] ({{amount}} [[of] a]|a) {{source}} (in|to|into|as) {{target}}",
        "how many {target} ([are|is] [there] in|to|make [up]|is|are|equal|equals|per) [{amount} [[of] a]|a] {source}",
        "({amount}|a) {source} (is|are|equals) how many {target}",
        ("how many {target} (are [there] in|in|is) half a {source}", {"amount": 0.5}),
    ]
)
def convert_units(source: Unit, target: Unit, amount: float = 1) -> str:
    """Convert an amount from one unit of measure to another. Not currencies."""
    source, target = units.in_kind(source, target), units.in_kind(target, source)
    converted = sums.written(units.convert(amount, source, target), most=4, rounded=4)
    return f"{sums.written(Decimal(str(amount))).capitalize()} {source} is {converted} {target}."


@hookimpl
def register_tools() -> list[Tool]:
    return [calculate, convert_units]
