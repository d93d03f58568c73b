"""What is on, what is next, and whether the user is free."""

from datetime import datetime, timedelta
from itertools import groupby

from voiced import Context, tool
from voiced_calendar import lookup, things, words
from voiced_calendar.calendars import View
from voiced_calendar.locale import say
from voiced_calendar.periods import Period
from voiced_calendar.series import Event
from voiced_calendar.settings import Settings
from voiced_calendar.spans import MaybeWhen
from voiced_calendar.zones import local

MOST_READ = 12


@tool(effect="reads", untrusted=True, needs_setting="sources")
def get_events(context: Context, when: MaybeWhen = None) -> str:
    """List what is on the user's calendar.

    Args:
        when: In plain words, such as "tomorrow", "Friday afternoon", "March 5th 2027" or "next week". By default today.
    """
    view, period = View.of(context.settings), Period.of(when)
    return view.noted(_read_out(context, view.between(period.start, period.end), period))


def _read_out(context: Context, events: list[Event], period: Period) -> str:
    settings = context.settings
    if not events:
        return say("nothing-on", when=period.said(settings), bare=period.said(settings, bare=True))
    things.mention(context, *events, read=MOST_READ)
    one_day, said = period.end - period.start <= timedelta(hours=25), []
    for day, same in groupby(events[:MOST_READ], lambda event: max(event.start, period.start).date()):
        listed = [words.within(event, day, settings) for event in same]
        when = period.said(settings) if one_day else words.day(day)
        said.append(words.sentence(say("you-have", when=when, events=listed)))
    return words.joined(*said, say("more-events", count=len(events) - MOST_READ) if events[MOST_READ:] else "")


def ask_to_look_up(context: Context, name: str | None = None) -> str:
    """The usual question would read out the event's key."""
    sought = lookup.sought(View.of(context.settings), name)
    return say("ask-look-up" if sought else "ask-look-up-next", name=sought)


def nothing_found(view: View, name: str | None, period: Period | None, settings: Settings) -> str:
    sought, within = lookup.sought(view, name), period.said(settings) if period else say("coming-year")
    return view.noted(say("no-next-event-like" if sought else "no-next-event", name=sought, when=within))


@tool(effect="reads", proposal=ask_to_look_up, untrusted=True, needs_setting="sources")
def get_next_event(context: Context, name: lookup.Name = None, when: MaybeWhen = None) -> str:
    """Say when and where the next event on the user's calendar is, or the next with some words in its title."""
    view, settings = View.of(context.settings), context.settings
    name, when = lookup.apart(view, name, when)
    period = Period.of(when) if when else None
    if not (event := next(iter(lookup.matching(view, name, period)), None)):
        return nothing_found(view, name, period, settings)
    things.mention(context, event)
    place = " ".join(str(event.details.get("LOCATION", "")).split())[:80].rstrip(".")
    last = (event.end - timedelta(seconds=1)).date() if event.all_day else event.end
    answer = say(
        "event-is",
        title=words.title(event),
        begun=event.start < local(datetime.now()) < event.end,
        when=words.moment(event.begins, settings),
        until=words.moment(last, settings, bare=True) if event.end - event.start > timedelta(hours=25) else None,
        has_place=bool(place and "://" not in place),
        place=place,
    )
    return view.noted(words.sentence(answer), until=event.start)


@tool(effect="reads", untrusted=True, needs_setting="sources")
def check_free(context: Context, when: MaybeWhen = None) -> str:
    """Say whether the user's calendar is free at some time.

    Args:
        when: In plain words, such as "Friday at 3 pm" or "tomorrow from 2 to 4". By default today.
    """
    view, period, settings = View.of(context.settings), Period.of(when), context.settings
    events, day = view.between(period.start, period.end), period.start.date()
    if not (busy := [event for event in events if event.busy][:MOST_READ]):
        aside = [words.title(event) for event in events[:3]]
        return view.noted(say("free-though" if aside else "free", when=period.said(settings), events=aside))
    if not period.is_timed:
        return view.noted(_read_out(context, events, period))
    things.mention(context, *busy)
    listed = [words.within(one, day, settings, with_end=True) for one in busy]
    return view.noted(say("busy", when=words.day(day), events=listed))


TOOLS = [get_events, get_next_event, check_free]
