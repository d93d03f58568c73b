"""The time zone of a city, a country, a state of the USA, or a zone's usual name.

`scripts/places.py` makes its table from GeoNames (CC BY 4.0).
"""

import gzip
import json
import re
import unicodedata
from functools import cache
from pathlib import Path
from zoneinfo import ZoneInfo

ZONES = {
    "eastern": "America/New_York", "central": "America/Chicago", "mountain": "America/Denver",
    "pacific": "America/Los_Angeles", "central european": "Europe/Paris", "utc": "UTC", "gmt": "UTC",
    "greenwich mean": "UTC", "est": "America/New_York", "cst": "America/Chicago", "pst": "America/Los_Angeles",
    "east coast": "America/New_York", "west coast": "America/Los_Angeles", "la": "America/Los_Angeles",
    "edt": "America/New_York", "cdt": "America/Chicago", "mst": "America/Denver", "mdt": "America/Denver",
    "pdt": "America/Los_Angeles", "et": "America/New_York", "pt": "America/Los_Angeles", "bst": "Europe/London",
    "cet": "Europe/Paris", "cest": "Europe/Paris", "ist": "Asia/Kolkata", "jst": "Asia/Tokyo",
    "aest": "Australia/Sydney",
}  # fmt: skip


def find(text: str) -> tuple[ZoneInfo, str] | None:
    """The zone, and what to call the place. Of cities with one name it is the largest, unless a region follows."""
    words = plain(text).removeprefix("the ")
    if zone := named_zone(text):
        return ZoneInfo(zone), text
    if words == "time":  # A town in Norway, but never in a question about the time.
        return None
    cities, regions = _gazetteer()
    if region := regions.get(words):
        return ZoneInfo(region[1]), region[2] or (f"the {words.upper()}" if words == "uk" else text.title())
    parts = words.split()
    for split in range(len(parts), 0, -1):
        city, within = " ".join(parts[:split]), " ".join(parts[split:])
        for zone, codes in (entry.split(" ", 1) for entry in cities.get(city, "").splitlines()):
            if not within or regions.get(within, [f"US.{within.upper()}"])[0] in codes.split():
                return ZoneInfo(zone), city.title()
    return None


def named_zone(text: str) -> str | None:
    """The IANA key for a name like "Eastern time" or "PST"."""
    return ZONES.get(re.sub(r"( standard| daylight)?( time)?( ?zone)?$", "", plain(text).removeprefix("the ")))


@cache
def _gazetteer() -> tuple[dict[str, str], dict[str, list[str]]]:
    """For a city's name, a line for each such city. For a region's, its code, its zone, and a city if it has others."""
    cities, regions = json.loads(gzip.decompress(Path(__file__).with_name("places.json.gz").read_bytes()))
    return cities, regions


def plain(text: str) -> str:
    bare = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode().lower().replace(".", "")
    return re.sub(r"\bsaint\b", "st", " ".join(re.findall(r"\w+", bare)).replace(" d c", " dc"))
