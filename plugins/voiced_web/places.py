"""Finds a town by its name, which its county, state and country may follow."""

import gzip
import json
import re
import unicodedata
from functools import cache
from pathlib import Path
from typing import Any

from voiced import Context, VoicedError
from voiced_web.fetching import fetch_json
from voiced_web.locale import locale, say

MOST_REGION_WORDS = 6
PROVINCES = {
    "Alberta": "AB", "British Columbia": "BC", "Manitoba": "MB", "New Brunswick": "NB", "Nova Scotia": "NS",
    "Newfoundland and Labrador": "NL", "Northwest Territories": "NT", "Nunavut": "NU", "Ontario": "ON",
    "Prince Edward Island": "PE", "Quebec": "QC", "Saskatchewan": "SK", "Yukon": "YT",
    "Australian Capital Territory": "ACT", "New South Wales": "NSW", "Northern Territory": "NT", "Queensland": "QLD",
    "South Australia": "SA", "Tasmania": "TAS", "Victoria": "VIC", "Western Australia": "WA", "Washington, D.C.": "DC",
}  # fmt: skip

Town = dict[str, Any]
"""A result of Open-Meteo's search."""


async def locate(place: str, context: Context) -> Town:
    """The search knows "Paris", but not "Paris Texas", so the last words are tried as regions."""
    words = place.replace(",", " ").split()
    longest = len(place.partition(",")[0].split())
    for split in range(longest, max(0, len(words) - MOST_REGION_WORDS - 1), -1):
        name, regions = " ".join(words[:split]), _plain(" ".join(words[split:]))
        query = {"name": name, "count": 100, "language": locale.code}
        found = await fetch_json(context.settings.geocoding_url, context.settings.timeout_seconds, params=query)
        if towns := [town for town in found.get("results", []) if _lies_in(town, regions)]:
            return _best(towns, name, regions)
    raise VoicedError(say("unknown-place", place=place))


def without_regions(place: str) -> str:
    """ "Portland, OR, USA" gives "Portland". A code counts only in capitals or after a comma, as "or" is a word too."""
    for gap in re.finditer(r",? ", place):
        rest = place[gap.end() :]
        if _is_a_region(_plain(rest)) and (len(rest) > 3 or rest.isupper() or "," in gap[0]):
            return without_regions(place[: gap.start()])
    return place


def _best(towns: list[Town], name: str, regions: str) -> Town:
    """The search's first choice, unless a region is named: then the exact name wins, and "CA" is California first."""
    if not regions:
        return towns[0]
    return max(towns, key=lambda town: (_plain(town["name"]) == _plain(name), regions in _local_names(town)))


def _lies_in(town: Town, regions: str) -> bool:
    """Whether `regions` is nothing but names of the town's county, state and country."""
    names = _local_names(town) | {_plain(town.get("country", ""))}
    names |= _country_names(town.get("country_code", ""))
    if county := _plain(town.get("admin2", "")):
        names.add(locale.words["regions"]["county"].replace("{}", county))
    region = locale.words["regions"]["any"].replace("{}", f"(?:{'|'.join(filter(None, names))})")
    return bool(re.fullmatch(f"(?:{region}(?: |$))*", regions))


def _local_names(town: Town) -> set[str]:
    state, county = (_plain(town.get(key, "")) for key in ("admin1", "admin2"))
    return {state, _state_codes().get(state, state), county}


def _is_a_region(name: str) -> bool:
    return name in _listed_regions() or any(name in _country_names(code) for code in locale.words["countries"])


def _country_names(code: str) -> set[str]:
    return set(map(_plain, [code, *_table()["countries"].get(code, []), *locale.words["countries"].get(code, [])]))


@cache
def _listed_regions() -> set[str]:
    countries = (name for code, names in _table()["countries"].items() for name in (code, *names))
    return {*_state_codes(), *_state_codes().values(), *map(_plain, countries)}


@cache
def _state_codes() -> dict[str, str]:
    return {_plain(name): _plain(code) for name, code in (PROVINCES | _table()["states"]).items()}


@cache
def _table() -> Any:
    """`scripts/places.py` makes it from GeoNames (CC BY 4.0)."""
    return json.loads(gzip.decompress(Path(__file__).with_name("places.json.gz").read_bytes()))


def _plain(text: str) -> str:
    """In lower case, without accents, punctuation or the "the" that some of the table's names have."""
    bare = "".join(c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c))
    return " ".join(word for word in re.findall(r"\w+", bare.replace(".", "")) if word != "the")
