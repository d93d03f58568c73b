"""Works out what adding, moving or cancelling an event would do, and the words that read it back."""

import re
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta

from voiced import Context, VoicedError, parse
from voiced_calendar import clashes, edits, lookup, periods, spans, things, undoing, words
from voiced_calendar.calendars import Calendar, View
from voiced_calendar.locale import locale, say
from voiced_calendar.mail import Mail
from voiced_calendar.periods import DAY, HOUR, Period
from voiced_calendar.series import Event
from voiced_calendar.settings import Settings
from voiced_calendar.spans import Span
from voiced_calendar.undoing import Change, Step
from voiced_calendar.zones import local

MOST_CHOICES = 4
EVENING = range(17, 22)
"""An event in these hours that is moved "to 7" stays within them."""


@dataclass(frozen=True)
class Plan:
    """A change, and the words for it."""

    steps: list[Step]
    question: str
    done: str
    leaves: str = ""
    """The key of the event as it will then be."""


class SeveralFit(VoicedError):
    """Its message names the first few of the events, in this order."""

    def __init__(self, message: str, events: list[Event]) -> None:
        super().__init__(message)
        self.events = events


def adding(context: Context, title: str, when: Span, seconds: float | None) -> Plan:
    view = View.of(settings := context.settings)
    if not (calendar := next((one for one in view.calendars if one.source.can_write() and not one.fault), None)):
        raise VoicedError(next((one.fault for one in view.calendars if one.fault), say("only-readable")))
    first, _, rest = (title := title.strip(" .")).partition(" ")
    title = words.sentence(rest if rest and first in locale.words["articles"] else title)
    start, length = _times(_as_usual(title, when, seconds), seconds, settings)
    lasts, end = "days", ""
    if isinstance(start, datetime):
        lasts, end = "hour" if length == HOUR else "until", words.end(start, local(start + length), settings)
    timing = {"when": words.moment(start, settings), "lasts": lasts, "end": end, "days": length.days}
    event = say("new-event", title=title, repeats=when.repeats, **timing)
    edit = edits.adding(calendar, title, start, length, when.rule)
    clash = clashes.warning(after := undoing.preview(view, context.replaces), settings, start, length, when.rule)
    question, done = words.joined(after.noted(clash), say("ask-add", event=event)), say("added", event=event)
    return Plan([Step(calendar, edit, [Change("add", title, start)])], question, done, things.key_of(title, start))


def _as_usual(title: str, when: Span, seconds: float | None) -> Span:
    """Dinner "at 7" is in the evening, and lunch "on Friday" does not take all day."""
    said, meals = re.findall(r"\w+", title.casefold()), locale.words["meals"]
    is_a_day = not (when.has_time or when.last_day or when.from_now or (seconds or 0) >= DAY.total_seconds())
    if is_a_day and (hour := next((meals[meal] for meal in meals if f" {meal} " in f" {' '.join(said)} "), None)):
        return replace(when, hours=(hour,), part=None)
    is_late = not {*said}.isdisjoint(locale.words["evening"])
    return replace(when, hours=when.hours[-1:]) if is_late else when


def _times(when: Span, seconds: float | None, settings: Settings) -> tuple[date, timedelta]:
    """A new event's start, which is only a day if it takes all day, and its length."""
    now, asked = local(datetime.now()), timedelta(seconds=seconds or 0)
    if when.rule and when.after:
        raise VoicedError(say("too-often", repeats=when.repeats))
    period = Period.of(replace(when, rule=None, side=None if when.side == "after" else when.side))
    if period.is_timed or when.from_now == "now":
        goes_on = when.rule or (period.start < now and when.hours and (not when.day or when.day_as == "weekday"))
        start = local(when.first(datetime.now())) if goes_on else period.start
        if (length := periods.end_for(when, start) - start) <= timedelta(0):
            raise VoicedError(say("unknown-time", said=when.said))
        if when.until and asked and asked != length:
            raise VoicedError(say("two-lengths", one=length, other=asked))
        return start, asked or length
    if when.side or period.end - period.start < 23 * HOUR or asked % DAY:
        raise VoicedError(words.sentence(say("needs-time", when=period.said(settings))))
    day = replace(when, hours=(23,), minute=59).first(datetime.now()).date() if when.rule else period.start.date()
    return day, asked or period.end.date() - period.start.date()


def cancelling(context: Context, name: str | None, when: Span | None) -> Plan:
    calendar, event, _, gaps = _chosen(context, name, when)
    what = {"title": event.title, "when": words.moment(event.begins, context.settings)}
    edit = edits.cancelling([event], Mail.of(calendar, event.people).as_guest)
    mail = Mail.of(calendar, edit.people)
    question = words.joined(gaps, mail.warning(cancels=True), say("ask-cancel", repeats=event.repeats, **what))
    done = words.joined(say("cancelled", **what), mail.report())
    return Plan([Step(calendar, edit, [Change("cancel", event.title, event.begins)])], question, done)


def moving(context: Context, name: str | None, when: Span | None, to: parse.When, earlier: bool) -> Plan:
    calendar, event, view, gaps = _chosen(context, name, when)
    if (mail := Mail.of(calendar, event.people)).as_guest and mail.is_sure:
        raise VoicedError(say("only-organiser-moves", title=event.title))
    start = _destination(event, to, earlier)
    mail = Mail.of(calendar, (edit := edits.moving(event, start, mail.as_guest)).people)
    old, new = words.moment(event.begins, context.settings), words.moment(start, context.settings, bare=True)
    question = words.joined(
        gaps,
        clashes.warning(view, context.settings, start, edits.length_at(event, start), but=event) if event.busy else "",
        say("moves-only-yours") if mail.as_guest else "",
        mail.warning(cancels=False),
        say("ask-move", title=event.title, when=old, to=new, repeats=event.repeats),
    )
    done = words.joined(say("moved", title=event.title, to=new), mail.report())
    step = Step(calendar, edit, [Change("move", event.title, event.begins)])
    return Plan([step], question, done, things.key_of(event.title, start))


def _destination(event: Event, to: parse.When, earlier: bool) -> date:
    """What is not mentioned stays: "to Friday" keeps the time, and "to 4" the day."""
    day = to.day or event.start.date()
    if to.rule or to.last_day or not (to.has_time or to.day) or (to.part and not to.has_time):
        raise VoicedError(say("needs-destination", said=to.said))
    if to.after and not spans.counts_from_now(to):
        if (shift := timedelta(seconds=-to.after if earlier else to.after)) % DAY:
            return local(event.start + shift)
        day += shift  # It keeps its hour if the clocks change in between.
    elif to.after and not to.after % 86_400:
        day = date.today() + timedelta(seconds=to.after)
    elif to.has_time:
        stays_late = event.start.hour >= EVENING.start and to.hours[-1:] and to.hours[-1] in EVENING
        return periods.start_for(replace(to, hours=to.hours[-1:]) if stays_late else to, day)
    return day if event.all_day else local(datetime.combine(day, event.start.time()))


def _chosen(context: Context, name: str | None, when: Span | None) -> tuple[Calendar, Event, View, str]:
    """With no day, the next that fits. It comes with what could not be read, and so may have been meant."""
    current = View.of(settings := context.settings)
    view = undoing.preview(current, context.replaces)
    if context.replaces and name and things.is_key(name) and not things.behind(name, view):
        name = lookup.sought(current, name) or name  # The key is to where the last change put it.
    name, when = lookup.apart(view, name, when)
    found = lookup.matching(view, name, period := Period.of(when) if when else None)
    if not found:
        sought, within = lookup.sought(view, name), period and period.said(settings)
        raise VoicedError(view.noted(say("not-found-like" if sought else "not-found", name=sought, when=within)))
    if not when:
        next_of_each = {event.title: event for event in reversed(found)}
        found = found[:1] if lookup.is_general(name) else sorted(next_of_each.values(), key=lambda one: one.start)
    if found[1:]:
        choices = [words.named(one, settings) for one in found[:MOST_CHOICES]]
        raise SeveralFit(view.noted(say("several-fit", count=len(found), events=choices)), found)
    return writable_home(event := found[0], view, current), event, view, view.gaps(None if when else event.start)


def writable_home(event: Event, view: View, current: View) -> Calendar:
    """The calendar to write to, for an event of a view that may be a preview of the current one."""
    calendar = view.home_of(event)
    if not calendar or calendar.fault or not calendar.source.can_write(event.series.document):
        raise VoicedError((calendar and calendar.fault) or say("event-only-readable", title=event.title))
    return current.calendars[view.calendars.index(calendar)]
