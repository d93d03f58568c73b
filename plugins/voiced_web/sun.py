"""The times of sunrise and sunset, on the clocks of the place itself."""

from datetime import date, datetime, timedelta

from voiced import Context, VoicedError
from voiced_web.fetching import fetch_json
from voiced_web.forecast import DAYS, OUT_OF_RANGE, days_meant, named
from voiced_web.places import Town

VERBS = {"sunrise": ("rose", "rises"), "sunset": ("set", "sets")}


async def sun_times(town: Town, when: str, event: str, context: Context) -> str:
    """If today's is over, tomorrow's is given too."""
    query = {
        "latitude": town["latitude"], "longitude": town["longitude"], "timezone": "auto", "forecast_days": DAYS,
        "current": "is_day", "daily": "sunrise,sunset",
    }  # fmt: skip
    answer = await fetch_json(context.settings.forecast_url, context.settings.timeout_seconds, params=query)
    daily, now = answer["daily"], datetime.fromisoformat(answer["current"]["time"])
    times = {
        date.fromisoformat(day): {"sunrise": datetime.fromisoformat(rise), "sunset": datetime.fromisoformat(fall)}
        for day, rise, fall in zip(daily["time"], daily["sunrise"], daily["sunset"], strict=True)
        if rise and fall
    }
    if not (days := [day for day in days_meant(when, now.date()) or () if day in times]):
        raise VoicedError(OUT_OF_RANGE)
    if days == [now.date()] and times[now.date()][event] < now:
        days.append(now.date() + timedelta(1))
    lines = [f"{named(day, now.date())} the sun {_course(times[day], event, now)}." for day in days]
    return f"In {town['name']}. {' '.join(lines)}"


def _course(times: dict[str, datetime], event: str, now: datetime) -> str:
    daylight = times["sunset"] - times["sunrise"]
    if not timedelta(0) < daylight < timedelta(1):  # Open-Meteo gives a polar night 0 hours, and a polar day 24.
        return "stays up" if daylight else "stays down"
    return f"{VERBS[event][times[event] >= now]} at {times[event]:%-I:%M %p}"
