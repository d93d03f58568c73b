"""What is on, what is next, and whether the user is free."""

from datetime import datetime
from itertools import groupby
from typing import Annotated

from voiced import Context, Slot, tool
from voiced_calendar import lookup, periods, words
from voiced_calendar.calendars import View
from voiced_calendar.series import Event
from voiced_calendar.settings import Settings
from voiced_calendar.zones import local

MOST_READ = 12

When = Annotated[str, Slot(periods.slot)]
MaybeWhen = Annotated[str | None, Slot(periods.slot)]


@tool(
    effect="reads",
    untrusted=True,
    needs_setting="sources",
)
def get_events(context: Context, when: When = "today") -> str:
    """List what is on the user's calendar.

    Args:
        when: In plain English, such as "tomorrow", "Friday afternoon", "March 5th 2027" or "next week".
    """
    view, period = View.of(context.settings), periods.understood(when)
    return view.noted(_read_out(view.between(period.start, period.end), period, context.settings))


def _read_out(events: list[Event], period: periods.Period, settings: Settings) -> str:
    if not events:
        return f"You have nothing on {period.said(settings).removeprefix('on ')}."
    one_day, said = (period.end - period.start).total_seconds() <= 25 * 3600, []
    for day, same in groupby(events[:MOST_READ], lambda event: max(event.start, period.start).date()):
        listed = words.listed([words.within(event, day, settings) for event in same])
        said.append(f"{words.sentence(period.said(settings) if one_day else words.day(day))} you have {listed}.")
    more = [f"After that there are {len(events) - MOST_READ} more."] * (len(events) > MOST_READ)
    return " ".join([*said, *more])


@tool(
    effect="reads",
    untrusted=True,
    needs_setting="sources",
)
def get_next_event(context: Context, name: str | None = None, when: MaybeWhen = None) -> str:
    """Say when and where the next event on the user's calendar is, or the next with some words in its title."""
    view, now = View.of(context.settings), local(datetime.now())
    events = lookup.matching(view, name, periods.understood(when) if when else None)
    general = lookup.is_general(name)
    if not (event := next(iter(events), None)):
        return view.noted(f"I found {'nothing' if general else f'nothing like {name}'} {when or 'in the coming year'}.")
    context.mention(words.mention(event.title, event.start))
    place = " ".join(str(event.details.get("LOCATION", "")).split())[:80].rstrip(".")
    timing = "on now" if event.start < now < event.end else words.start_of(event, context.settings)
    return view.noted(
        f"{words.sentence(words.title(event))} is {timing}{f', at {place}' * bool(place and '://' not in place)}.",
        until=event.start,
    )


@tool(
    effect="reads",
    untrusted=True,
    needs_setting="sources",
)
def check_free(context: Context, when: When = "today") -> str:
    """Say whether the user's calendar is free at some time.

    Args:
        when: In plain English, such as "Friday at 3 pm" or "tomorrow from 2 to 4".
    """
    view, period, settings = View.of(context.settings), periods.understood(when), context.settings
    events, day = view.between(period.start, period.end), period.start.date()
    if not (busy := [event for event in events if event.busy]):
        aside = f", though you have {words.listed([words.title(event) for event in events[:3]])}" if events else ""
        return view.noted(f"You are free {period.said(settings)}{aside}.")
    if period.name:
        return view.noted(_read_out(events, period, settings))
    until = {one: f" until {words.clock(one.end, settings)}" * (one.start.date() == one.end.date()) for one in busy}
    listed = words.listed([words.within(one, day, settings) + until[one] for one in busy[:MOST_READ]])
    return view.noted(f"You are busy: {words.day(day)} you have {listed}.")


TOOLS = [get_events, get_next_event, check_free]
