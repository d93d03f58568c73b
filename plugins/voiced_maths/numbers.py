"""Numbers as people say them in a sum, and as the answer is written."""

import re
from decimal import Context, Decimal

from voiced import VoicedError, parse

ARITHMETIC = Context(prec=40, Emax=100, Emin=-100)
"""A result past this overflows at once, however large the power."""
MISHEARD = {"won": "1", "to": "2", "too": "2", "for": "4", "fore": "4", "ate": "8"}
PLACES = (
    "zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth"
    " fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
)
ORDINALS = {word: place for place, word in enumerate(PLACES.split())} | {"hundredth": 100, "thousandth": 1000}
TENS = "twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety"
ORDINAL = rf"\d{{1,9}}(?:st|nd|rd|th)|{'|'.join(ORDINALS)}"


def read(text: str) -> Decimal | None:
    """Such as "twelve", "1.5 million", or "three fifths". A word that sounds like a number is taken for one."""
    if found := re.fullmatch(r"(\d{1,15})⁄0*([1-9]\d{0,14})", text):
        return ARITHMETIC.divide(int(found[1]), int(found[2]))
    if found := re.fullmatch(rf"(?:(an?|one|1) )?({ORDINAL})|(\w+) ({ORDINAL})s", text):
        count, parts = parse.number(found[3] or "1"), ordinal(found[2] or found[4])
        return ARITHMETIC.divide(Decimal(str(count)), parts) if count and parts > 2 else None
    if re.search(r"[^\w.,\s]", text) or (value := parse.number(MISHEARD.get(text, text))) is None:
        return None
    is_thirds = value % 1 and value * 3 % 1 == 0  # A third is more than its sixteen digits.
    return ARITHMETIC.divide(round(value * 3), 3) if is_thirds else Decimal(str(value))


def ordinal(word: str) -> int:
    return ORDINALS[word] if word in ORDINALS else int(word[:-2])


def written(value: Decimal, most: int = 12, rounded: int = 7) -> str:
    """In full if it is whole or has at `most` so many digits. Otherwise "about", `rounded` to so many."""
    if not value.is_finite():
        raise VoicedError("That has no answer among the real numbers.")
    value = Context(prec=30).normalize(value) if value else Decimal(0)  # A third times three is one.
    if not -7 < value.adjusted() < 21:
        shown = Context(prec=rounded).normalize(value)
        text = f"{shown.scaleb(-shown.adjusted()):f} times ten to the power {shown.adjusted()}"
    else:
        in_full = value == value.to_integral_value() or len(value.as_tuple().digits) <= most
        shown = value if in_full else Context(prec=max(rounded, value.adjusted() + 2)).normalize(value)
        text = f"{shown:,f}"
    return text if shown == value else f"about {text}"
