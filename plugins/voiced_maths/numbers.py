"""A result as it is written, and as the next request's "that"."""

from decimal import Context, Decimal

from babel import Locale

from voiced import VoicedError, formats
from voiced_maths.locale import locale, say
from voiced_maths.patterns import rewritten


def written(value: Decimal, most: int = 12, rounded: int = 7) -> str:
    """In full if it is whole or has at `most` so many digits. Otherwise "about", `rounded` to so many."""
    if not value.is_finite():
        raise VoicedError(say("not-real"))
    value = tidied(value)
    if not -7 < value.adjusted() < 21:
        shown = Context(prec=rounded).normalize(value)
        text = say("power-of-ten", digits=in_full(shown.scaleb(-shown.adjusted())), power=shown.adjusted())
    else:
        is_short = value == value.to_integral_value() or len(value.as_tuple().digits) <= most
        shown = value if is_short else Context(prec=max(rounded, value.adjusted() + 2)).normalize(value)
        text = in_full(shown)
    return text if shown == value else say("about", amount=text)


def tidied(value: Decimal) -> Decimal:
    """So that a third times three is one."""
    return Context(prec=30).normalize(value) if value else Decimal(0)


def in_full(value: Decimal) -> str:
    return formats.number(value, max(0, -int(value.as_tuple().exponent)))


def plain(value: Decimal) -> int | float:
    value = tidied(value)
    return int(value) if value == value.to_integral_value() else float(value)


def is_one(value: Decimal | float) -> bool:
    """Whether it takes the singular, as 1.5 does in French."""
    return Locale(locale.code).plural_form(tidied(Decimal(str(value)))) == "one"


def sentence(text: str) -> str:
    """One that begins with "about" needs a capital."""
    text = rewritten("elisions", text)
    return text[:1].upper() + text[1:]
