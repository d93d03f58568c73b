"""Works out what cancelling all the events of some time would do."""

import re
from collections import defaultdict
from datetime import datetime

from voiced import Context, VoicedError, parse
from voiced_calendar import edits, lookup, mail, plans, things, undoing, words
from voiced_calendar.calendars import View
from voiced_calendar.locale import locale, say
from voiced_calendar.mail import Mail
from voiced_calendar.periods import Period
from voiced_calendar.plans import Plan
from voiced_calendar.series import Event, Series
from voiced_calendar.spans import Span
from voiced_calendar.undoing import Change, Step
from voiced_calendar.zones import local

MOST = 20
"""Each is read out in the question."""


def all_of(name: str | None) -> str | None:
    """From "all the standups", "standups". It is empty for "all of them", and None for any other name."""
    found = re.fullmatch(locale.words["all_of"], " ".join(parse.words(name or "")))
    return found and (found["name"] or "")


def cancelling_all(context: Context, name: str | None, when: Span | None) -> Plan:
    current = View.of(context.settings)
    view = undoing.preview(current, context.replaces)
    by_series, steps, refusals = defaultdict[Series, list[Event]](list), list[Step](), list[str]()
    meant = _meant(context, view, *lookup.apart(view, name if (rest := all_of(name)) is None else rest, when))
    if meant[MOST:]:
        raise VoicedError(say("too-many-to-cancel", count=len(meant), most=MOST))
    for event in meant:
        by_series[event.series].append(event)
    for events in by_series.values():
        try:
            calendar = plans.writable_home(events[0], view, current)
            edit = edits.cancelling(events, Mail.of(calendar, events[0].people).as_guest)
            steps.append(Step(calendar, edit, [Change("cancel", one.title, one.begins) for one in events]))
        except VoicedError as error:
            refusals.append(str(error))
    left = words.joined(*dict.fromkeys(refusals))
    if not steps:
        raise VoicedError(left)
    listed, repeats = _listed(context, steps), any(events[0].repeats for events in by_series.values())
    question = say("ask-cancel-all", count=len(listed), events=listed, repeats=repeats)
    warning = mail.warning([Mail.of(step.calendar, step.edit.people) for step in steps])
    return Plan(steps, words.joined(view.noted(left), warning, question), words.joined(report(context, steps), left))


def report(context: Context, steps: list[Step]) -> str:
    """The reply, once these have been written."""
    mails = [Mail.of(step.calendar, step.edit.people) for step in steps]
    return words.joined(say("cancelled-all", events=_listed(context, steps)), mail.report(mails))


def _listed(context: Context, steps: list[Step]) -> list[str]:
    """In order. A day is said once, with its first event."""
    changes = sorted((change for step in steps for change in step.changes), key=lambda change: local(change.start))
    listed, day = [], None
    for _, title, start in changes:
        if isinstance(start, datetime) and start.date() == day:
            listed.append(say("listed-at", title=title, time=words.clock(start, context.settings)))
        else:
            listed.append(say("event-when", title=title, when=words.moment(start, context.settings)))
        day = local(start).date()
    return listed


def _meant(context: Context, view: View, name: str | None, when: Span | None) -> list[Event]:
    """With no time, those that were just read out."""
    sought = lookup.sought(view, name)
    if not when:
        if len(events := things.recent(context, view)) < 2 or sought:
            raise VoicedError(say("cancel-all-when"))
        return [one for one in events if not one.all_day] or events
    period, now = Period.of(when), local(datetime.now())
    first = now if period.start < now < period.end else period.start  # What has begun stays.
    events = [one for one in view.between(first, period.end) if one.start >= first or (sought and one.all_day)]
    meetings = [one for one in events if not (one.all_day or one.declined)]  # A birthday is none.
    events = lookup.titled(sought, events) if sought else meetings
    if not events:
        within = period.said(context.settings)
        raise VoicedError(
            view.noted(say("not-found-like" if sought else "nothing-to-cancel", name=sought, when=within))
        )
    return events
