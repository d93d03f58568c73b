"""Where an event is, and who is coming."""

import re
from collections import defaultdict
from datetime import datetime, timedelta

from voiced import Context, VoicedError, tool
from voiced_calendar import agenda, lookup, meetings, things, words
from voiced_calendar.calendars import View
from voiced_calendar.locale import say
from voiced_calendar.people import Person, persons_in
from voiced_calendar.periods import Period
from voiced_calendar.series import Event, as_said
from voiced_calendar.spans import MaybeWhen, Span
from voiced_calendar.zones import local

MOST_NAMED = 6
ANSWERS = {"ACCEPTED": "coming", "TENTATIVE": "maybe", "": "invited", "DECLINED": "declined"}
"""In the order in which they are read out."""
ADDRESS = re.compile(r"\w+://(?:[^\s/@]*@)?([^\s/:?#]*)\S*")


@tool(effect="reads", proposal=agenda.ask_to_look_up, untrusted=True, needs_setting="sources")
def get_event_place(context: Context, name: lookup.Name = None, when: MaybeWhen = None, upcoming: bool = False) -> str:
    """Say where an event on the user's calendar is.

    Args:
        upcoming: With no name or time, the next event, and not the one that was just talked about.
    """
    view = View.of(context.settings)
    event = _meant(context, view, name, when, upcoming)
    location = str(event.details.get("LOCATION", "")).replace("\n", ", ")
    rooms = (one.name for one in _persons(event) if one.is_a_room and one.answer != "DECLINED")
    place = as_said(ADDRESS.sub("", location)).strip(" ,;") or as_said(next(rooms, ""))
    link = ADDRESS.search(meetings.video_link(event) or location)
    kind = "both" if place and link else "place" if place else "online" if link else "unknown"
    values = {"kind": kind, "place": place, "host": link and as_said(link[1])}
    return view.noted(
        words.sentence(say("event-place", event=words.named(event, context.settings), **values)), event.start
    )


@tool(effect="reads", proposal=agenda.ask_to_look_up, untrusted=True, needs_setting="sources")
def get_event_guests(context: Context, name: lookup.Name = None, when: MaybeWhen = None, upcoming: bool = False) -> str:
    """Say who is invited to an event on the user's calendar, and how they have answered.

    Args:
        upcoming: With no name or time, the next event, and not the one that was just talked about.
    """
    view = View.of(context.settings)
    event = _meant(context, view, name, when, upcoming)
    user = home.index.user if (home := view.home_of(event)) else frozenset()
    others, groups = dict[str, Person](), defaultdict[str, list[str]](list)
    for one in sorted(_persons(event), key=lambda one: not one.is_organiser):  # An organiser may be a guest too.
        if not (one.is_a_room or one.address in user):
            known = others.get(one.address, one)
            others[one.address] = one._replace(name=one.name or known.name, is_organiser=known.is_organiser)
    for one in others.values():
        answer = one.answer if one.answer in ANSWERS else ""
        groups[answer or "ACCEPTED" * one.is_organiser].append(_name_of(one))
    told = [
        say(f"guests-{message}", names=words.at_most(MOST_NAMED, groups[answer]), count=len(groups[answer]))
        for answer, message in ANSWERS.items()
        if groups[answer]
    ]
    opening = say("guests" if told else "no-guests", event=words.named(event, context.settings))
    return view.noted(words.joined(*map(words.sentence, [opening, *told])), event.start)


def _meant(context: Context, view: View, name: str | None, when: Span | None, upcoming: bool) -> Event:
    """With nothing to go on: the one that was just talked about, or that is on, or else the next."""
    name, when = lookup.apart(view, name, when)
    period, found = Period.of(when) if when else None, list[Event]()
    if not (when or upcoming or lookup.sought(view, name) or things.is_key(name or "")):
        now = local(datetime.now())
        on_now = [one for one in view.between(now, now + timedelta(seconds=1)) if one.busy and not one.all_day]
        found = recent if len(recent := things.recent(context, view)) == 1 else on_now[-1:]
    if not (found := found or lookup.matching(view, name, period)):
        raise VoicedError(agenda.nothing_found(view, name, period, context.settings))
    things.mention(context, found[0])
    return found[0]


def _persons(event: Event) -> list[Person]:
    return [*persons_in(event.series.texts[event.part])]


def _name_of(person: Person) -> str:
    """ "Lee, Tom" is Tom Lee, and so is tom.lee@example.org."""
    if person.name and "@" not in person.name:
        return as_said(" ".join(reversed(person.name.split(",", 1))))
    return as_said(re.sub(r"[._]", " ", (person.name or person.address).partition("@")[0]).title())


TOOLS = [get_event_place, get_event_guests]
