"""Open-Meteo's places and forecasts, put into words."""

import re
from datetime import date, timedelta
from typing import Any

from voiced import Context, VoicedError, parse
from voiced_web.fetching import fetch_json

DAYS = 16
OUT_OF_RANGE = f"I have the forecast from today to {DAYS} days ahead. Ask about one of those."
SKIES = {
    0: "clear", 1: "mostly clear", 2: "partly cloudy", 3: "overcast", 45: "fog", 51: "drizzle", 56: "freezing drizzle",
    61: "light rain", 63: "rain", 65: "heavy rain", 66: "freezing rain", 71: "light snow", 73: "snow", 75: "heavy snow",
    77: "snow", 80: "showers", 82: "heavy showers", 85: "snow showers", 95: "thunderstorms",
    96: "thunderstorms with hail",
}  # fmt: skip
"""WMO codes. One that is missing reads as the one below it."""
DAILY = "weather_code,temperature_2m_min,temperature_2m_max,precipitation_probability_max,wind_speed_10m_max"
HOUR = re.compile(r"\b(at|around|by|after) (noon|\w+(:\d\d| thirty)? ?([ap]\.?m\b\.?|o'clock))")
PART = r"(?:morning|afternoon|evening|night)"


def days_meant(said: str, today: date) -> list[date] | None:
    said = " ".join(HOUR.sub(" ", said.lower()).split()) or "today"
    text = re.sub(r"^(for|on|in|during|over|of|sometime|later|at) |\bthe |(?<=\Bday|row|eek|end)['’]?s$", "", said)
    text = re.sub(r"^(next|following|coming|upcoming) days$", "few days", text.replace("-", " "))
    if re.fullmatch(rf"(right )?now|moment|present|currently|later|(this |rest of )day|(this )?{PART}", text):
        return [today]
    monday = today - timedelta(today.weekday())
    if re.fullmatch(r"(this |coming |upcoming |rest of (this )?|later this )?week( ahead)?|weekly", text):
        first, count = today, 7
    elif text in ("next week", "following week"):
        first, count = monday + timedelta(7), 7
    elif found := re.fullmatch(r"(this |(next) |at )?weekend", text):
        first, count = monday + timedelta(5 + 7 * bool(found[2])), 2
    elif (found := re.fullmatch(r"(?:next )?(.+?) (days?|weeks?)", text)) and not text.startswith("in "):
        number = 3 if found[1] in ("few", "couple of") else parse.number(found[1])
        if not number or number < 1:
            return None
        first, count = today, int(min(number * (7 if "week" in found[2] else 1), DAYS))
    else:
        day = parse.day(re.sub(rf" (in |at )?{PART}$", "", text), today) or parse.day(f"in {text}", today)
        return [day] if day else None
    return [day for day in (first + timedelta(number) for number in range(count)) if day >= today]


async def forecast(place: dict[str, Any], when: str, topic: str, context: Context) -> str:
    settings = context.settings
    imperial = settings.units == "imperial" or (settings.units == "auto" and place.get("country_code") == "US")
    query = {
        "latitude": place["latitude"], "longitude": place["longitude"], "timezone": "auto", "forecast_days": DAYS,
        "current": "temperature_2m,weather_code", "daily": DAILY,
        **({"temperature_unit": "fahrenheit", "wind_speed_unit": "mph"} if imperial else {}),
    }  # fmt: skip
    answer = await fetch_json(settings.forecast_url, settings.timeout_seconds, params=query)
    daily, now = answer["daily"], answer["current"]
    rows = {
        date.fromisoformat(day): row for day, *row in zip(daily["time"], *map(daily.get, DAILY.split(",")), strict=True)
    }
    today = min(rows)  # There, which may not be today here.
    if not (days := [day for day in days_meant(when, today) or () if None not in rows.get(day, [None])[:3]]):
        raise VoicedError(OUT_OF_RANGE)
    if topic != "general" and len(days) > 2:
        wet = [named(day, today) for day in days if _brings(rows[day][0]) == topic]
        outlook = f"{topic} is forecast for: {', '.join(wet)}" if wet else f"no {topic} is forecast for those days"
        return f"In {place['name']}, {outlook}."
    lines = [f"{named(day, today)}: {_outlook(rows[day], imperial, brief=len(days) > 2)}." for day in days]
    if days == [today]:
        return (
            f"In {place['name']} it is {round(now['temperature_2m'])} degrees, {_sky(now['weather_code'])}. {lines[0]}"
        )
    return f"In {place['name']}. {' '.join(lines)}"


def named(day: date, today: date) -> str:
    ahead = (day - today).days
    return ("Today", "Tomorrow")[ahead] if ahead < 2 else f"{day:%A}" + f", {day:%B} {day.day}" * (ahead > 6)


def _sky(code: int) -> str:
    return SKIES[max(known for known in SKIES if known <= code)]


def _brings(code: int) -> str | None:
    return "snow" if "snow" in _sky(code) else "rain" if code >= 51 else None


def _outlook(row: list[Any], imperial: bool, brief: bool) -> str:
    code, low, high, wet, wind = row
    if brief:
        return f"{_sky(code)}, up to {round(high)}"
    parts = [_sky(code), f"from {round(low)} to {round(high)} degrees"]
    if wet is not None:
        parts.append(f"{wet} percent chance of {_brings(code) or 'rain'}")
    if wind is not None:
        parts.append(f"wind up to {round(wind)} {'mph' if imperial else 'km/h'}")
    return ", ".join(parts)
