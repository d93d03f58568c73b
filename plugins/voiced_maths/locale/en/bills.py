"""Reads a bill that is to be split."""

import re

from voiced_maths.locale.en.numbers import with_prices
from voiced_maths.patterns import words
from voiced_maths.readings import LONGEST, Bill
from voiced_maths.rules.bills import read_tidied


def read_bill(text: str) -> Bill | None:
    """Such as "split 85 three ways with a 20% tip". None unless every word is accounted for."""
    if len(text) > LONGEST or not words("%sharing%").search(text := text.lower()):
        return None
    text = " ".join(re.sub(r"[$£€?]|\.$|(?<=[a-z])-", " ", re.sub(r"%|per cent", " percent", text)).split())
    return read_tidied(with_prices(text))
