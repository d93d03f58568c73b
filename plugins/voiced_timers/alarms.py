"""Setting alarms and reminders: they go by the clock, and can repeat."""

from datetime import datetime
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator

from voiced import Context, Slot, VoicedError, parse, tool
from voiced_timers import names, wording
from voiced_timers.changes import Change, commit, undo
from voiced_timers.locale import locale, say
from voiced_timers.ringer import with_caveat
from voiced_timers.store import WAKE_UP, Alarm, Kind, Link

FURTHEST = 10 * 366 * 86_400


def _clearly_a_time(text: str) -> parse.When | None:
    return parse.when(text) if locale.rules.is_clearly_a_time(text) else None


def _whole(task: str) -> str:
    if locale.rules.is_cut_off(task):
        raise ValueError("it ends in the middle of a phrase")
    return task


Time = Annotated[parse.When | None, BeforeValidator(lambda given: given or None)]
"""A small model writes "" for a time that it was not told."""
ReminderTime = Annotated[Time, Slot(_clearly_a_time)]
Name = Annotated[str | None, Slot(names.name)]
Task = Annotated[str, AfterValidator(_whole)]


def _keeps_a_time(context: Context, when: parse.When | None) -> None:
    """A correction undoes the old one first, which would be lost if the question for the time got no answer."""
    if context.replaces and when and not when.has_time:
        raise VoicedError(say("say-the-time-too"))


async def _propose_alarm(context: Context, when: parse.When | None, name: str | None) -> str:
    when, name = _time_in_the_name(when, name)
    if when and when.has_time:
        return wording.told("alarm-proposal", _new("alarm", name, when), context)
    return say("alarm-proposal", **wording.naming("alarm", name), moment=wording.roughly(when, context))


@tool(effect="adds", validate=_keeps_a_time, proposal=_propose_alarm, undo=undo)
async def set_alarm(context: Context, when: Time = None, name: Name = None) -> str:
    """Set an alarm.

    Args:
        when: In plain words, such as "tomorrow at 7:30 am", "every weekday at 6 pm" or "3 pm Pacific".
    """
    when, name = _time_in_the_name(when, name)
    alarm = _new("alarm", name, await _settled(context, "alarm", when))
    commit(context, Change(after=alarm))
    return with_caveat(wording.capitalised(wording.told("alarm-set", alarm, context)), context)


async def _propose_reminder(context: Context, task: str | None, when: parse.When | None, link: Link) -> str:
    when, task = _time_in_the_task(when, task or "", link)
    if task and when and when.has_time:
        return wording.told("reminder-proposal", _new("reminder", task, when, link), context)
    moment = wording.roughly(when, context)
    return say("reminder-proposal-vague", **wording.naming("reminder", task, link), moment=moment)


async def _confirm_reminder(context: Context, task: str | None, when: parse.When | None, link: Link) -> str | bool:
    """Asks if it would ring once though its task says more: "every day", or "call Sam at 5 and Kim"."""
    words = (task or "").split() if when and not when.rule else []
    spans = (" ".join(words[start : start + size]) for start in range(len(words) - 1) for size in (2, 3))
    has_two_tasks = not {*words}.isdisjoint(locale.words["and"])
    times = filter(None, map(parse.when, spans))
    repeats = any(one.rule or (has_two_tasks and one.hours and _clearly_a_time(one.said)) for one in times)
    return repeats and f"{say('reminder-only-once')} {await _propose_reminder(context, task, when, link)}"


@tool(effect="adds", validate=_keeps_a_time, proposal=_propose_reminder, confirm=_confirm_reminder, undo=undo)
async def set_reminder(context: Context, task: Task | None = None, when: ReminderTime = None, link: Link = "to") -> str:
    """Remind the user of something later.

    Args:
        when: In plain words, such as "in 2 hours", "after lunch", "at 3 pm Pacific" or "every Monday at 9 am".
        link: The word between "remind me" and the task.
    """
    if not task and when and when.anchor:
        task, link = when.anchor, "about"
    task = task or (await context.ask(say("reminder-ask-task")) or "").strip(" .")
    if not task or parse.yes_or_no(task) is not None:
        raise VoicedError(say("reminder-no-task"))
    when, task = _time_in_the_task(when, task, link)
    reminder = _new("reminder", task, await _settled(context, "reminder", when), link)
    commit(context, Change(after=reminder))
    return with_caveat(wording.told("reminder-set", reminder, context), context)


def joined(when: parse.When | None, words: str) -> parse.When | None:
    """With more of the user's words about the same time."""
    return parse.when(f"{when.said.rstrip('.')} {words}" if when else words)


def checked(when: parse.When) -> parse.When:
    if (when.after or 0) > FURTHEST or (when.day and when.day.year > datetime.now().year + 10):
        raise VoicedError(say("too-far"))
    return when


def first_ring(when: parse.When, early: bool = False) -> datetime:
    """With no zone, so that it follows the clock on the wall, unless it is a span from now or was given one."""
    return when.first(datetime.now().astimezone() if when.after or when.zone else datetime.now(), early)


def _time_in_the_name(when: parse.When | None, name: str | None) -> tuple[parse.When | None, str | None]:
    """As in "a daily alarm" and "a morning alarm"."""
    whole = joined(when, name) if name and parse.when(name) else None
    return (whole, None) if whole else (when, name)


def _time_in_the_task(when: parse.When | None, task: str, link: Link) -> tuple[parse.When | None, str]:
    """As in "remind me tomorrow to call Sam at 5". In "about the meeting at 5", the time is the meeting's."""
    task = locale.rules.without_link(task, link)
    words = task.split() if when and not when.has_time and link == "to" else []
    for start in range(1, len(words)):
        whole = words[start] in locale.words["before_a_time_of_day"] and joined(when, " ".join(words[start:]))
        if whole and whole.has_time:
            return whole, " ".join(words[:start]).rstrip(",")
    return when, task


async def _settled(context: Context, kind: Kind, when: parse.When | None) -> parse.When:
    """With a time of day, which is asked for if need be."""
    when = when or parse.when(await context.ask(say("ask-when")) or "")
    if when and not when.has_time:
        when = joined(when, await context.ask(say("ask-time")) or "")
    if not when or not when.has_time:
        raise VoicedError(say("no-time", kind=kind))
    return when


def _new(kind: Kind, name: str | None, when: parse.When, link: Link | None = None) -> Alarm:
    # An alarm for another day is most often to get up.
    is_for_waking = name == WAKE_UP or when.rule or (when.day and when.day > datetime.now().date())
    early = kind == "alarm" and bool(is_for_waking or locale.words["alarms_are_early"])
    at = first_ring(checked(when), early)
    return Alarm(kind=kind, name=name, link=link, at=at, zone=when.zone, span=when.after, rule=when.rule)


TOOLS = [set_alarm, set_reminder]
