"""Units and measures as they are said, and as Pint spells them."""

import re

from voiced import parse
from voiced_maths.readings import Measure

EVERYDAY = re.compile(
    r"""(?x) (square\ |cubic\ |fluid\ |nautical\ |imperial\ |metric\ |degrees?\ |light\ )?
    ( (kilo|centi|milli|micro|nano|deci|mega|giga|tera)?(met(er|re)|gram(me)?|lit(er|re)|second|watt|joule)s?
    | (kilo|mega|giga|tera|peta|kibi|mebi|gibi|tebi|pebi)?(byte|bit)s? | [kmgtp]i?b | [kmg](bps|b/s|bits?) | (meg|gig)s?
    | inch(es)? | f(oo|ee)t | (yard|mile|acre|hectare|ounce|pound|stone|ton|tonne|kilo|cup|pint|quart|gallon|knot)s?
    | (tea|table)spoons? | (minute|hour|day|week|fortnight|month|year|decade|calorie)s? | bar | psi | horsepower
    | celsius | centigrade | fahrenheit | kelvin | °?[cf]
    | [kcm]m | [km]?g | ml | lbs? | oz | ft | mph | kph | km/h | tsp | tbsp )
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
LADDERS = (
    "miles yards feet|ft inches", "stones? pounds|lbs? ounces|oz", "years weeks days hours minutes seconds",
    "kilomet(re|er)s|km met(re|er)s centimet(re|er)s|cm", "kilo(gram)?s|kg grams|g",
    "gallons quarts pints cups tablespoons|tbsp teaspoons|tsp",
)  # fmt: skip
"""The units that one measure can have, from the largest down."""
UNSAID = {
    "feet": "inches", "ft": "inches", "stone": "pounds", "stones": "pounds", "pounds": "ounces", "lb": "oz",
    "lbs": "oz", "hours": "minutes", "minutes": "seconds", "metres": "centimetres", "meters": "centimeters",
}  # fmt: skip
"""The unit that is left off "5 feet 9"."""
SHORT = {"'": "feet", '"': "inches", "''": "inches", "in": "inches", "st": "stone", "m": "metres", "k": "kilometres"}
"""Units only after a number."""
MARKS = str.maketrans("’′”″", "''\"\"")
PLURALS = {"foot": "feet", "inch": "inches"}
SINGULARS = {plural: singular for singular, plural in PLURALS.items()}
COUNTABLE = re.compile(
    r"(?i)(\w+ )?(\w*(met(er|re)|gram(me)?|lit(er|re)|second|watt|joule|byte|spoon)|\w{4}bit|yard|mile|acre|hectare"
    r"|ounce|pound|ton|tonne|kilo|cup|pint|quart|gallon|knot|minute|hour|day|week|fortnight|month|year|decade|calorie)"
    r"s?"
)


def is_unit(text: str) -> bool:
    return bool(EVERYDAY.fullmatch(text.lower()))


def read_measure(text: str) -> Measure | None:
    """Such as "7 pounds 6 ounces", "six foot two", 6'2" or "180cm". "5 miles" is left to an amount and a unit."""
    if len(text) > 80 or not text.strip():
        return None
    spaced = re.sub(r"(?<=\d)(?=[A-Za-z°'\"])|(?<=[a-z'])(?=\d)|(?<=[a-z])-|,(?= )", " ", text.translate(MARKS))
    parts, count = list[tuple[float, str]](), list[str]()
    for word in spaced.split():
        if count and (is_unit(word) or word in SHORT):
            if (amount := 1 if count in (["a"], ["an"]) else parse.number(" ".join(count))) is None:
                return None
            parts, count = [*parts, (amount, SHORT.get(word, word))], []
        elif count or not parts or word != "and":
            count.append(word)
    if count:
        if len(parts) != 1 or (amount := parse.number(" ".join(count))) is None or amount <= 0:
            return None
        if amount < 1:  # "A cup and a half".
            return [(parts[0][0] + amount, parts[0][1])] if parts[0][0] > 0 else None
        if not (smaller := UNSAID.get(inflected(parts[0][1].lower(), False))):
            return None
        parts.append((amount, smaller))
    if len(parts) == 1:
        return parts if " " not in text and not text.endswith("1st") else None
    return parts if parts and _descend([unit for _, unit in parts]) and not text.endswith(" and") else None


def read_units(text: str) -> list[str] | None:
    units = re.split(r",? and |, ", text)
    return units if units[1:] and _descend(units) else None


def _descend(units: list[str]) -> bool:
    """Whether they are rungs of one ladder, in order."""
    said = "".join(f"{inflected(unit.lower(), False)} " for unit in units)
    return any(re.fullmatch("".join(f"(({rung}) )?" for rung in ladder.split()), said) for ladder in LADDERS)


def inflected(unit: str, is_one: bool) -> str:
    """A short form, or one such as "Celsius", stays as it is."""
    if COUNTABLE.fullmatch(unit):
        return unit.removesuffix("s") + "s" * (not is_one)
    *before, last = unit.split(" ")
    return " ".join([*before, (SINGULARS if is_one else PLURALS).get(last, last)])


def as_fluid(unit: str) -> str:
    return "fluid ounces" if re.fullmatch(r"(?i)ounces?|oz", unit) else unit


def for_pint(unit: str) -> str:
    spelt = DATA_SIZE.sub(_in_full, unit)
    spelt = spelt.lower() if is_unit(unit) else spelt
    for pattern, spelling in SPELLINGS.items():
        spelt = re.sub(pattern, spelling, spelt)
    return spelt


def _in_full(size: re.Match[str]) -> str:
    """ "MB" and "mb" are megabytes, and "Mb" and "Mbps" are megabits."""
    letter, binary, unit = size.groups()
    prefixes = "kibi mebi gibi tebi pebi" if binary else "kilo mega giga tera peta"
    prefix = next(prefix for prefix in prefixes.split() if prefix[0] == letter.lower())
    in_bits = len(unit) > 1 or (letter.isupper() and unit == "b" and not binary)
    return prefix + ("bit" if in_bits else "byte") + " per second" * (unit.lower() == "bps")
