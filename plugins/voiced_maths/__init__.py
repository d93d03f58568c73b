"""Sums, percentages, bills, number bases and unit conversions."""

from decimal import Decimal
from typing import Annotated

from voiced import Slot, Tool, hookimpl, tool
from voiced_maths import bases, bills, examples, numbers, sums, units

Sum = Annotated[str, Slot(lambda text: text if bills.read(text) or bases.read(text) or sums.in_symbols(text) else None)]
Unit = Annotated[str, Slot(units.everyday)]

ASK = "[tell me|[do you] know] (what is|what are|how much is|calculate|compute|solve|work out|find|give me|tell me)"


@tool(
    effect="reads",
    private=False,
    sentences=[
        f"[{ASK}] [the (answer|result|value|solution) (to|of|for)] {{expression}} [(is|equals|equal [to]) [what]]",
        "(what|how much) (does|do) {expression} (equal|make|come to)",
        "(tell me|[do you] know) (what|how much) {expression} (is|equals)",
        "(if|when) (i|you|we) {expression} (what|how much) (do (i|you|we) get|is (it|that))",
    ],
    examples=examples.CALCULATE,
)
def calculate(expression: Sum) -> str:
    """Work out a sum, such as "(2 + 3) * 4 ** 2", "sqrt(2)", "15% of 80", "255 in hex" or "90 split 4 ways".

    Args:
        expression: What should I work out?
    """
    if bill := bills.read(expression):
        return bills.split(bill)
    if conversion := bases.read(expression):
        return bases.convert(conversion)
    answer = numbers.written(sums.work_out(expression))
    unit = " percent" * any(words in expression.lower() for words in ("what percent", "as a percent", "in percent"))
    return f"{answer.capitalize()}{unit}."


@tool(
    effect="reads",
    private=False,
    sentences=[
        f"[{ASK}|convert|change] ({{amount}} [[of] a]|a) {{source}} (in|to|into|as) {{target}}",
        "how many {target} ([are|is] [there] in|to|make [up]|is|are|equal|equals|per) [{amount} [[of] a]|a] {source}",
        "({amount}|a) {source} (is|are|equals) how many {target}",
        ("how many {target} (are [there] in|in|is) half a {source}", {"amount": 0.5}),
    ],
    examples=examples.CONVERT_UNITS,
)
def convert_units(source: Unit, target: Unit, amount: float = 1) -> str:
    """Convert an amount from one unit of measure to another. Not currencies.

    Args:
        source: From which unit?
        target: Into which unit?
    """
    source, target = units.in_kind(source, target), units.in_kind(target, source)
    converted = numbers.written(units.convert(amount, source, target), most=4, rounded=4)
    return f"{numbers.written(Decimal(str(amount))).capitalize()} {source} is {converted} {target}."


@hookimpl
def register_tools() -> list[Tool]:
    return [calculate, convert_units]
