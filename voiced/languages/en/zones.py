"""The time zone named in a time, as in "3 pm Pacific" or "at nine Tokyo time"."""

import re
from functools import cache
from zoneinfo import available_timezones

NAMES = {
    "America/New_York": "Eastern|east coast|est|edt|et",
    "America/Chicago": "Central|cst|cdt|ct",
    "America/Denver": "Mountain|mst|mdt|mt",
    "America/Los_Angeles": "Pacific|west coast|pst|pdt|pt",
    "Europe/London": "UK|british|bst",
    "Europe/Paris": "Central European|cet|cest",
    "Asia/Kolkata": "India|indian|ist",
    "Asia/Shanghai": "China|beijing",
    "Asia/Tokyo": "Japan|jst",
    "UTC": "UTC|gmt",
}
ZONES = {name.lower(): zone for zone, names in NAMES.items() for name in names.split("|")}
USUAL = re.compile(rf" ({'|'.join(sorted(ZONES, key=len, reverse=True))})( standard| daylight| summer)?( time)?\b")
AFTER_A_CLOCK = re.compile(r"(\d|\b[ap]m|\d[ap]m|clock|noon|midday|midnight)$")


def split(text: str) -> tuple[str, str | None]:
    """Lower-case words without their zone, and the zone's IANA key. A city needs "time" after it."""
    if (found := USUAL.search(text)) and (found[3] or AFTER_A_CLOCK.search(text[: found.start()])):
        return text[: found.start()] + text[found.end() :], ZONES[found[1]]
    for found in re.finditer(r"(?=( ([a-z]+(?: [a-z]+)?) time\b))", text):
        if zone := _cities().get(found[2]):
            return text.replace(found[1], ""), zone
    return text, None


@cache
def _cities() -> dict[str, str]:
    return {
        zone.rpartition("/")[2].replace("_", " ").lower(): zone for zone in sorted(available_timezones()) if "/" in zone
    }
