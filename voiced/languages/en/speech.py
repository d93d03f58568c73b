"""English money, numbers, dates, codes, units and abbreviations, spelt out."""

import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from datetime import date

from num2words import num2words

NUMBER = r"\d{1,3}(?:,\d{3}){1,4}(?:\.\d+)?(?!\d)|\d+(?:\.\d+)?"
MONTHS = "January February March April May June July August September October November December".split()
CURRENCIES = {
    "$": ("dollar", "cent"),
    "€": ("euro", "cent"),
    "£": ("pound", "penny"),
    "¥": ("yen", ""),
    "₹": ("rupee", ""),
}
SCALES = {"k": "thousand", "m": "million", "b": "billion", "bn": "billion"}
UNITS = {
    "km/h": "kilometer per hour", "kph": "kilometer per hour", "mph": "mile per hour", "m/s": "meter per second",
    "km": "kilometer", "m": "meter", "cm": "centimeter", "mm": "millimeter", "mi": "mile", "ft": "foot",
    "kg": "kilogram", "g": "gram", "mg": "milligram", "lb": "pound", "lbs": "pound", "oz": "ounce",
    "L": "liter", "ml": "milliliter", "mL": "milliliter", "tsp": "teaspoon", "tbsp": "tablespoon",
    "ms": "millisecond", "sec": "second", "min": "minute", "mins": "minute", "h": "hour", "hr": "hour", "hrs": "hour",
    "kB": "kilobyte", "KB": "kilobyte", "MB": "megabyte", "GB": "gigabyte", "TB": "terabyte",
    "Hz": "hertz", "kHz": "kilohertz", "MHz": "megahertz", "GHz": "gigahertz", "kW": "kilowatt", "kWh": "kilowatt-hour",
    "°C": "degree Celsius", "°F": "degree Fahrenheit", "°": "degree", "%": "percent",
}  # fmt: skip
PLURALS = {"foot": "feet", "penny": "pence", "yen": "yen", "percent": "percent"}
ABBREVIATIONS = {
    "Mr": "Mister", "Mrs": "Missus", "Ms": "Miz", "Dr": "Doctor", "Prof": "Professor", "Mt": "Mount", "Jr": "Junior",
    "Sr": "Senior", "Ave": "Avenue", "Rd": "Road", "e.g": "for example", "i.e": "that is", "etc": "et cetera",
    "vs": "versus", "approx": "approximately", "E.g": "For example",
}  # fmt: skip
SYMBOLS = {"&": "and", "+": "plus", "=": "equals", "×": "times", "÷": "divided by", "→": "to", "≈": "about", "@": "at"}
FRACTIONS = {"½": "1/2", "⅓": "1/3", "⅔": "2/3", "¼": "1/4", "¾": "3/4"}
CODES = (
    r"pin|passcode|password|(?:post)?code|otp|cv[vc]|combination|extension"
    r"|(?:pin|account|order|booking|confirmation|reference|tracking|policy|serial|card|phone) number"
)
"""What is read digit by digit."""
NUMBERED = (
    "Act|Scene|Part|Chapter|Book|Volume|Section|Article|Title|Episode|Phase|Stage|Level|Type|Class|Grade|Tier|War|Bowl"
)
RULERS = (
    r"(?:King|Queen|Pope|Emperor|Empress|Tsar|Sultan)(?: [A-Z]\w+){1,2}|Henry|Edward|George|Charles|William|Richard"
    "|James|Elizabeth|Mary|Catherine|Louis|Philip|Frederick|Wilhelm|Napoleon|Nicholas|Alexander|Peter|Ivan|Ramesses"
    "|Paul|John|Pius|Leo|Benedict|Gregory"
)
ROMAN = r"(?=[IVXL])(?:XL|L?X{0,3})(?:IX|IV|V?I{0,3})(?<=[IVXL])(?![\w-]|['’][^s]|\. ?[A-Z]\.)"
NOT_A_WORD = r"(?!I (?!of\b)|L\b|XL\b)"
"""Before a numeral: it is not the pronoun, an initial or a size."""


def _words(number: int, form: str = "cardinal") -> str:
    return str(num2words(number, to=form)).replace(",", "")


def _digits(digits: str) -> str:
    return " ".join(_words(int(digit)) for digit in digits if digit.isdigit())


def _number(written: str) -> str:
    whole, _, decimals = written.replace(",", "").partition(".")
    is_code = (len(whole) > 9 and "," not in written) or (len(whole) > 1 and whole[0] == "0")
    return (_digits(whole) if is_code else _words(int(whole))) + (f" point {_digits(decimals)}" if decimals else "")


def _plural(thing: str) -> str:
    noun, *rest = thing.split()
    return " ".join([PLURALS.get(noun, noun if noun.endswith("z") else f"{noun}s"), *rest])


def _counted(amount: str, thing: str) -> str:
    return f"{_number(amount)} {thing if amount == '1' else _plural(thing)}"


def _money(match: re.Match[str]) -> str:
    (major, minor), amount, scale = CURRENCIES[match[1]], match[2], match[3]
    if scale:
        return f"{_number(amount)} {SCALES.get(scale.lower(), scale.strip())} {PLURALS.get(major, major + 's')}"
    whole, _, cents = amount.partition(".")
    if len(cents) != 2 or not minor:
        return _counted(amount, major)
    parts = [_counted(whole, major)] if whole != "0" or cents == "00" else []
    return " and ".join(parts + ([_counted(cents.lstrip("0"), minor)] if cents != "00" else []))


def _time(match: re.Match[str]) -> str:
    hour, minute = int(match[1]), int(match[2])
    if minute:
        return f"{_words(hour)} {'oh ' if minute < 10 else ''}{_words(minute)}"
    return _words(hour) + ("" if match[3] else " o'clock" if 0 < hour <= 12 else " hundred")


def _fraction(match: re.Match[str]) -> str:
    whole, top, bottom = match[1], int(match[2]), int(match[3])
    if top >= bottom:
        return match[0]
    part = {2: "half", 4: "quarter"}.get(bottom) or _words(bottom, "ordinal")
    amount = f"{'a' if whole else 'one'} {part}" if top == 1 else f"{_words(top)} {part}s"
    amount = f"{_number(whole)} and {amount}" if whole else amount
    if unit := UNITS.get(match[4]):
        return f"{amount} {_plural(unit) if whole else unit}"
    return amount


def _month(prefix: str) -> str:
    return next(month for month in MONTHS if month.startswith(prefix))


def _date(match: re.Match[str]) -> str:
    """Rewrite a numeric date with its month's name, if it is a date. Month first is preferred, except with dots."""
    first, second, year = int(match["first"]), int(match["second"]), match["year"] or ""
    orders = [(first, second), (second, first)]
    for month, day in reversed(orders) if match["mark"] == "." and match.start("year") > match.start() else orders:
        with suppress(ValueError):
            date(2000, month, day)  # A leap year, which has every day.
            full_year = year if len(year) != 2 else f"{19 if year > '68' else 20}{year}"
            return f"{MONTHS[month - 1]} {day}" + f", {full_year}" * bool(year)
    return match[0]


def _iso_time(match: re.Match[str]) -> str:
    """Rewrite an ISO time to the minute, with its zone."""
    zone = re.sub(r"Z|[+-]00:00|:00|(?<=[+-])0", "", match[2] or "").replace("-", " minus ")
    return f" at {match[1]}" + f" UTC{zone}" * bool(match[2])


def _day_first(match: re.Match[str]) -> str:
    return f"the {_words(int(match[1]), 'ordinal')} of {_month(match[2])} "


def _roman(numeral: str, form: str = "cardinal") -> str:
    values = [{"I": 1, "V": 5, "X": 10, "L": 50}[letter] for letter in numeral]
    return _words(sum(-one if one < after else one for one, after in zip(values, [*values[1:], 0], strict=True)), form)


def _code(match: re.Match[str]) -> str:
    return match[1] + ", ".join(map(_digits, re.split("[ -]", match[2])))


def _any_of(table: dict[str, str]) -> str:
    return "|".join(map(re.escape, sorted(table, key=len, reverse=True)))


MONTH = "|".join(f"{month}|{month[:3]}" for month in MONTHS) + "|Sept"
MONEY = f"[{''.join(CURRENCIES)}]"
YEAR = r"1[1-9]\d\d|20\d\d"
DAY = r"(?:0?[1-9]|[12]\d|3[01])"
START, END = r"(?<![\w/.-])", r"(?![\w/]|[.-]\d)"
"""The boundaries of a date, which must not be part of a path, a version or a longer number."""
BEFORE_A_DATE = r"(?:(?<=\bon )|(?<=\bdue )|(?<=\buntil |\bsince |\bdated )|(?<=day )|(?<=day, ))(?!24/7)"
NO_DENOMINATOR = r"\d\d(?! of | inch)|(?<=\d\d/)\d|\d(?=[.,;!?)]|$| at )"
FULL_STOP = r"(?:\.(?!$))?"  # An abbreviation's dot goes, unless it also ends the sentence.

# In order: each rule takes what it knows, and the last ones take what is left.
RULES: list[tuple[str, str | Callable[[re.Match[str]], str]]] = [
    ("[Ⅰ-ⅿ]+", lambda m: unicodedata.normalize("NFKC", m[0]).upper()),
    (rf"\b(World War|Super Bowl) ({ROMAN})", lambda m: f"{m[1]} {_roman(m[2])}"),
    (rf"\b({NUMBERED}|(?:{NUMBERED.lower()})(?! [IVX]\b)) {NOT_A_WORD}({ROMAN})", lambda m: f"{m[1]} {_roman(m[2])}"),
    (
        rf"\b({RULERS}) {NOT_A_WORD}(?![VX]\.? [A-Z])({ROMAN})",
        lambda m: f"{m[1]} the {_roman(m[2], 'ordinal').title()}",
    ),
    (rf"\b([A-Z][a-z]{{3,}}) (?=[IVX]{{2}})(?!IV [a-z]|XX+L?\b)({ROMAN})", lambda m: f"{m[1]} {_roman(m[2])}"),
    (
        rf"(?i)(\b(?:{CODES})(?:(?: (?:for|of|to)(?: [a-z']+){{1,4}})? (?:is|was))?:? )"
        r"(\d{3,}(?:[ -]\d{2,})*)(?![\w%]|[.,:/-]\d| [a-z]{3,}s\b)",
        _code,
    ),
    (rf"(?i)(?<![\w.,])()(\d{{4,}})(?= is (?:your|the|my) (?:\w+ )?(?:{CODES})\b)", _code),
    (_any_of(FRACTIONS), lambda m: f" {FRACTIONS[m[0]]}"),
    (r"(?<=@)[\w-]+(\.[\w-]+)+|\b[\w-]+\.(com|org|net|io|gov|edu)\b", lambda m: m[0].replace(".", " dot ")),
    (r"(\d/\d\d?/\d{2,4}) ?[-–] ?(?=\d\d?/)", r"\1 to "),
    (r"(?<=\d{4}-\d\d-\d\d)T(\d\d:\d\d)(?::\d\d(?:\.\d+)?)?(Z|[+-]\d\d:\d\d)?", _iso_time),
    (rf"{START}(?P<year>{YEAR})(?P<mark>[-/.])(?P<first>\d\d?)(?P=mark)(?P<second>\d\d?){END}", _date),
    (rf"{START}(?P<first>\d\d?)(?P<mark>[-/.])(?P<second>\d\d?)(?P=mark)(?P<year>{YEAR}|(?<=/)\d\d){END}", _date),
    # Without a year it could be a fraction, so the words around it decide.
    (rf"(?i){BEFORE_A_DATE}(?P<first>\d\d?)(?P<mark>/)(?P<second>{NO_DENOMINATOR})(?P<year>){END}", _date),
    (rf"{START}(0[1-9]|1[0-2])/(19\d\d|20\d\d){END}", lambda m: f"{MONTHS[int(m[1]) - 1]} {m[2]}"),
    (rf"{START}(?<!:)(?:[Tt]he )?({DAY})(?:st|nd|rd|th)?[ -]({MONTH})\b(?:-(?=\d)|\.(?= [a-z\d]))?", _day_first),
    (r"\b(?:\d{1,3}-)?(?:\d{3}-){1,2}\d{4}\b", lambda m: ", ".join(map(_digits, m[0].split("-")))),
    (r"(?<![\d.])\d{1,4}(\.\d{1,4}){2,}\b", lambda m: m[0].replace(".", " dot ")),
    (rf"(?<=\d)(?:-| ?– ?)(?={MONEY}?\d)", " to "),
    (rf"(?<![\w)])[-−](?={MONEY}?\d)|(?<=\d )- (?=\d)", "minus "),
    (rf"({MONEY}) ?({NUMBER})((?:[kKmMB]|bn| thousand| million| billion| trillion)\b)?", _money),
    (rf"({NUMBER}) ?({MONEY})", lambda m: _counted(m[1], CURRENCIES[m[2]][0])),
    (rf"(?<=\d) ?([AaPp])\.?[Mm]\b{FULL_STOP}", lambda m: f" {m[1].upper()}M"),
    (r"\b([01]?\d|2[0-3]):([0-5]\d)\b(?=( [AP]M)?)", _time),
    (rf"\b({MONTH})\.? ([0-3]?\d)\b(?!\.\d)", lambda m: f"{_month(m[1])} {_words(int(m[2]), 'ordinal')}"),
    (r"\b(\d{1,9})(?:st|nd|rd|th)\b", lambda m: _words(int(m[1]), "ordinal")),
    (rf"\b({YEAR}|[2-9]0)'?s\b", lambda m: re.sub("y$", "ie", _words(int(m[1]), "year")) + "s"),
    (
        rf"(?<![\d/])(?:(\d+) +)?(\d)/(\d\d?)(?![\d/])(?: ?({_any_of(UNITS)})(?![\w'’]))?",
        _fraction,
    ),
    (rf"(?<![\w.])({NUMBER}) ?({_any_of(UNITS)})(?![\w'’])", lambda m: _counted(m[1], UNITS[m[2]])),
    (r"\b(tsp|tbsp)\b", lambda m: UNITS[m[0]]),
    (rf"(?<![\d,.])\b({YEAR})\b(?![,.]\d)", lambda m: _words(int(m[1]), "year")),
    (r"\bNo\. ?(?=\d)|#(?=\d)", "number "),
    (r"~(?=\w)", "about "),
    (rf"(?<=[^\W\d])({NUMBER})", r" \1"),
    (rf"({NUMBER})(?=([^\W\d])?)", lambda m: _number(m[1]) + (" " if m[2] else "")),
    (r"\bSt\.? (?=[A-Z])", "Saint "),
    (rf"\bSt\b{FULL_STOP}", "Street"),
    (rf"\b({_any_of(ABBREVIATIONS)})\b{FULL_STOP}", lambda m: ABBREVIATIONS[m[1]]),
    (_any_of(SYMBOLS), lambda m: f" {SYMBOLS[m[0]]} "),
]


def spelt_out(text: str) -> str:
    for pattern, replacement in RULES:
        text = re.sub(pattern, replacement, text)
    return text
