"""Unit conversions, through Pint."""

import re
from decimal import Decimal
from fractions import Fraction
from functools import cache
from typing import Any

from voiced import VoicedError
from voiced_maths import numbers
from voiced_maths.locale import locale, say
from voiced_maths.patterns import pattern
from voiced_maths.readings import Measure

VOLUME = "[volume]"
METRIC = {"pound": "500 g", "cup": "250 ml", "tablespoon": "15 ml", "teaspoon": "5 ml"}
"""Pint lacks these, and gets them with `metric_` before their names."""


def measure(amount: float, source: str) -> Measure:
    """`source` is a unit, or holds amounts of its own, which replace any `amount` that a follow-up carried over."""
    return locale.rules.read_measure(source) or [(amount, source)]


def is_volume(unit: str) -> bool:
    return bool(_registry().Quantity(1, _unit(unit)).check(VOLUME))


def in_kind(unit: str, other: str) -> str:
    """Beside a volume, ounces are fluid ones. A language may have more such words."""
    for said, beside, meant in locale.words.get("beside", ()):
        if pattern(said).fullmatch(unit) and locale.rules.for_pint(other) in beside:
            return str(meant)
    return fluid if (fluid := locale.rules.as_fluid(unit)) != unit and is_volume(other) else unit


def convert(given: Measure, target: str, grams_a_cup: float | None = None) -> Decimal:
    """With `grams_a_cup`, from a volume to a weight or back."""
    from pint import DimensionalityError

    total = 0.0
    for amount, source in given:
        quantity = _registry().Quantity(amount, _unit(source))
        if grams_a_cup:
            density = _registry().Quantity(grams_a_cup, "gram / cup")
            quantity = quantity * density if quantity.check(VOLUME) else quantity / density
        try:
            total += quantity.to(_unit(target)).magnitude
        except DimensionalityError:
            raise VoicedError(say("unlike-units", source=source, target=target)) from None
    if "degree" in str(_unit(target)):
        total = round(total, 9)  # Or freezing would be a hair above zero.
    return Decimal(f"{total:.12g}")


def written(value: Decimal, targets: list[str]) -> str:
    """An amount of the last of these units, spread over all of them: "5 feet 10.9 inches"."""
    if len(targets) == 1 or not value.is_finite() or not 0 < value < 10**15:
        return counted(numbers.written(value, most=4, rounded=4), targets[-1], numbers.is_one(value))
    left = shown = round(value, 1)
    parts = []
    for unit in targets[:-1]:
        count, left = divmod(left, convert([(1, unit)], targets[-1]))
        parts.append((float(count), unit))
    text = as_given([part for part in [*parts, (float(round(left, 1)), targets[-1])] if part[0]] or [(0, targets[-1])])
    return text if shown == value else say("about", amount=text)


def as_given(given: Measure) -> str:
    return " ".join(_with_unit(amount, unit) for amount, unit in given)


def counted(amount: str, unit: str, is_one: bool) -> str:
    return say("quantity", amount=amount, unit=locale.rules.inflected(unit, is_one))


def _with_unit(amount: float, unit: str) -> str:
    if 0 < amount < 1 and (fraction := Fraction(amount).limit_denominator(1000)).denominator == 3:
        return counted(str(fraction), unit, is_one=True)
    return counted(numbers.written(Decimal(str(amount))), unit, numbers.is_one(amount))


def _unit(name: str) -> Any:
    from pint import PintError

    try:
        if re.fullmatch(r"[A-Za-z°_ /]{1,40}", spelt := locale.rules.for_pint(name)):  # Pint would work out a power.
            return _registry().Unit(spelt)
    except (PintError, ValueError, AssertionError):
        pass
    raise VoicedError(say("unknown-unit", unit=name[:40]))


@cache
def _registry() -> Any:
    from pint import UnitRegistry

    registry: Any = UnitRegistry()
    for name, size in METRIC.items():
        registry.define(f"metric_{name} = {size}")
    return registry
