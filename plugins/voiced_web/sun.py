"""The times of sunrise and sunset, on the clocks of the place itself."""

from datetime import date, datetime, timedelta

from voiced import Context, parse
from voiced_web import days
from voiced_web.fetching import fetch_json
from voiced_web.locale import say
from voiced_web.places import Town


async def sun_times(town: Town, when: parse.When | None, event: str, context: Context) -> str:
    """If today's is over, tomorrow's is given too."""
    query = {
        "latitude": town["latitude"], "longitude": town["longitude"], "timezone": "auto", "forecast_days": days.MOST,
        "current": "is_day", "daily": "sunrise,sunset",
    }  # fmt: skip
    answer = await fetch_json(context.settings.forecast_url, context.settings.timeout_seconds, params=query)
    daily, now = answer["daily"], datetime.fromisoformat(answer["current"]["time"])
    times = {
        date.fromisoformat(day): {"sunrise": datetime.fromisoformat(rise), "sunset": datetime.fromisoformat(fall)}
        for day, rise, fall in zip(daily["time"], daily["sunrise"], daily["sunset"], strict=True)
        if rise and fall
    }
    asked = days.meant(when, today := now.date(), [*times])
    if asked == [today] and times[today][event] < now:
        asked.append(today + timedelta(1))
    lines = (_course(days.named(day, today), times[day], event, now) for day in asked)
    return say("in-town", town=town["name"], days=" ".join(lines))


def _course(day: str, times: dict[str, datetime], event: str, now: datetime) -> str:
    daylight = times["sunset"] - times["sunrise"]
    if not timedelta(0) < daylight < timedelta(1):  # Open-Meteo gives a polar night 0 hours, and a polar day 24.
        return say("sun-stays-up" if daylight else "sun-stays-down", day=day)
    return say(event, day=day, over=times[event] < now, time=times[event].time())
