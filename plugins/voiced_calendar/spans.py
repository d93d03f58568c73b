"""Reads the time that a request is about: all that `parse.when` does, and "now", "the next 3 days" or "from 2 to 4"."""

import re
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, GetCoreSchemaHandler
from pydantic_core import CoreSchema, core_schema

from voiced import Slot, parse
from voiced_calendar.locale import locale, say

MOST_DAYS = 400


@dataclass(frozen=True, kw_only=True)
class Span(parse.When):
    """A time, and where it ends if that was said."""

    until: parse.When | None = None
    """A time of day, which may be on a later day."""
    side: Literal["before", "after"] | None = None
    """The part of the day that lies on this side of its time."""
    from_now: Literal["now", "later"] | None = None
    """This minute, or the rest of today."""

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_before_validator_function(_from_words, handler(source))


def read(text: str) -> Span | None:
    plain = locale.rules.plainer(text.lower().strip(" .?!"))
    span = _from_now(plain) or _days(plain) or _with_ends(plain) or _across_days(plain) or _single(plain)
    return span and replace(span, said=text)


def slot(text: str) -> Span | None:
    """A bare number is more often part of a name, "the second" a place in a list, and "an hour" a length."""
    is_bare = parse.number(text) is not None or re.fullmatch(locale.words["times"]["place"], text.lower())
    span = None if is_bare else read(text)
    return None if span and span.after and not span.rule and not counts_from_now(span) else span


def _slot_beside_another(text: str) -> Span | None:
    """In "move my meeting on Monday to Friday", those are two times."""
    return None if _across_days(text.lower()) else slot(text)


def counts_from_now(when: parse.When) -> bool:
    """Whether it is "in an hour", and not only "an hour"."""
    return bool(re.fullmatch(locale.words["times"]["from_now"], when.said.lower()))


When = Annotated[Span, Slot(slot)]
MaybeWhen = Annotated[Span | None, BeforeValidator(lambda given: given or None), Slot(slot)]
MovedFrom = Annotated[Span | None, BeforeValidator(lambda given: given or None), Slot(_slot_beside_another)]


def _of(when: parse.When | None, **changes: Any) -> Span | None:
    return Span(**(vars(when) | changes)) if when else None


def _from_now(text: str) -> Span | None:
    if re.fullmatch(locale.words["times"]["now"], text):
        return Span(from_now="now")
    return Span(from_now="later") if re.fullmatch(locale.words["times"]["later"], text) else None


def _days(text: str) -> Span | None:
    count, today = locale.rules.days_ahead(text) or 0, date.today()
    return Span(day=today, last_day=today + timedelta(count - 1)) if 1 <= count < MOST_DAYS else None


def _with_ends(text: str) -> Span | None:
    if not (ends := locale.rules.ends(text)):
        return None
    start, end = map(parse.when, ends)
    if not (start and start.hours and end and end.hours) or end.day or end.rule:
        return None
    if not end.hours[1:]:  # "From 9 to 11 pm" starts in the evening.
        start = replace(start, hours=(min(start.hours, key=lambda hour: (end.hours[0] - hour) % 24),))
    return _of(start, until=end)


def _single(text: str) -> Span | None:
    """One time, or a side of it. In "ten minutes after three", "after" is part of the time."""
    whole, (words, is_after) = parse.when(text), locale.rules.one_end(text) or ("", False)
    edge = parse.when(words) if words else None
    if not (edge and edge.hours) or edge.rule or edge.last_day or (whole and replace(whole, said=words) != edge):
        return _of(whole)
    return _of(edge, side="after" if is_after else "before")


def _across_days(text: str) -> Span | None:
    """Both ends are whole days, or both have a time of day."""
    pair = re.fullmatch(locale.words["times"]["two_days"], text)
    if not (ends := locale.rules.days(text) or (pair and pair.groups())):
        return None
    start, end = map(parse.when, ends)
    if not (start and start.day and end and end.day):
        return None
    first, last = start.day, end.day
    if _is_in_every_month(ends[0]) and not _is_in_every_month(ends[1]):  # "The 3rd to the 7th of June".
        month = last.replace(day=1)
        start = parse.when(ends[0], month if first.day < last.day else (month - timedelta(1)).replace(day=1))
    elif last <= first:
        end = parse.when(ends[1], first)
    if not (start and start.day and end and end.day and 0 < (end.day - start.day).days < MOST_DAYS):
        return None
    is_apart = not locale.rules.days(text) and ((end.day - start.day).days > 1 or start.hours)  # "Monday and Friday".
    if is_apart or start.rule or end.rule or start.last_day or end.last_day:
        return None
    if start.hours and end.hours:
        return _of(start, until=end)
    return None if start.hours or end.hours or start.part or end.part else Span(day=start.day, last_day=end.day)


def _is_in_every_month(words: str) -> bool:
    """As "the 3rd" is, and "Friday" and "June 3rd" are not."""
    day = parse.day(words)
    again = day and parse.day(words, day + timedelta(1))
    return bool(day and again and again.day == day.day and 28 <= (again - day).days <= 62)


def _from_words(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    if not (span := read(value)):
        raise ValueError(say("unknown-time", said=value))
    return span
