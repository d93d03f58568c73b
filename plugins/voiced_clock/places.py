"""The time zone of a city, a country, a state of the USA, or a zone's usual name.

`scripts/places.py` makes its table from GeoNames (CC BY 4.0).
"""

import gzip
import json
import re
import unicodedata
from functools import cache
from pathlib import Path
from typing import NamedTuple
from zoneinfo import ZoneInfo

from babel import Locale

from voiced_clock.locale import locale


class Place(NamedTuple):
    zone: ZoneInfo
    name: str
    is_zone: bool = False
    """It is a zone's name, such as "Eastern", and no place that one can be in."""


def find(text: str) -> Place | None:
    """Of cities with one name it is the largest, unless a region follows."""
    words, parts = locale.words, plain(text).split()
    parts = parts[1:] if parts[1:] and parts[0] in words["articles"] else parts
    if (name := " ".join(parts)) in words["not_places"]:
        return None
    if zone := _named_zone(parts, text):
        return zone
    if english := _own_names(locale.code).get(name):
        return (place := _listed(english[0].split(), english[0])) and place._replace(name=english[1])
    return _listed(parts, text)


def _listed(parts: list[str], text: str) -> Place | None:
    (cities, regions), name, words = _gazetteer(), " ".join(parts), locale.words
    if region := regions.get(name):
        return Place(ZoneInfo(region[1]), region[2] or words["called"].get(name) or text.title())
    for split in range(len(parts), 0, -1):
        city, within = " ".join(parts[:split]), " ".join(parts[split:])
        within = _own_names(locale.code).get(within, [within])[0]
        for key, codes in (entry.split(" ", 1) for entry in cities.get(city, "").splitlines()):
            if not within or regions.get(within, [f"US.{within.upper()}"])[0] in codes.split():
                return Place(ZoneInfo(key), city.title())
    return None


def _named_zone(parts: list[str], text: str) -> Place | None:
    """Such as "Eastern time" or "PST"."""
    words = locale.words
    for ending in words["zone_endings"]:
        parts = parts[:-1] if parts[-1:] == [ending] else parts
    name = " ".join(parts)
    key = next((key for key, names in words["zones"].items() if name in names), None)
    return Place(ZoneInfo(key), text, name not in words["zones_like_places"]) if key else None


@cache
def _own_names(code: str) -> dict[str, tuple[str, str]]:
    """For a place's name in a language, the table's English one, and how the language writes it."""
    if code == "en":
        return {}
    own, english = Locale(code), Locale("en")
    pairs = [(name, english.territories.get(key, "")) for key, name in own.territories.items()]
    pairs += [
        (zone["city"], key.rpartition("/")[2].replace("_", " "))
        for key, zone in own.time_zones.items()
        if "city" in zone
    ]
    pairs += [(name.title() if name.islower() else name, one) for name, one in locale.words.get("places", {}).items()]
    return {
        plain(name): (plain(one), name) for name, one in pairs if any(plain(one) in table for table in _gazetteer())
    }


@cache
def _gazetteer() -> tuple[dict[str, str], dict[str, list[str]]]:
    """For a city's name, a line for each such city. For a region's, its code, its zone, and a city if it has others."""
    cities, regions = json.loads(gzip.decompress(Path(__file__).with_name("places.json.gz").read_bytes()))
    return cities, regions


def plain(text: str) -> str:
    """As the table spells a name."""
    bare = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode().lower().replace(".", "")
    return re.sub(r"\bsaint\b", "st", " ".join(re.findall(r"\w+", bare)).replace(" d c", " dc"))
