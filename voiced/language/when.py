"""What some words say about a time, in no language."""

from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from pydantic import GetCoreSchemaHandler
from pydantic_core import CoreSchema, core_schema

from voiced.errors import VoicedError
from voiced.language.language import current
from voiced.language.things import known

PARTS = {"morning": range(12), "afternoon": range(12, 19), "evening": range(16, 24), "night": range(18, 30)}
SMALL_HOURS = 4
"""Until this hour it is still "tonight", and "tomorrow" comes after sleep."""


@dataclass(frozen=True, kw_only=True)
class When:
    """What some words say about a time. Whatever they leave open is empty."""

    after: float | None = None
    """Seconds from now."""
    hours: tuple[int, ...] = ()
    """Two, if it could be before or after noon. Past 23 is the night that ends the day."""
    minute: int = 0
    day: date | None = None
    part: str | None = None
    """Morning, afternoon, evening or night."""
    rule: str | None = None
    """How it repeats, as an iCalendar RRULE."""
    repeats: str = ""
    """The same in words, unless it is every `after` seconds."""
    _day_word: str = ""
    """The day as it was said."""
    zone: str | None = None
    """An IANA key."""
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

    def first(self, now: datetime, early: bool = False) -> datetime:
        """The next such moment: aware if `now` is, and else local. With `early`, a bare "seven" is in the morning.

        Raises `VoicedError` if it has passed, or unless it `has_time`.
        """
        if not self.has_time:
            raise VoicedError("I need a time of day for that.")
        zone = ZoneInfo(self.zone) if self.zone else now.tzinfo
        if self.after:
            return datetime.fromtimestamp(now.timestamp() + self.after, now.tzinfo)
        there = now.astimezone(zone) if zone else now
        moment = self._on_the_clock(there.replace(tzinfo=None), early).replace(tzinfo=zone)
        return datetime.fromtimestamp(moment.timestamp()) if zone and not now.tzinfo else moment

    def _on_the_clock(self, now: datetime, early: bool) -> datetime:
        day, hours = self.day or now.date(), self.hours
        if day < now.date():
            raise VoicedError("That day has passed.")
        if len(hours) > 1 and self._day_word != "today" and (early or self.rule or day > now.date()):
            hours = hours[:1] if hours[0] >= (4 if early else 7) else hours[1:]
        moments = [datetime.combine(day, time()) + timedelta(hours=hour, minutes=self.minute) for hour in hours]
        if self.rule:
            from dateutil.rrule import rrulestr

            following: datetime = rrulestr(self.rule, dtstart=moments[0]).after(now)
            return following
        waking = self._day_word == "tomorrow" and early and hours[0] < 12
        up_late = now.hour < SMALL_HOURS and not self.zone
        sooner = not self.day or (up_late and (waking or (hours[0] >= 24 and day == now.date())))
        later = 1 if not self.day else 7 if self._day_word.endswith("day") and self._day_word != "today" else 0
        moments = [moment + timedelta(days) for moment in moments for days in (-sooner, 0, later)]
        if not (ahead := [moment for moment in moments if moment > now]):
            raise VoicedError("That time has passed today.")
        return min(ahead)

    def covers(self, at: datetime) -> bool:
        """Whether the user could mean that moment."""
        return (
            (not self.hours or (at.hour in {hour % 24 for hour in self.hours} and at.minute == self.minute))
            and (not self.part or at.hour in {hour % 24 for hour in PARTS[self.part]})
            and self.day in (None, at.date())
        )


def read(text: str, today: date | None = None) -> When | None:
    """Read a time, a day, a part of the day, a repetition, or several of those together."""
    when = current().times.read(text, today, known().moment)
    return when and replace(when, said=text)


def _from_words(value: Any) -> Any:
    if isinstance(value, str) and not (value := read(value)):
        raise ValueError("it is not a time that I can read")
    return value
