"""What some words say about a time, in no language."""

import re
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from typing import Any, Literal
from zoneinfo import ZoneInfo

from pydantic import GetCoreSchemaHandler
from pydantic_core import CoreSchema, core_schema

from voiced.errors import VoicedError
from voiced.language import repeats
from voiced.language.language import current
from voiced.language.messages import say
from voiced.language.things import known

PARTS = {"morning": range(12), "afternoon": range(12, 19), "evening": range(16, 24), "night": range(18, 30)}
SMALL_HOURS = 4
"""Until this hour it is still "tonight", and "tomorrow" comes after sleep."""
FIRST_WAKING_HOUR = 7
"""On another day, an hour before this with no "am" or "pm" is after noon."""


@dataclass(frozen=True, kw_only=True)
class When:
    """What some words say about a time. Whatever they leave open is empty."""

    after: float | None = None
    """Seconds from now."""
    in_days: bool = False
    """`after` was said as days or weeks, so it keeps the time of day when the clocks change."""
    hours: tuple[int, ...] = ()
    """Two, if it could be before or after noon. Past 23 is the night that ends the day."""
    minute: int = 0
    second: int = 0
    day: date | None = None
    last_day: date | None = None
    """For a run of days that begins with `day`, such as "next weekend"."""
    day_as: Literal["today", "tomorrow", "weekday"] | None = None
    """How the day was named, if not by its date. On a Friday evening, "Friday at noon" is next week's."""
    part: str | None = None
    """Morning, afternoon, evening or night."""
    rule: str | None = None
    """How it repeats, as an iCalendar RRULE."""
    zone: str | None = None
    """An IANA key."""
    anchor: str | None = None
    """The words for the thing that it counts from, as in "an hour before the dentist"."""
    said: str = ""
    """The words that it was read from."""

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        """As a tool's parameter it also takes words, which are what a model or a routine gives."""
        return core_schema.no_info_before_validator_function(_from_words, handler(source))

    @classmethod
    def __get_pydantic_json_schema__(cls, schema: CoreSchema, handler: Any) -> dict[str, Any]:
        return {"type": "string"}

    @property
    def has_time(self) -> bool:
        return bool(self.after or self.hours)

    @property
    def repeats(self) -> str:
        """Its `rule` in words, such as "every weekday" or "every 2 hours". Empty if it has none."""
        return repeats.worded(self.rule) if self.rule else ""

    def first(self, now: datetime, early: bool = False) -> datetime:
        """The next such moment: aware if `now` is, and else local. With `early`, a bare "seven" is in the morning.

        Raises `VoicedError` if it has passed, or unless it `has_time`.
        """
        if not self.has_time:
            raise VoicedError(say("when-needs-time"))
        zone = ZoneInfo(self.zone) if self.zone else now.tzinfo
        if self.after and self.in_days:
            is_local = now.tzinfo == now.astimezone().tzinfo  # Such an offset knows of no change of the clocks.
            later = (now.replace(tzinfo=None) if is_local else now) + timedelta(seconds=self.after)
            return datetime.fromtimestamp(later.timestamp(), now.tzinfo)
        if self.after:
            return datetime.fromtimestamp(now.timestamp() + self.after, now.tzinfo)
        there = now.astimezone(zone) if zone else now
        moment = self._on_the_clock(there.replace(tzinfo=None), early).replace(tzinfo=zone)
        return datetime.fromtimestamp(moment.timestamp()) if zone and not now.tzinfo else moment

    def _on_the_clock(self, now: datetime, early: bool) -> datetime:
        day, hours = self.day or now.date(), self.hours
        if day < now.date():
            raise VoicedError(say("when-day-passed"))
        if len(hours) > 1 and self.day_as != "today" and (early or self.rule or day > now.date()):
            hours = hours[:1] if hours[0] >= (SMALL_HOURS if early else FIRST_WAKING_HOUR) else hours[1:]
        moments = [datetime.combine(day, time(0, self.minute, self.second)) + timedelta(hours=hour) for hour in hours]
        if self.rule:
            return _following(self.rule, moments[0], now, is_pinned=bool(self.day))
        waking = self.day_as == "tomorrow" and early and hours[0] < 12
        up_late = now.hour < SMALL_HOURS and not self.zone
        sooner = not self.day or (up_late and (waking or (hours[0] >= 24 and day == now.date())))
        later = 1 if not self.day or (self.last_day or day) > day else 7 if self.day_as == "weekday" else 0
        moments = [moment + timedelta(days) for moment in moments for days in (-sooner, 0, later)]
        if not (ahead := [moment for moment in moments if moment > now]):
            raise VoicedError(say("when-time-passed"))
        return min(ahead)

    def covers(self, at: datetime) -> bool:
        """Whether the user could mean that moment."""
        return (
            (not self.hours or (at.hour in {hour % 24 for hour in self.hours} and at.minute == self.minute))
            and (not self.part or at.hour in {hour % 24 for hour in PARTS[self.part]})
            and (not self.day or self.day <= at.date() <= (self.last_day or self.day))
        )


def _following(rule: str, start: datetime, now: datetime, is_pinned: bool) -> datetime:
    from dateutil.rrule import rrulestr

    if ";BY" in rule:  # "Every other Monday" begins with the nearest Monday, whichever week that is in.
        start = rrulestr(rule, dtstart=start).replace(interval=1).after(start if is_pinned else now, inc=is_pinned)
    following: datetime = rrulestr(rule, dtstart=start).after(now)
    return following


def read(text: str, today: date | None = None) -> When | None:
    """Read a time, a day, a part of the day, a repetition, or several of those together."""
    when = current().times.read(text, today or date.today(), known().moment)
    return when and replace(_by_the_calendar(when), said=text)


def _by_the_calendar(when: When) -> When:
    """A rule counts days from midnight, so "every Friday night at 1" falls on Saturdays."""
    if not (when.rule and when.hours and when.hours[0] >= 24):
        return when
    opening, by, days = when.rule.partition(";BYDAY=")
    if "BY" in opening or not opening.startswith("FREQ=WEEKLY" if by else "FREQ=DAILY"):
        return when
    following = dict(zip(repeats.WEEKDAYS, repeats.WEEKDAYS[1:] + repeats.WEEKDAYS[:1], strict=True))
    rule = opening + by + re.sub(r"\b[A-Z]{2}\b", lambda day: following[day[0]], days)
    day = when.day and when.day + timedelta(1)
    return replace(when, rule=rule, day=day, hours=(when.hours[0] - 24,), part=None if by else when.part)


def _from_words(value: Any) -> Any:
    if isinstance(value, str) and not (value := read(value)):
        raise ValueError("it is not a time that I can read")
    return value
