"""Unit conversions, through Pint."""

import re
from decimal import Decimal
from functools import cache
from typing import Any

from voiced import VoicedError

EVERYDAY = re.compile(
    r"""(?x) (square\ |cubic\ |fluid\ |nautical\ |imperial\ |metric\ |degrees?\ |light\ )?
    ( (kilo|centi|milli|micro|nano|deci|mega|giga|tera)?(met(er|re)|gram(me)?|lit(er|re)|second|watt|joule)s?
    | (kilo|mega|giga|tera|peta|kibi|mebi|gibi|tebi|pebi)?(byte|bit)s? | [kmgtp]i?b | [kmg](bps|b/s|bits?) | (meg|gig)s?
    | inch(es)? | f(oo|ee)t | (yard|mile|acre|hectare|ounce|pound|stone|ton|tonne|kilo|cup|pint|quart|gallon|knot)s?
    | (tea|table)spoons? | (minute|hour|day|week|fortnight|month|year|decade|calorie)s? | bar | psi | horsepower
    | celsius | centigrade | fahrenheit | kelvin | °?[cf]
    | [kcm]m | [km]g | ml | lbs? | oz | ft | mph | kph | km/h | tsp | tbsp )
    (\ (per|an|a)\ (hour|second))?"""
)
"""What a sentence can name. Pint would also take "in", "at" and "a" for units. The model may use any that it knows."""
SPELLINGS = {
    r"^(degrees? |°)?(c|celsius|centigrade)$": "degC", r"^(degrees? |°)?(f|fahrenheit)$": "degF", r"^degrees? k": "k",
    r"^kilos?$": "kg", r"gramme": "gram", r" (an|a) ": " per ", r"\bcalorie": "kilocalorie",
    r"^(fluid|nautical|imperial|metric|light) ": r"\1_",
    r"^megs?\b": "megabyte", r"^gigs?\b": "gigabyte",
}  # fmt: skip
DATA_SIZE = re.compile(r"(?i)^([kmgtp])(i?)(b|bps|bits?)\b")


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

    spelt = DATA_SIZE.sub(_in_full, name)
    spelt = spelt.lower() if everyday(name) else spelt
    for pattern, spelling in SPELLINGS.items():
        spelt = re.sub(pattern, spelling, spelt)
    try:
        if re.fullmatch(r"[A-Za-z°_ /]{1,40}", spelt):  # Pint would work out a power in it, however large.
            return _registry().Unit(spelt)
    except (PintError, ValueError, AssertionError):
        pass
    raise VoicedError(f'I do not know the unit "{name[:40]}".')


def _in_full(size: re.Match[str]) -> str:
    """ "MB" and "mb" are megabytes, and "Mb" and "Mbps" are megabits."""
    letter, binary, unit = size.groups()
    prefixes = "kibi mebi gibi tebi pebi" if binary else "kilo mega giga tera peta"
    prefix = next(prefix for prefix in prefixes.split() if prefix[0] == letter.lower())
    in_bits = len(unit) > 1 or (letter.isupper() and unit == "b" and not binary)
    return prefix + ("bit" if in_bits else "byte") + " per second" * (unit.lower() == "bps")


@cache
def _registry() -> Any:
    from pint import UnitRegistry

    return UnitRegistry()
