"""An alarm's own time zone."""

from datetime import datetime
from zoneinfo import ZoneInfo

BETTER_KNOWN_AS = {
    "New York": "Eastern",
    "Chicago": "Central",
    "Denver": "Mountain",
    "Los Angeles": "Pacific",
    "London": "UK",
    "Paris": "Central European",
    "Kolkata": "India",
    "Shanghai": "China",
    "Tokyo": "Japan",
}


def spoken(zone: str) -> str:
    city = zone.rpartition("/")[2].replace("_", " ")
    return "UTC" if zone == "UTC" else f"{BETTER_KNOWN_AS.get(city, city)} time"


def wall_clock(moment: datetime, zone: str | None) -> datetime:
    """What a clock in that zone, or else here, shows at the moment."""
    return moment.astimezone(ZoneInfo(zone) if zone else None).replace(tzinfo=None)
