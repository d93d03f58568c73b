"""Adding, moving and cancelling events. Each is read back for a yes, and can be undone."""

import math
from collections.abc import Callable
from copy import copy
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import Annotated, Any

from voiced import Context, Duration, Slot, VoicedError, parse, tool
from voiced_calendar import edits, lookup, naming, periods, words
from voiced_calendar.agenda import MaybeWhen, When
from voiced_calendar.calendars import Calendar, View, open_calendars
from voiced_calendar.edits import Edit
from voiced_calendar.index import Index
from voiced_calendar.mail import Mail
from voiced_calendar.series import Event
from voiced_calendar.zones import local

NONE_WRITABLE = "I can only read your calendars. To change one, I need it as a file or over CalDAV."


@dataclass(frozen=True)
class Plan:
    """A change, and the words for it."""

    calendar: Calendar
    edit: Edit
    question: str
    done: str
    undone: str
    mention: str


def _question(context: Context, plan: Plan) -> str:
    """A yes is for the plan that was read out, whatever happens to the calendar meanwhile."""
    context.scratch["plan"] = plan
    return plan.question


def _carry_out(context: Context, make: Callable[..., Plan], *arguments: Any) -> str:
    plan: Plan = context.scratch.get("plan") or make(context, *arguments)
    back = plan.edit.written_to(plan.calendar)
    texts = [[text.decode("latin-1") for text in part] for part in (back.before, back.after, [back.zones])]
    place = open_calendars(context.settings).index(plan.calendar), plan.calendar.source.name
    context.keep_for_undo([*place, back.document, back.uid, texts, plan.undone])
    context.mention(plan.mention)
    return plan.done


def _reversal(view: View, kept: list[Any]) -> tuple[Calendar, Edit]:
    number, name, document, uid, texts, _ = kept
    found = view.calendars[number : number + 1]
    if not found or found[0].source.name != name:
        raise VoicedError(f"The calendar {name} is no longer set up.")
    before, after, [zones] = ([text.encode("latin-1") for text in part] for part in texts)
    return found[0], Edit(document, uid, before, after, zones, is_reversal=True)


def _undo(context: Context, kept: list[Any]) -> str:
    calendar, edit = _reversal(View.of(context.settings), kept)
    report = Mail.of(calendar, edit.people).report(again=True)
    edit.written_to(calendar)
    return words.joined(kept[-1], report)


def _once_undone(view: View, kept: list[Any]) -> View:
    """The calendars as a correction will find them."""
    calendar, edit = _reversal(view, kept)
    documents, preview = calendar.index.documents, copy(calendar)
    undone = edit.applied_to(documents.get(edit.document, b""))
    preview.index = Index({**documents, edit.document: undone}, calendar.index, calendar.index.addresses)
    return View([preview if one is calendar else one for one in view.calendars])


def _adding(context: Context, title: str, when: str, seconds: float | None) -> Plan:
    view = View.of(settings := context.settings)
    if not (calendar := next((one for one in view.calendars if one.source.can_write() and not one.fault), None)):
        raise VoicedError(next((one.fault for one in view.calendars if one.fault), NONE_WRITABLE))
    opening, until = periods.split_range(when)
    said, title = parse.when(opening), words.sentence(title.strip(" .").removeprefix("a ").removeprefix("an "))
    if said and said.rule and said.hours:
        start: date = (first := local(said.first(datetime.now())))
        length = periods.end_for(until, first) - first if until else timedelta(hours=1)
    else:
        period = periods.understood(when)
        if period.name and period.end - period.start < timedelta(hours=23):
            raise VoicedError(f"{words.sentence(period.name)} is not enough to go on. Ask again with a time.")
        start, length = period.start, period.end - period.start
        if period.name:
            start, length = period.start.date(), period.end.date() - period.start.date()
        elif period.start < local(datetime.now()) and said and not said.day:
            start = local(said.first(datetime.now()))
    if seconds:
        length = timedelta(seconds=seconds) if isinstance(start, datetime) else timedelta(math.ceil(seconds / 86_400))
    edit = edits.adding(calendar, title, start, length, said.rule if said else None)
    what = f"{title} {words.moment(start, settings)}"
    if not isinstance(start, datetime):
        what += ", all day" if length.days == 1 else f", for {length.days} days"
    elif length != timedelta(hours=1):
        what += f" until {words.clock(start + length, settings)}"
    what += f", and {said.repeats}" if said and said.repeats else ""
    undone = f"I took {title} off your calendar again."
    return Plan(calendar, edit, f"Add {what}?", f"I added {what}.", undone, words.mention(title, start))


def _chosen(context: Context, name: str | None, when: str | None) -> tuple[Calendar, Event, str]:
    """With no day, the next that fits. It comes with what could not be read, and so may have been meant."""
    if name and not when:
        name, when = naming.split(name) if not periods.slot(name) else (None, name)
    current = View.of(settings := context.settings)
    view = _once_undone(current, context.replaces) if context.replaces else current
    if not (found := lookup.matching(view, name, periods.understood(when) if when else None)):
        sought = "nothing" if lookup.is_general(name) else f"nothing like {name}"
        raise VoicedError(view.noted(f"I found {sought} on your calendar{f' {when}' if when else ''}."))
    if when and found[1:]:
        options = words.listed([f"{one.title} {words.start_of(one, settings)}" for one in found[:4]])
        raise VoicedError(view.noted(f"There are {len(found)}: {options}. Ask again with its name or its time."))
    calendar = view.home_of(event := found[0])
    if not calendar or calendar.fault or not calendar.source.can_write(event.series.document):
        raise VoicedError((calendar and calendar.fault) or f"{event.title} is on a calendar that I can only read.")
    return current.calendars[view.calendars.index(calendar)], event, view.gaps(None if when else event.start)


def _only(event: Event) -> str:
    return ", just that once" * event.repeats


def _cancelling(context: Context, name: str | None, when: str | None) -> Plan:
    calendar, event, gaps = _chosen(context, name, when)
    what = f"{event.title} {words.start_of(event, context.settings)}"
    edit = edits.cancelling(event, Mail.of(calendar, event.people).as_guest)
    mail = Mail.of(calendar, edit.people)
    question = words.joined(gaps, mail.warning(cancels=True), f"Cancel {what}{_only(event)}?")
    return Plan(
        calendar, edit, question, words.joined(f"I cancelled {what}.", mail.report()), f"I put {what} back.", ""
    )


def _moving(context: Context, name: str | None, when: str | None, to: str) -> Plan:
    """What is not mentioned stays: "to Friday" keeps the time, and "to 4" the day."""
    calendar, event, gaps = _chosen(context, name, when)
    if (mail := Mail.of(calendar, event.people)).as_guest and mail.is_sure:
        raise VoicedError(f"You are a guest at {event.title}, and only its organiser can move it.")
    if (
        not (said := parse.when(to))
        or said.rule
        or not (said.has_time or said.day)
        or (said.part and not said.has_time)
    ):
        raise VoicedError(f'I need a day or a time to move it to, such as "Friday at 3", and not "{to}".')
    day = said.day or event.start.date()
    start: date = day
    if said.after and not to.lower().startswith("in "):
        start = event.start + timedelta(seconds=said.after)
    elif said.has_time:
        start = periods.start_for(said, day)
    elif not event.all_day:
        start = local(datetime.combine(day, event.start.time()))
    old, new = words.start_of(event, context.settings), words.moment(start, context.settings).removeprefix("on ")
    mail = Mail.of(calendar, (edit := edits.moving(event, start, mail.as_guest)).people)
    guest = "You are a guest, so it moves only in your own calendar." * mail.as_guest
    question = words.joined(
        gaps, guest, mail.warning(cancels=False), f"Move {event.title} {old} to {new}{_only(event)}?"
    )
    done = words.joined(f"I moved {event.title} to {new}.", mail.report())
    undone = f"I moved {event.title} back to {old.removeprefix('on ')}."
    return Plan(calendar, edit, question, done, undone, words.mention(event.title, start))


def _ask_to_add(context: Context, title: str, when: str, seconds: float | None = None) -> str:
    return _question(context, _adding(context, title, when, seconds))


def _ask_to_cancel(context: Context, name: str | None = None, when: str | None = None) -> str:
    return _question(context, _cancelling(context, name, when))


def _ask_to_move(context: Context, to: str, name: str | None = None, when: str | None = None) -> str:
    return _question(context, _moving(context, name, when, to))


@tool(
    effect="adds",
    proposal=_ask_to_add,
    confirm=_ask_to_add,
    undo=_undo,
    needs_setting="sources",
)
def add_event(context: Context, title: str, when: When, seconds: Duration | None = None) -> str:
    """Add an event to the user's calendar. `when` is plain English, such as "Friday at 3 pm". A day alone is all day.

    Args:
        title: What is the event?
        when: On what day, and at what time?
        seconds: Its length. By default an hour.
    """
    return _carry_out(context, _adding, title, when, seconds)


@tool(
    effect="destroys",
    proposal=_ask_to_cancel,
    confirm=_ask_to_cancel,
    undo=_undo,
    needs_setting="sources",
    risky=True,
)
def cancel_event(context: Context, name: str | None = None, when: MaybeWhen = None) -> str:
    """Cancel one event on the user's calendar, by words of its title, its day or time, or both."""
    return _carry_out(context, _cancelling, name, when)


@tool(
    effect="changes",
    proposal=_ask_to_move,
    confirm=_ask_to_move,
    undo=_undo,
    needs_setting="sources",
    risky=True,
)
def move_event(
    context: Context,
    to: Annotated[str, Slot(lambda text: text if parse.when(text) else None)],
    name: str | None = None,
    when: MaybeWhen = None,
) -> str:
    """Move one event on the user's calendar. `name` and `when` say which. Times are plain English.

    Args:
        to: To when?
    """
    return _carry_out(context, _moving, name, when, to)


TOOLS = [add_event, cancel_event, move_event]
