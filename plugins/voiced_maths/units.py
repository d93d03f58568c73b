"""Unit conversions, through Pint."""

import re
from decimal import Decimal
from functools import cache
from typing import Any

from voiced import VoicedError

EVERYDAY = re.compile(
    r"""(?x) (square\ |cubic\ |fluid\ |nautical\ |imperial\ |metric\ |degrees?\ |light\ )?
    ( (kilo|centi|milli|micro|nano|deci|mega|giga|tera)?(met(er|re)|gram(me)?|lit(er|re)|second|byte|bit|watt|joule)s?
    | inch(es)? | f(oo|ee)t | (yard|mile|acre|hectare|ounce|pound|stone|ton|tonne|kilo|cup|pint|quart|gallon|knot)s?
    | (tea|table)spoons? | (minute|hour|day|week|fortnight|month|year|decade|calorie)s? | bar | psi | horsepower
    | celsius | centigrade | fahrenheit | kelvin | °?[cf]
    | [kcm]m | [km]g | ml | lbs? | oz | ft | mph | kph | km/h | [kmgt]b | tsp | tbsp )
    (\ (per|an|a)\ (hour|second))?"""
)
"""What a sentence can name. Pint would also take "in", "at" and "a" for units. The model may use any that it knows."""
SPELLINGS = {
    r"^(degrees? |°)?(c|celsius|centigrade)$": "degC", r"^(degrees? |°)?(f|fahrenheit)$": "degF", r"^degrees? k": "k",
    r"^kilos?$": "kg", r"gramme": "gram", r" (an|a) ": " per ", r"\bcalorie": "kilocalorie",
    r"^(fluid|nautical|imperial|metric|light) ": r"\1_", "^kb$": "kB", "^mb$": "MB", "^gb$": "GB", "^tb$": "TB",
}  # fmt: skip


def everyday(text: str) -> str | None:
    return text if EVERYDAY.fullmatch(text.lower()) else None


def in_kind(unit: str, other: str) -> str:
    """Beside a volume, ounces are fluid ones."""
    volume = re.search(r"(?i)cup|pint|quart|gallon|spoon|lit(er|re)|^(ml|tb?sp)$", other)
    return "fluid ounces" if volume and re.fullmatch(r"(?i)ounces?|oz", unit) else unit


def convert(amount: float, source: str, target: str) -> Decimal:
    from pint import DimensionalityError

    try:
        converted = _registry().Quantity(amount, _unit(source)).to(_unit(target)).magnitude
    except DimensionalityError:
        raise VoicedError(f"I cannot convert {source} to {target}: they measure different things.") from None
    if "degree" in str(_unit(target)):
        converted = round(converted, 9)  # Or freezing would be a hair above zero.
    return Decimal(f"{converted:.12g}")


def _unit(name: str) -> Any:
    from pint import PintError

    spelt = name.lower() if everyday(name) else name
    for pattern, spelling in SPELLINGS.items():
        spelt = re.sub(pattern, spelling, spelt)
    try:
        if re.fullmatch(r"[A-Za-z°_ /]{1,40}", spelt):  # Pint would work out a power in it, however large.
            return _registry().Unit(spelt)
    except (PintError, ValueError, AssertionError):
        pass
    raise VoicedError(f'I do not know the unit "{name[:40]}".')


@cache
def _registry() -> Any:
    from pint import UnitRegistry

    return UnitRegistry()
