"""Reads a bill that is to be split."""

from decimal import Decimal

from voiced_maths.locale import locale
from voiced_maths.patterns import pattern, words
from voiced_maths.readings import LONGEST, Bill
from voiced_maths.rules.sums import tidied


def read_bill(text: str) -> Bill | None:
    if len(text) > LONGEST or not words("%sharing%").search(text := text.lower().strip(" ¿?.")):
        return None
    is_one_currency = sum(bool(words(currency).search(text)) for currency in locale.words["currencies"]) < 2
    return read_tidied(tidied(text)) if is_one_currency else None


def read_tidied(text: str) -> Bill | None:
    """Takes out the tip and the people. What is left must be one amount, amid the phrasing of a bill."""
    read_number, tip = locale.rules.read_number, pattern("%tip%").search(text)
    rest = text.replace(tip[0], ",", 1) if tip else text
    if not (sharers := pattern("%people%").search(rest) or pattern("%between%").search(rest)):
        return None
    rest = f"{rest[: sharers.start()]},{rest[sharers.end() :]}"
    phrasing = rf"(?:{words('%bill_words%').pattern}|[, ])+"
    amount = read_number(pattern(rf"^{phrasing}|{phrasing}$").sub("", rest))
    people = read_number(sharers[sharers.lastindex or 0])
    extra = read_number(tip[tip.lastindex or 0]) if tip else Decimal(0)
    if amount is None or extra is None or people is None or people % 1:
        return None
    taxes, tips = len(words("%tax%").findall(text)), len(words("%gratuity%").findall(text))
    if taxes + tips > bool(tip) or (taxes and words("%including%").search(text)):  # It would be left out, or doubled.
        return None
    is_a_rate = tip and pattern("%percent%").search(tip[0])
    return Bill(amount, amount * extra / 100 if is_a_rate else extra, int(people), bool(taxes))
