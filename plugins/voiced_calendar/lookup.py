"""Finds the events that the user means, by words of their titles."""

import re
from datetime import datetime, timedelta
from itertools import pairwise

from rapidfuzz import fuzz

from voiced_calendar.calendars import View
from voiced_calendar.periods import Period
from voiced_calendar.series import Event
from voiced_calendar.zones import local

ANY_EVENT = frozenset("meeting meetings appointment appointments event events call thing entry".split())
PADDING = frozenset("the my our a an next with for to of at on s upcoming calendar".split())
ALIKE = 84
"""A transcriber guesses at a name's spelling."""
YEAR = timedelta(days=366)


def words_of(text: str) -> list[str]:
    return [word for word in re.findall(r"[^\W_]+", text.casefold()) if word not in PADDING]


def is_general(name: str | None) -> bool:
    """Whether it is only "my meeting" or the like."""
    return ANY_EVENT.issuperset(words_of(name or ""))


def matching(view: View, name: str | None, period: Period | None = None) -> list[Event]:
    """In the period, or else from now on. Those whose title has every word, even "meeting", are preferred."""
    now = local(datetime.now())
    events = view.between(period.start, period.end) if period else view.between(now, now + YEAR)
    if period and not period.name:  # "My 3 o'clock".
        events = [event for event in events if event.start == period.start and not event.all_day]
    if is_general(name):
        if not period or (period.name and period.start < now < period.end):  # Not one that has begun.
            events = [event for event in events if event.start >= now]
        if not period:  # "My next meeting".
            events = [event for event in events if not event.declined]
        return [event for event in events if not event.all_day] or events
    said, titles = words_of(name or ""), {event.title for event in events}
    for wanted in (said, [word for word in said if word not in ANY_EVENT]):
        if fitting := {title for title in titles if _has(title, wanted)}:
            return [event for event in events if event.title in fitting]
    return []


def _has(title: str, wanted: list[str]) -> bool:
    own = words_of(title)
    if len(wanted) > 1 and "".join(wanted) in own:  # "Stand up".
        return True
    own += [first + second for first, second in pairwise(own)]
    return all(any(fuzz.ratio(word, one) >= ALIKE for one in own) for word in wanted)
