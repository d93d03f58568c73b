"""Reads the time zone that follows a time, as in "3 pm Pacific" or "at nine Tokyo time"."""

from functools import cache
from zoneinfo import available_timezones

from voiced.languages.en.time_words import Words

NAMES = {
    "America/New_York": "eastern|east coast|est|edt|et",
    "America/Chicago": "central|cst|cdt|ct",
    "America/Denver": "mountain|mst|mdt|mt",
    "America/Los_Angeles": "pacific|west coast|pst|pdt|pt",
    "Europe/London": "uk|british|bst",
    "Europe/Paris": "central european|cet|cest",
    "Asia/Kolkata": "india|indian|ist",
    "Asia/Shanghai": "china|beijing",
    "Asia/Tokyo": "japan|jst",
    "UTC": "utc|gmt",
}
ZONES = {name: zone for zone, names in NAMES.items() for name in names.split("|")}
SEASONS = ("standard", "daylight", "summer")
VOCABULARY = {*" ".join(ZONES).split(), *SEASONS, "time"}


def read(words: Words) -> str | None:
    """The zone's IANA key. A city needs "time" after it."""
    match words:
        case [*name, season, "time"] | [*name, season] if season in SEASONS:
            return ZONES.get(" ".join(name))
        case [*name, "time"] if name:
            return ZONES.get(" ".join(name)) or _cities().get(" ".join(name))
    return ZONES.get(" ".join(words))


@cache
def city_words() -> frozenset[str]:
    return frozenset(" ".join(_cities()).split())


@cache
def _cities() -> dict[str, str]:
    return {
        zone.rpartition("/")[2].replace("_", " ").lower(): zone for zone in sorted(available_timezones()) if "/" in zone
    }
