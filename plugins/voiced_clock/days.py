"""The day that a tool is asked about."""

from dataclasses import replace
from datetime import date, datetime, timedelta
from typing import Annotated, Any

from pydantic import BeforeValidator

from voiced import Slot, VoicedError, formats, parse
from voiced_clock.locale import say

LOOKS_BACK = (7, 28, 31, 366)
"""Days: far enough to find the last Friday, 15th or Christmas."""


def read(text: str) -> parse.When | None:
    """Words that name a day or a run of days, and nothing more."""
    if day := parse.day(text):
        return parse.When(day=day, said=text)
    when = parse.when(text)
    return when if when and when.day and not (when.has_time or when.part or when.rule) else None


def _from_words(value: Any) -> Any:
    """A bare "Christmas" is a day here, though it is no time for a reminder."""
    return (read(value) or value) if isinstance(value, str) else value


Day = Annotated[parse.When, BeforeValidator(_from_words), Slot(read)]


def first(when: parse.When | None) -> date:
    """Today, if there is no `when`."""
    if when and when.rule:
        raise VoicedError(say("no-day", words=when.said))
    if when and when.after:
        return when.first(datetime.now()).date()
    return (when and when.day) or date.today()


def latest(when: parse.When) -> parse.When:
    """The last such day that has come, for words that name one again and again."""
    if not when.day or when.day <= (today := date.today()):
        return when
    earlier = {parse.day(when.said, today - timedelta(days)) for days in LOOKS_BACK}
    fitting = [day for day in earlier if day and day <= today and parse.day(when.said, day) == day]
    return replace(when, day=max(fitting, default=when.day))


def written(day: date) -> str:
    return formats.day(day, "with_year")


def counted(days: int) -> str:
    if days < 14:
        return say("days", days=days)
    return say("days-and-weeks", days=days, weeks=round(days / 7), exactly=not days % 7)
