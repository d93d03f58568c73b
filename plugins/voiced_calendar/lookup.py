"""Finds the events that the user means."""

import re
from datetime import datetime
from itertools import pairwise
from typing import Annotated

from rapidfuzz import fuzz

from voiced import Slot, Thing, parse
from voiced_calendar import spans, things
from voiced_calendar.calendars import View
from voiced_calendar.locale import locale
from voiced_calendar.periods import Period
from voiced_calendar.series import Event
from voiced_calendar.spans import Span
from voiced_calendar.zones import local

ALIKE = 84
"""A transcriber guesses at a name's spelling."""
LONGEST_NAME = 8


def _could_be_a_name(text: str) -> str | None:
    said = parse.words(text)
    fits = 0 < len(said) <= LONGEST_NAME and {said[0], said[-1]}.isdisjoint(locale.words["padding"])
    if fits and said[1:] and re.fullmatch(locale.words["all_of"], said[0]):  # "All of tomorrow's" is a time.
        fits = not spans.slot(text.split()[-1]) and not spans.slot(" ".join(text.split()[-2:]))
    return text if fits else None


Name = Annotated[str | None, Slot(_could_be_a_name, kind=things.KIND)]


def is_general(name: str | None) -> bool:
    """Whether it is only "my meeting" or the like."""
    return {*_words_of(name or "")} <= {*locale.words["any_event"]}


def sought(view: View, name: str | None) -> str:
    """The words to look for in titles. Empty for any event, and for a thing that has gone."""
    if name and things.is_key(name):
        return event.title if (event := things.behind(name, view)) else ""
    return "" if not name or is_general(name) else name


def apart(view: View, name: str | None, when: Span | None) -> tuple[str | None, Span | None]:
    """A time may have come within the name, as in "tomorrow's standup". In "Friday drinks" it may be the title's."""
    if not name or things.is_key(name):
        return name, when
    if when:  # "My 5 pm meeting tomorrow".
        both = spans.slot(name) and spans.read(f"{name} {when.said}")
        return (None, both) if both else (name, when)
    said = name.split()
    ways = [(said[:cut], said[cut:]) for cut in range(len(said))]
    for rest, time in [*ways, *((after, before) for before, after in reversed(ways))]:
        if (span := spans.slot(" ".join(time))) and not (rest and matching(view, name)):
            return " ".join(rest), span
    return name, None


def matching(view: View, name: str | None, period: Period | None = None) -> list[Event]:
    """In the period, or else from now on."""
    now = local(datetime.now())
    if name and things.is_key(name):
        if not (event := things.behind(name, view)) or not period:
            return [event] if event else []
        return [one for one in _within(view, period) if one.title == event.title]
    events = _within(view, period) if period else view.between(now, now + things.YEAR)
    if name and not is_general(name):
        return titled(name, events)
    if not period or (not period.is_timed and period.start < now < period.end):  # Not one that has begun.
        events = [event for event in events if event.start >= now]
    if not period:  # "My next meeting".
        events = [event for event in events if not event.declined]
    return [event for event in events if not event.all_day] or events


def titled(name: str, events: list[Event]) -> list[Event]:
    titles = _titles_named(name, [*dict.fromkeys(event.title for event in events)])
    return [event for event in events if event.title in titles]


def _within(view: View, period: Period) -> list[Event]:
    """ "My 3 o'clock" is one that starts then."""
    events = view.between(period.start, period.end)
    return [one for one in events if one.start == period.start and not one.all_day] if period.is_timed else events


def _titles_named(name: str, titles: list[str]) -> set[str]:
    """Those that have every word, even "meeting", are preferred, and so are those that are spelt as it is."""
    said, known = _words_of(name), [Thing(things.KIND, title) for title in titles]
    for wanted in (said, [word for word in said if word not in locale.words["any_event"]]):
        exact = {thing.name for thing in parse.named(" ".join(wanted), known)}
        if found := exact or {title for title in titles if _sounds_like(title, wanted)}:
            return found
    return set()


def _sounds_like(title: str, wanted: list[str]) -> bool:
    own = _words_of(title)
    if len(wanted) > 1 and "".join(wanted) in own:  # "Stand up".
        return True
    own += [first + second for first, second in pairwise(own)]
    return all(any(fuzz.ratio(word, one) >= ALIKE for one in own) for word in wanted)


def _words_of(text: str) -> list[str]:
    padding = locale.words["padding"]
    return [word for word in re.findall(r"[^\W_]+", text.casefold()) if word not in padding]
