"""Reads a bill that is to be split."""

import re
from decimal import Decimal

from voiced_maths.locale.en.numbers import TENS, read_number, with_prices
from voiced_maths.readings import LONGEST, Bill

COUNT = rf"((?:(?:{TENS}) )?\w+)"
SHARING = re.compile(r"\b(?:split|splitting|shared?|ways|each|people|of us|person|among|amongst)\b")
TIP = re.compile(
    rf"(?:(\d+\.\d+)|{COUNT}) percent\b|([\d.]+) (?:dollar |pound |euro )?tip\b|tip of ([\d.]++)(?! percent)"
)
PEOPLE = (
    re.compile(rf"\b{COUNT} (?:ways?|people|persons|of us)\b"),
    re.compile(rf"\b(?:between|among|amongst|by|in|into) (?:the )?{COUNT}(?: friends)?(?=$|,| with| plus| and add| ,)"),
)
PHRASING = (
    r"(?:\b(?:split|splitting|shared?|divided?|between|among|amongst|by|for|on|the|an?|our|it's|it|is|was|of|and|with"
    r"|plus|including|add|adding|bill|check|tab|dinner|lunch|meal|came|comes|to|there|are|we're|we|evenly|equally|each"
    r"|per|person|tip|service|vat|tax|dollars?|pounds?|euros?|bucks|quid)\b|[, ])+"
)
"""The words that may stand before and after the amount."""


def read_bill(text: str) -> Bill | None:
    """Such as "split 85 three ways with a 20% tip". None unless every word is accounted for."""
    if len(text) > LONGEST or not SHARING.search(text := text.lower()):
        return None
    text = " ".join(re.sub(r"[$£€?]|\.$|(?<=[a-z])-", " ", re.sub(r"%|per cent", " percent", text)).split())
    tip = TIP.search(text := with_prices(text))
    rest = text.replace(tip[0], ",", 1) if tip else text
    if not (sharers := next(filter(None, (pattern.search(rest) for pattern in PEOPLE)), None)):
        return None
    rest = f"{rest[: sharers.start()]},{rest[sharers.end() :]}"
    amount = read_number(re.sub(rf"^{PHRASING}|{PHRASING}$", "", rest))
    people, extra = read_number(sharers[1]), read_number(tip[tip.lastindex or 0]) if tip else Decimal(0)
    if amount is None or extra is None or people is None or people % 1:
        return None
    extras = re.findall(r"\b(?:tip|service|vat|tax)\b", text)
    is_tax = extras in (["vat"], ["tax"])
    if len(extras) > bool(tip) or (is_tax and "including" in text):  # One would be left out, or be added twice.
        return None
    return Bill(amount, amount * extra / 100 if tip and "percent" in tip[0] else extra, int(people), is_tax)
