"""Units and measures as they are said. Babel has their names, and a language's table adds to those."""

import re
import unicodedata
from functools import cache, lru_cache
from typing import NamedTuple

from babel.units import format_unit

from voiced import parse
from voiced_maths.locale import locale
from voiced_maths.patterns import bare, pattern, rewritten
from voiced_maths.readings import Measure
from voiced_maths.rules.numbers import read_number

EVERYDAY = """
    kilometer:km meter:m decimeter:dm centimeter:cm millimeter:mm micrometer:µm nanometer:nm mile yard:yd foot:ft inch
    nautical-mile light-year square-kilometer:km² hectare:ha square-meter:m² square-centimeter:cm² square-foot acre
    tonne:t kilogram:kg gram:g milligram:mg microgram:µg pound:lb:lbs ounce:oz stone
    cubic-meter:m³ cubic-centimeter:cm³ hectoliter:hl liter:l deciliter:dl centiliter:cl milliliter:ml gallon
    fluid-ounce cup tablespoon teaspoon century decade year month week day hour:h minute:min second:s millisecond:ms
    kilometer-per-hour:km/h:kmh meter-per-second:m/s mile-per-hour:mph knot celsius:°C:C fahrenheit:°F:F kelvin
    kilocalorie:kcal kilojoule:kJ joule kilowatt-hour:kWh megawatt kilowatt:kW watt:W horsepower
    bar millibar:mbar pascal:Pa hectopascal:hPa atmosphere:atm pound-force-per-square-inch:psi
    terabyte:TB gigabyte:GB megabyte:MB kilobyte:kB byte gigabit:Gbit megabit:Mbit kilobit:kbit bit
"""
"""Babel's names for the units that a sentence can name, each with its symbols."""
IN_PINT = {
    "celsius": "degC", "fahrenheit": "degF", "cup": "metric_cup", "tablespoon": "metric_tablespoon",
    "teaspoon": "metric_teaspoon", "horsepower": "metric_horsepower", "pound-force-per-square-inch": "psi",
    "nautical-mile": "nautical_mile", "light-year": "light_year", "fluid-ounce": "fluid_ounce",
}  # fmt: skip
LADDERS = (
    "mile yard foot inch", "stone pound ounce", "year week day hour minute second", "kilometer meter centimeter",
    "kilogram gram",
)  # fmt: skip
"""The units that one measure can have, from the largest down."""
UNSAID = {"foot": "inch", "hour": "minute", "minute": "second", "meter": "centimeter", "kilogram": "gram"}
"""The unit that is left off the end of "1 m 80"."""


class Unit(NamedTuple):
    in_pint: str
    singular: str
    plural: str


@cache
def _units(code: str) -> dict[str, Unit]:
    """By every name, and by Pint's after an underscore."""
    known = dict[str, Unit]()
    for name, *symbols in (entry.split(":") for entry in EVERYDAY.split()):
        one, several = (" ".join(format_unit(n, name, locale=code).replace(str(n), "").split()) for n in (1, 5))
        unit = Unit(IN_PINT.get(name, name.replace("-", " ")), one, several)
        known |= dict.fromkeys(map(bare, [one, several, *symbols, f"_{unit.in_pint}"]), unit)
    for unit in (Unit(name, *said) for name, said in locale.words["units"].items()):
        known = {name: unit if old.in_pint == unit.in_pint else old for name, old in known.items()}
        known |= dict.fromkeys(map(bare, [unit.singular, unit.plural]), unit)
    return known


@lru_cache(2048)  # Each span of a request is tried for each slot.
def _found(text: str, code: str) -> Unit | None:
    text = re.sub(r"(?<=^[KMGT])b\b", "bit", text.replace("-", " ").replace("° ", "°"))
    return _units(code).get(bare(rewritten("unit_names", text.lower())))


def is_unit(text: str) -> bool:
    return bool(_found(text, locale.code))


def for_pint(unit: str) -> str:
    return found.in_pint if (found := _found(unit, locale.code)) else unit


def inflected(unit: str, is_one: bool) -> str:
    """A symbol is written out, so that a voice can say it."""
    return (found.singular if is_one else found.plural) if (found := _found(unit, locale.code)) else unit


def as_fluid(unit: str) -> str:
    return inflected("_fluid_ounce", False) if for_pint(unit) == "ounce" else unit


def read_measure(text: str) -> Measure | None:
    """One that an amount and a unit could give is left to those."""
    if len(text) > 80 or is_unit(text) or not (words := _spaced(text).split()):
        return None
    if _amount(words[:1], False) is None and _amount(words[:2], False) is None:
        return None  # Most spans end here.
    parts, start, place = list[tuple[float, str]](), 0, 1
    while place < len(words):
        if end := next((end for end in range(place + 4, place, -1) if is_unit(" ".join(words[place:end]))), 0):
            if (amount := _amount(words[start:place], bool(parts))) is None:
                return None
            parts, start, place = [*parts, (amount, " ".join(words[place:end]))], end, end
        place += 1
    if parts and words[start:]:  # A part of the last unit, or a count of the next.
        (amount, unit), more = parts[-1], _amount(words[start:], True)
        if more and more < 1:
            parts[-1] = amount + more, unit
        elif more and (smaller := UNSAID.get(for_pint(unit))):
            parts.append((more, inflected(f"_{smaller}", False)))
        else:
            return None
    if len(parts) == 1:
        count = text.removesuffix(f" {parts[0][1]}")
        return None if count != text and parse.number(count) == parts[0][0] else parts
    return parts if parts and _descend([unit for _, unit in parts]) else None


def _spaced(text: str) -> str:
    text = re.sub("[¼-¾⅐-⅞]", lambda part: f" {unicodedata.normalize('NFKC', part[0])}", text.replace("’", "'"))
    text = re.sub(r"""^(\d)' ?(\d\d?)(?:"|'')?$""", r"\1 ft \2", re.sub(r"(?<=\d)/(?=\d)", "⁄", text))
    apart = r"(?<=\d)(?=[^\W\d]|°)|(?<=[^\W\d])(?=\d\d)|(?<=[^\W\d])-|(?<=[^\W\d]')|,(?= )"
    return rewritten("measures", re.sub(apart, " ", text))


def _amount(words: list[str], follows: bool) -> float | None:
    text = pattern(r"^%and% | %of%$" if follows else " %of%$").sub("", " ".join(words))
    value = read_number(unsigned := pattern("^(?:-|%minus% )").sub("", text))
    return None if value is None else float(value if unsigned == text else -value)


def read_units(text: str) -> list[str] | None:
    units = pattern(",? %and% |, ").split(text)
    return units if units[1:] and all(map(is_unit, units)) and _descend(units) else None


def _descend(units: list[str]) -> bool:
    """Whether they are rungs of one ladder, in order."""
    said = [for_pint(unit) for unit in units]
    return any(said == [rung for rung in ladder.split() if rung in said] for ladder in LADDERS)
