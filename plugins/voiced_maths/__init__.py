"""Sums, percentages, bills, number bases and unit conversions."""

from decimal import Decimal
from typing import Annotated

from voiced import Context, Slot, Tool, VoicedError, hookimpl, tool
from voiced_maths import bases, bills, numbers, sums, units
from voiced_maths.locale import locale, say
from voiced_maths.patterns import bare, words
from voiced_maths.readings import Measure


def _sum(text: str) -> str | None:
    """It takes in an end that it cannot read, to refuse it. Or "the sine of 30 plus 2" would be found to be 32."""
    is_a_sum = any(map(sums.read, {text, *(words(end).sub("", text) for end in ("^%unread_start%", "%unread_end%$"))}))
    return text if is_a_sum or locale.rules.read_bill(text) or locale.rules.read_conversion(text) else None


def _source(text: str) -> str | None:
    return text if locale.rules.is_unit(text) or locale.rules.read_measure(text) else None


def _target(text: str) -> str | None:
    return text if locale.rules.is_unit(text) or locale.rules.read_units(text) else None


def _in_a_kitchen(text: str) -> str | None:
    unit = measure[-1][1] if (measure := locale.rules.read_measure(text)) else text
    return text if locale.rules.inflected(unit.lower(), False) in locale.words["kitchen_units"] else None


KitchenUnit = Annotated[str, Slot(_in_a_kitchen)]


@tool(effect="reads", private=False)
def calculate(context: Context, expression: Annotated[str, Slot(_sum)]) -> str:
    """Work out a sum, such as "(2 + 3) * 4 ** 2", "sqrt(2)", "15% of 80", "255 in hex" or "90 split 4 ways"."""
    if bill := locale.rules.read_bill(expression):
        return bills.split(context, bill)
    if conversion := locale.rules.read_conversion(expression):
        return bases.convert(context, conversion)
    value, asked = sums.work_out(expression)
    answer = numbers.written(value)
    _mention(context, value, asked.unit)
    answer = units.counted(answer, asked.unit, numbers.is_one(value)) if asked.unit else answer
    return numbers.sentence(say("answer", answer=answer, percentage=asked.symbols.is_percentage))


@tool(effect="reads", private=False)
def convert_units(
    context: Context, source: Annotated[str, Slot(_source)], target: Annotated[str, Slot(_target)], amount: float = 1
) -> str:
    """Convert an amount from one unit of measure to another. Not currencies.

    Args:
        source: A unit, or a measure with no further `amount`, such as "5 feet 9 inches".
        target: A unit, or two such as "feet and inches".
    """
    targets = locale.rules.read_units(target) or [target]
    given = [(count, units.in_kind(unit, targets[0])) for count, unit in units.measure(amount, source)]
    targets = [units.in_kind(unit, given[0][1]) for unit in targets]
    result = units.written(value := units.convert(given, targets[-1]), targets)
    _mention(context, value, targets[-1])
    return numbers.sentence(say("converted", given=units.as_given(given), one=_is_one(given), result=result))


@tool(effect="reads", private=False)
def convert_ingredient(
    context: Context, ingredient: str, source: KitchenUnit, target: KitchenUnit, amount: float = 1
) -> str:
    """Convert an amount of a cooking ingredient, such as flour, between cups or spoons and a weight."""
    given, density = units.measure(amount, source), None
    if words("%no_ingredient%").search(ingredient):
        raise VoicedError(say("no-ingredient", ingredient=ingredient))
    densities = locale.words["solids"] | locale.words["liquids"]
    name = " ".join(
        word for word in ingredient.replace("-", " ").split() if word.lower() not in locale.words["padding"]
    )
    name = next((known for known in densities if bare(known) == bare(name)), name)
    if name not in locale.words["solids"]:  # An ounce of butter is a weight, and one of milk is not.
        given, target = [(n, units.in_kind(unit, target)) for n, unit in given], units.in_kind(target, given[0][1])
    if units.is_volume(given[0][1]) != units.is_volume(target) and not (density := densities.get(name)):
        raise VoicedError(numbers.sentence(say("unknown-density", ingredient=ingredient)))
    result = units.written(value := units.convert(given, target, density), [target])
    if density:  # No more exact than the table.
        value = Decimal(f"{value:.0f}" if abs(value) >= 10 else f"{value:.2g}")
        result = say("about", amount=units.written(value, [target]))
    _mention(context, value, target)
    said = say("converted-ingredient", given=units.as_given(given), one=_is_one(given), ingredient=name, result=result)
    return numbers.sentence(said)


def _is_one(given: Measure) -> bool:
    return len(given) == 1 and numbers.is_one(given[0][0])


def _mention(context: Context, value: Decimal, unit: str | None) -> None:
    digits = numbers.in_full(numbers.tidied(Decimal(f"{value:.12g}")))
    context.mention(units.counted(digits, unit, numbers.is_one(value)) if unit else numbers.plain(value))


@hookimpl
def register_tools() -> list[Tool]:
    return [calculate, convert_units, convert_ingredient]
