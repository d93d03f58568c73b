"""Converts money at the European Central Bank's daily rates."""

import re
import time
from datetime import date
from functools import cache
from typing import Annotated, Any

from voiced import Context, Slot, VoicedError, formats, parse, tool
from voiced_web.fetching import fetch
from voiced_web.locale import locale, say

FRESH_SECONDS = 3 * 3600


def _code(text: str) -> str | None:
    name = re.sub(locale.words["article"], "", text)
    return _names(locale.code).get(" ".join(name.casefold().replace(".", "").split()))


def _money(text: str) -> tuple[float, str] | None:
    """As in "$50", "fifty dollars", or "the dollar"."""
    words = re.sub(r"([^\w\s.,'’-])", r" \1 ", text).split()
    for cut in range(len(words)):
        for amount, name in ((words[:cut], words[cut:]), (words[cut + 1 :], words[: cut + 1])):
            if (code := _code(" ".join(name))) and (count := parse.number(" ".join(amount)) if amount else 1):
                return count, code
    return None


@tool(effect="reads", private=False)
async def convert_currency(
    context: Context,
    money: Annotated[str, Slot(lambda text: text if _money(text) else None)],
    target: Annotated[str, Slot(lambda text: text if _code(text) else None)],
) -> str:
    """Convert money, such as "50 USD", to another currency, such as "EUR"."""
    if not (given := _money(money)) or not (wanted := _code(target)):
        raise VoicedError(say("unknown-currency", words=target if given else money))
    (amount, source), (day, rates) = given, await _rates(context)
    if lacking := [code for code in (source, wanted) if code not in rates]:
        raise VoicedError(say("no-rate", currency=_written(1, lacking[0])))
    context.mention(result := _written(amount / rates[source] * rates[wanted], wanted))
    return say("exchanged", given=_written(amount, source), result=result, day=formats.day(day, "date"))


async def _rates(context: Context) -> tuple[date, dict[str, float]]:
    """For one euro. With no network, the last that were fetched serve, as the reply gives their date."""
    kept: Any = context.state.get("rates")
    if not kept or abs(time.time() - kept["fetched"]) > FRESH_SECONDS:
        try:
            context.state["rates"] = kept = await _fetched(context.settings)
        except VoicedError:
            if not kept:
                raise
    return date.fromisoformat(kept["day"]), kept["rates"]


async def _fetched(settings: Any) -> dict[str, Any]:
    from lxml import etree

    answer = await fetch(settings.rates_url, settings.timeout_seconds)
    try:
        [day] = etree.fromstring(answer.body, etree.XMLParser(resolve_entities=False)).xpath("(//*[@time])[1]")
        rates = {one.attrib["currency"]: float(one.attrib["rate"]) for one in day}
        rates = {code: rate for code, rate in rates.items() if 0 < rate < 1e12} | {"EUR": 1}
        return {"fetched": time.time(), "day": date.fromisoformat(day.get("time")).isoformat(), "rates": rates}
    except (etree.XMLSyntaxError, ValueError, KeyError):
        raise VoicedError("The exchange rates could not be read. Check plugins.web.rates_url.") from None


def _written(amount: float, code: str) -> str:
    from babel.numbers import get_currency_name

    decimals = 2 if abs(amount) >= 0.1 else 6
    number = formats.number(amount, decimals, padded=decimals == 2 and round(amount, 2) % 1 != 0)
    return f"{number} {get_currency_name(code, round(amount, decimals), locale.code)}"


@cache
def _names(language: str) -> dict[str, str]:
    from babel.core import get_global
    from babel.numbers import get_currency_name, get_territory_currencies

    in_use = {code for land in get_global("territory_currencies") for code in get_territory_currencies(land)}
    names = {get_currency_name(code, count, language).casefold(): code for code in sorted(in_use) for count in (1, 2)}
    usual = {name: code for code, listed in locale.words["currencies"].items() for name in listed}
    codes = {code.lower(): code for code in locale.words["currencies"]}
    return codes | names | usual
