"""Open-Meteo's forecast for some hours: whether it will rain, snow or freeze, or what it will be like."""

from datetime import date, datetime, timedelta, timezone
from typing import Any, NamedTuple

from voiced import VoicedError, parse
from voiced_web import days, hours
from voiced_web.hours import DAY, HOUR, Stretch
from voiced_web.locale import say
from voiced_web.skies import brings, sky

FIELDS = "weather_code,precipitation_probability,temperature_2m,wind_speed_10m"
LIKELY, POSSIBLE = 50, 30
"""The chances from which an hour counts as wet: whatever its code says, and if its code is wet too."""


class Hour(NamedTuple):
    start: datetime
    code: int
    chance: int | None
    degrees: int
    wind: float | None


class Forecast:
    def __init__(self, answer: dict[str, Any], town: str, imperial: bool) -> None:
        self._town, self._imperial, self._freezing = town, imperial, 32 if imperial else 0
        zone, current = timezone(timedelta(seconds=answer["utc_offset_seconds"])), answer["current"]
        self._now = datetime.fromisoformat(current["time"]).replace(tzinfo=zone)
        self._present = Hour(self._now, current["weather_code"], None, round(current["temperature_2m"]), None)
        codes, chances, degrees, winds = (answer["hourly"][field] for field in FIELDS.split(","))
        starts = (datetime.fromisoformat(start).replace(tzinfo=zone) for start in answer["hourly"]["time"])
        # What falls in an hour is given at its end.
        self._hours = {
            start: Hour(start, code, chance, round(warmth), wind)
            for start, code, chance, warmth, wind in zip(starts, codes[1:], chances[1:], degrees, winds, strict=False)
            if code is not None and warmth is not None
        }

    def outlook(self, when: parse.When) -> str:
        found = self._within(stretch := hours.meant(when, self._days(when)[0], self._now))
        code, degrees = max(one.code for one in found), [one.degrees for one in found]
        wind = max((round(one.wind) for one in found if one.wind is not None), default=None)
        line = say(
            "day-in-full",
            day=stretch.said[:1].upper() + stretch.said[1:],
            code=sky(code),
            falls=brings(code),
            low=None if min(degrees) == max(degrees) else min(degrees),
            high=max(degrees),
            chance=_chance(found),
            wind=wind,
            imperial=self._imperial,
        )
        return say("in-town", town=self._town, days=line)

    def yes_or_no(self, when: parse.When | None, topic: str) -> str:
        """With no time, rain is for the rest of today, and frost for the day and night ahead."""
        if hours.is_now(when):
            return self._for_hours(topic, [self._present], say("right-now"))
        if not when and topic == "frost":
            stretch = hours.coming(self._now, DAY)
        elif (asked := self._days(when))[1:] and not (when and when.hours):
            return self._for_days(topic, asked, when.part if when else None)
        else:
            stretch = hours.meant(when or parse.When(), asked[0], self._now)
        return self._for_hours(topic, self._within(stretch), stretch.said)

    def _for_hours(self, topic: str, found: list[Hour], when: str) -> str:
        met, values = [one for one in found if self._has(topic, one)], {"town": self._town, "when": when}
        if topic == "frost":
            coldest = min(found, key=lambda one: one.degrees)
            at = coldest.start.time() if found[1:] else None
            reply = say("lowest", degrees=coldest.degrees, at=at, **values)
        elif wet := met or [one for one in found if self._falls(one)]:
            is_a_part = wet[0] != found[0] or wet[-1] != found[-1]
            start, end = wet[0].start.time() if is_a_part else None, (wet[-1].start + HOUR).time()
            reply = say("wet", falls=self._falls(wet[0]), start=start, end=end, chance=_chance(wet), **values)
        else:
            reply = say("dry", falls=topic, chance=None if topic == "snow" else _chance(found) or None, **values)
        return _answered(topic, bool(met), reply)

    def _for_days(self, topic: str, asked: list[date], part: str | None) -> str:
        met = [
            days.named(day, self._now.date())
            for day in asked
            if any(self._has(topic, one) for one in self._on(day, part))
        ]
        reply = say("falls-on" if met else "falls-never", town=self._town, falls=topic, days=met)
        return _answered(topic, bool(met), reply)

    def _on(self, day: date, part: str | None) -> list[Hour]:
        """Those that are known, and not over."""
        try:
            starts = hours.meant(parse.When(day=day, part=part), day, self._now).hours
        except VoicedError:
            return []
        return [self._hours[start] for start in starts if start in self._hours]

    def _days(self, when: parse.When | None) -> list[date]:
        return days.meant(when, self._now.date(), sorted({start.date() for start in self._hours}))

    def _within(self, stretch: Stretch) -> list[Hour]:
        if not self._hours.keys() >= {*stretch.hours}:
            raise VoicedError(say("out-of-range", days=days.MOST))
        return [self._hours[start] for start in stretch.hours]

    def _has(self, topic: str, hour: Hour) -> bool:
        """For "dry", whether the hour spoils it."""
        if topic == "frost":
            return hour.degrees <= self._freezing
        return bool(self._falls(hour)) if topic == "dry" else self._falls(hour) == topic

    def _falls(self, hour: Hour) -> str | None:
        if falls := brings(hour.code):
            return falls if hour.chance is None or hour.chance >= POSSIBLE else None
        return None if (hour.chance or 0) < LIKELY else "snow" if hour.degrees <= self._freezing else "rain"


def _answered(topic: str, is_met: bool, reply: str) -> str:
    return say("answered", yes=is_met != (topic == "dry"), reply=reply)


def _chance(found: list[Hour]) -> int | None:
    return max((one.chance for one in found if one.chance is not None), default=None)
