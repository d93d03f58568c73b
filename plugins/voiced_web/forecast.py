"""Open-Meteo's forecasts, put into words."""

from datetime import date
from typing import Any

from voiced import Context, parse
from voiced_web import days, hourly, hours
from voiced_web.fetching import fetch_json
from voiced_web.locale import say
from voiced_web.places import Town
from voiced_web.skies import brings, sky

DAILY = "weather_code,temperature_2m_min,temperature_2m_max,precipitation_probability_max,wind_speed_10m_max"


async def forecast(town: Town, when: parse.When | None, topic: str, context: Context) -> str:
    settings, name = context.settings, town["name"]
    imperial = settings.units == "imperial" or (settings.units == "auto" and town.get("country_code") == "US")
    by_hour = topic != "general" or hours.are_asked(when)
    query = {
        "latitude": town["latitude"], "longitude": town["longitude"], "timezone": "auto", "forecast_days": days.MOST,
        "current": "temperature_2m,weather_code", **({"hourly": hourly.FIELDS} if by_hour else {"daily": DAILY}),
        **({"temperature_unit": "fahrenheit", "wind_speed_unit": "mph"} if imperial else {}),
    }  # fmt: skip
    answer = await fetch_json(settings.forecast_url, settings.timeout_seconds, params=query)
    if by_hour:
        found = hourly.Forecast(answer, name, imperial)
        return found.outlook(when) if when and topic == "general" else found.yes_or_no(when, topic)
    daily, now = answer["daily"], answer["current"]
    rows = {
        date.fromisoformat(day): row for day, *row in zip(daily["time"], *map(daily.get, DAILY.split(",")), strict=True)
    }
    today = min(rows)  # There, which may not be today here.
    asked = days.meant(when, today, [day for day, row in rows.items() if None not in row[:3]])
    lines = " ".join(_outlook(days.named(day, today), rows[day], imperial, brief=len(asked) > 2) for day in asked)
    if asked == [today]:
        degrees = round(now["temperature_2m"])
        return say("weather-now", town=name, degrees=degrees, code=sky(now["weather_code"]), today=lines)
    return say("in-town", town=name, days=lines)


def _outlook(day: str, row: list[Any], imperial: bool, brief: bool) -> str:
    low, high, chance, wind = (None if value is None else round(value) for value in row[1:])
    values = {"low": low, "high": high, "chance": chance, "wind": wind, "imperial": imperial}
    return say("day-in-brief" if brief else "day-in-full", day=day, code=sky(row[0]), falls=brings(row[0]), **values)
