"""Numbers as people say them in a sum."""

import re
from decimal import Decimal

from voiced import parse
from voiced_maths.readings import ARITHMETIC

MISHEARD = {"won": "1", "to": "2", "too": "2", "for": "4", "fore": "4", "ate": "8"}
BARE_SCALES = {scale: f"a {scale}" for scale in ("dozen", "hundred", "thousand", "million", "billion", "trillion")}
"""What is left of "a tenth of a million" once "of a" is an operator."""
PLACES = (
    "zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth"
    " fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
)
ORDINALS = {word: place for place, word in enumerate(PLACES.split())} | {"hundredth": 100, "thousandth": 1000}
TENS = "twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety"
ORDINAL = rf"\d{{1,9}}(?:st|nd|rd|th)|{'|'.join(ORDINALS)}"
ONES = "one|two|three|four|five|six|seven|eight|nine"
UNDER_100 = rf"\d\d?|(?:{TENS})(?:[- ](?:{ONES}))?|ten|eleven|twelve|\w+teen|{ONES}"
MONEY = "pounds?|quid|dollars?|bucks|euros?"
PRICE = re.compile(
    rf"(?<![\w.,-])(?P<whole>\d+|{UNDER_100})(?P<money> (?:{MONEY}))?(?: and(?=.* (?:p|pence|cents?)\b))?"
    rf" (?P<cents>{UNDER_100})\b(?: (?:p|pence|cents?)\b)?"
    r"(?![.,]?\d| (?:percent|ways?|people|of|ounces?|oz|hundred)\b|%)"
)
ABOUT_MONEY = re.compile(rf"[$£€]|\b(?:{MONEY}|tip|bill|tax|vat|split)\b")


def with_prices(text: str) -> str:
    """In talk of money, "86 pounds 40" and "sixty-four fifty" are one amount each."""

    def price(found: re.Match[str]) -> str:
        whole, cents = parse.number(found["whole"]), parse.number(found["cents"]) or 0
        is_one_number = parse.number(found[0]) is not None or text[: found.start()].endswith(("and ", "hundred "))
        return (
            found[0] if whole is None or is_one_number or not (found["money"] or cents > 9) else f"{whole}.{cents:02}"
        )

    return PRICE.sub(price, text) if ABOUT_MONEY.search(text) else text


def read_number(text: str) -> Decimal | None:
    """Such as "twelve", "1.5 million", or "three fifths". A word that sounds like a number is taken for one."""
    if found := re.fullmatch(r"(\d{1,15})⁄0*([1-9]\d{0,14})", text):
        return ARITHMETIC.divide(int(found[1]), int(found[2]))
    if found := re.fullmatch(rf"(?:(an?|one|1) )?({ORDINAL})|(\w+) ({ORDINAL})s", text):
        count, parts = parse.number(found[3] or "1"), ordinal(found[2] or found[4])
        return ARITHMETIC.divide(Decimal(str(count)), parts) if count and parts > 2 else None
    if re.search(r"[^\w.,\s]", text) or (value := parse.number((MISHEARD | BARE_SCALES).get(text, text))) is None:
        return None
    is_thirds = value % 1 and value * 3 % 1 == 0  # A third is more than its sixteen digits.
    return ARITHMETIC.divide(round(value * 3), 3) if is_thirds else Decimal(str(value))


def ordinal(word: str) -> int:
    return ORDINALS[word] if word in ORDINALS else int(word[:-2])
