"""Splitting a bill, with or without a tip."""

import re
from decimal import ROUND_HALF_UP, Decimal
from typing import NamedTuple

from voiced import VoicedError
from voiced_maths import numbers, sums

COUNT = rf"((?:(?:{numbers.TENS}) )?\w+)"
SHARING = re.compile(r"\b(?:split|splitting|shared?|ways|each|people|of us|person|among|amongst)\b")
TIP = re.compile(
    rf"(?:{COUNT}|(\d+\.\d+)) percent\b|([\d.]+) (?:dollar |pound |euro )?tip\b|tip of ([\d.]++)(?! percent)"
)
PEOPLE = (
    re.compile(rf"\b{COUNT} (?:ways?|people|persons|of us)\b"),
    re.compile(rf"\b(?:between|among|amongst|by|in|into) (?:the )?{COUNT}(?: friends)?(?=$|,| with| plus| and add| ,)"),
)
PHRASING = (
    r"(?:\b(?:split|splitting|shared?|divided?|between|among|amongst|by|for|on|the|an?|our|it's|it|is|was|of|and|with"
    r"|plus|including|add|adding|bill|check|tab|dinner|lunch|meal|came|comes|to|there|are|we're|we|evenly|equally|each"
    r"|per|person|tip|service|dollars?|pounds?|euros?|bucks|quid)\b|[, ])+"
)
"""The words that may stand before and after the amount."""


class Bill(NamedTuple):
    amount: Decimal
    tip: Decimal
    people: int


def read(text: str) -> Bill | None:
    """Such as "split 85 three ways with a 20% tip". None unless every word is accounted for."""
    if len(text) > sums.LONGEST or not SHARING.search(text := text.lower()):
        return None
    text = " ".join(re.sub(r"[$£€?]|\.$|(?<=[a-z])-", " ", re.sub(r"%|per cent", " percent", text)).split())
    tip = TIP.search(text)
    rest = text.replace(tip[0], ",", 1) if tip else text
    if not (sharers := next(filter(None, (pattern.search(rest) for pattern in PEOPLE)), None)):
        return None
    rest = f"{rest[: sharers.start()]},{rest[sharers.end() :]}"
    amount = numbers.read(re.sub(rf"^{PHRASING}|{PHRASING}$", "", rest))
    people, extra = numbers.read(sharers[1]), numbers.read(tip[tip.lastindex or 0]) if tip else Decimal(0)
    if amount is None or extra is None or people is None or people % 1 or ("tip" in text and not tip):
        return None
    return Bill(amount, amount * extra / 100 if tip and "percent" in tip[0] else extra, int(people))


def split(bill: Bill) -> str:
    if bill.people < 1:
        raise VoicedError("A bill needs at least one person to pay it.")
    total = bill.amount + bill.tip
    whole = f"With the tip it comes to {_money(total)}, which" if bill.tip else _money(total).capitalize()
    return f"{whole} split {bill.people} ways is {_money(total / bill.people)} each."


def _money(value: Decimal) -> str:
    rounded = value.quantize(Decimal("0.01"), ROUND_HALF_UP, numbers.ARITHMETIC)
    return "about " * (rounded != value) + f"{rounded:,}".removesuffix(".00")
