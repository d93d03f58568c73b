"""Turns spoken arithmetic into symbols. A word that no table knows stays, and then it is no sum."""

import re
import unicodedata
from collections.abc import Callable

from voiced_maths.locale import locale
from voiced_maths.patterns import pattern, rewritten, words
from voiced_maths.readings import Symbols
from voiced_maths.rules.numbers import read_number
from voiced_maths.rules.units import is_unit

TYPING: dict[str, str | Callable[[re.Match[str]], str]] = {
    r"(?<=[^\W\d])-(?=[^\W\d])": " ", r"(?<=\d)[\u00a0\u202f](?=\d{3})": "", "’": "'", "[−–]": "-",
    "[%€$£]": r" \g<0> ", "√": " sqrt ", "π": "pi",
    r"(?<=[\d)])²": "^2", r"(?<=[\d)])³": "^3", r"[×·]|(?<![^\W\d])x(?![^\W\d])": " * ",
    r"\b(?:[01]?\d|2[0-4]):[0-5]\d\b": "?",  # A time of day.
    "[÷:]": " / ", "[¼-¾⅐-⅞]": lambda fraction: f" {unicodedata.normalize('NFKC', fraction[0])}",
    r"(?:(?<=[^\W\d] )|(?<=\d ))(\d+)/(\d+)(?![\d.,/])": r"\1⁄\2",  # As a divisor, 1/2 is one number.
}  # fmt: skip
TERM = r"[^-+*/()@%^\\]+"
CHANGE = re.compile(rf"(.*?[^-+*/(\s])\s*([-+])({TERM})%(?!\s*@)")
"""As in "80 + 10 %", which is 88."""
ANSWER = "⟲"


def in_symbols(text: str) -> Symbols | None:
    last = re.split(r"[^\w.,]", text := text.lower().strip(" ¿?.="))[-1]
    if last.isalpha() and not (pattern("%last_word%").fullmatch(last) or is_unit(last)) and read_number(last) is None:
        return None  # Most requests end here.
    currencies = sum(bool(words(currency).search(text)) for currency in locale.words["currencies"])
    if currencies + (currencies and any(map(is_unit, text.split()))) > 1:
        return None
    text, unrated = words("%no_rate%").subn("+ 1 %", tidied(text))  # Any rate will do, to see whether it is a sum.
    first, *steps = pattern("%next_step%").split(text)
    symbols = _with_operators(first)
    for step in steps:
        symbols = _with_operators(f"{ANSWER} {step}").replace(ANSWER, f"({symbols})", 1)
    is_percentage = bool(words("%asks_percentage%").search(text))
    return Symbols(symbols.replace("\\", "%"), is_percentage, bool(unrated))


def tidied(text: str) -> str:
    for typed, meant in TYPING.items():
        text = re.sub(typed, meant, text)
    return rewritten("tidying", " ".join(text.split()))


def _with_operators(text: str) -> str:
    """With symbols for all but the numbers, and a backslash for modulo."""
    if listed := pattern("(?:(%mean_of%)|%sum_of%) (.+)").fullmatch(text):
        terms = pattern(",? %and% |, ").split(listed[2])
        if len(terms) > 1 and all(read_number(term) is not None for term in terms):
            text = f"({' + '.join(terms)})" + f" / {len(terms)}" * bool(listed[1])
    for said, meant in locale.words["sentences"].items():
        if found := pattern(said).fullmatch(text):
            text = found.expand(meant)
            break
    text = re.sub(r",(?= [-+*/@])", "", rewritten("operators", text))
    text = re.sub(r"(?<![\d.,/])(\d+)/(\d+)(?= @)", r"\1⁄\2", text)
    text = re.sub(rf"^-({TERM})(?= \*\* )", r"(-\1)", text)  # Said aloud, the sign is part of the number.
    text = re.sub(rf"(?<=- )\(({TERM}%) ?\)$", r"\1", text)
    while change := CHANGE.match(text):
        base, sign, rate = change.groups()
        if base.count("(") != base.count(")") or "%" in base.rpartition("@")[2]:
            return ""
        text = f"(({base}) * (1 {sign} {rate} ⁄100)){text[change.end() :]}"
    return "" if text.startswith("+") else text.replace("%", "⁄100").replace("^", "**")
