"""Alarms and reminders: they go by the clock, and can repeat."""

import re
from datetime import datetime
from typing import Annotated, Literal

from pydantic import AfterValidator

from voiced import Context, Slot, VoicedError, parse, tool
from voiced_timers import words
from voiced_timers.alarm_lookup import Which, chosen, matching, proposed
from voiced_timers.changes import Change, commit, undo
from voiced_timers.ringer import caveat, just_rang
from voiced_timers.store import WAKE_UP, Alarm

FURTHEST = 10 * 366 * 86_400
OPENS_A_TIME = r"at|in|on|every|each|after|before|by|around|with|when|this|next|\w+ thing|\w+day|tomorrow|tonight|daily"

Time = Annotated[str | None, Slot(lambda text: text if parse.when(text) else None)]
Name = Annotated[str | None, Slot(words.name)]


async def _propose_alarm(when: str | None = None, name: str | None = None) -> str:
    return f"Set an alarm{f' called {name}' if name and name != WAKE_UP else ''}{_for(when, 'for')}?"


@tool(
    effect="adds",
    proposal=_propose_alarm,
    undo=undo,
)
async def set_alarm(context: Context, when: Time = None, name: Name = None) -> str:
    """Set an alarm.

    Args:
        when: In plain English, such as "tomorrow at 7:30 am", "every weekday at 6 pm" or "3 pm Pacific".
    """
    if name and parse.when(name) and parse.when(f"{when or ''} {name}"):  # "A daily alarm", "a morning alarm".
        name, when = None, f"{when or ''} {name}"
    alarm = await _add(context, "alarm", name, when, early=name == WAKE_UP)
    title = words.title(alarm)
    return f"{title[0].upper()}{title[1:]} set for {words.moment(alarm, context)}.{caveat(context)}"


def _clearly_a_time(text: str) -> str | None:
    """After free text, "room 101" and "a table for 4" are part of the task."""
    opens = re.match(rf"(?i)({OPENS_A_TIME})s?\b", text)
    marked = re.search(r"(?i)(\b|\d)[ap]\.?m\b|clock|from now", text)
    return text if (opens or marked) and parse.when(text) else None


def _whole(task: str) -> str:
    if re.search(r"(?i)\b(every( other)?|each|from|for|at|to|of|and|the|until|by|before|after|next)$", task):
        raise ValueError("it ends in the middle of a phrase")
    return task


Task = Annotated[str, AfterValidator(_whole)]
ReminderTime = Annotated[str | None, Slot(_clearly_a_time)]


async def _propose_reminder(task: str | None = None, when: str | None = None, link: str = "to") -> str:
    if not task:
        return f"Set a reminder{_for(when, 'for')}?"
    return f"Remind you {words.turned_round(_linked(task, link))}{_for(when, 'at')}?"


@tool(
    effect="adds",
    proposal=_propose_reminder,
    undo=undo,
)
async def set_reminder(
    context: Context, task: Task | None = None, when: ReminderTime = None, link: Literal["to", "about", "that"] = "to"
) -> str:
    """Remind the user of something later.

    Args:
        when: In plain English, such as "in 2 hours", "after lunch", "at 3 pm Pacific" or "every Monday at 9 am".
        link: The word between "remind me" and the task.
    """
    if not (task := task or (await context.ask("What should I remind you to do?") or "").strip(" .")):
        raise VoicedError("I did not catch what it is for, so I set no reminder.")
    name = _linked(task, link)
    alarm = await _add(context, "reminder", name, when, early=False)
    moment = words.moment(alarm, context)
    return f"I will remind you {words.turned_round(name)} {'at ' * moment[0].isdigit()}{moment}.{caveat(context)}"


@tool(
    effect="reads",
)
async def list_alarms(context: Context, which: Which = None, kind: Literal["alarm", "reminder"] = "alarm") -> str:
    """Say which alarms or reminders are set.

    Args:
        which: A name, a time or a day, to narrow them down.
    """
    found = matching(context, kind, which)
    context.mention(f"the {kind}" if found[1:] else words.reference(found[0], context))
    return f"You have {words.listed([words.described(alarm, context) for alarm in found])}."


async def _propose_cancelling(context: Context, which: str | None, kind: str, all: bool, said_stop: bool) -> str | bool:
    if _means_the_bell(context, which, kind, all, said_stop):
        return False
    found, day = matching(context, kind, which), (when := parse.when(which or "")) and when.day
    silent = "Nothing is ringing. " * (said_stop and not which)
    if all and found[1:]:
        return f"{silent}Cancel {_several(found, context)}?"
    if day and found[0].rule:
        return f"Skip {proposed(context, found)} on {day:%A}?"
    return f"{silent}Cancel {proposed(context, found)}?"


async def _confirm_cancelling(context: Context, which: str | None, kind: str, all: bool, said_stop: bool) -> str | bool:
    """Asks if "stop" or "turn off" may have meant only the bell: it names no alarm, or a whole series."""
    if not said_stop or _means_the_bell(context, which, kind, all, said_stop):
        return False
    one_day = (when := parse.when(which or "")) and when.day
    doubtful = not which or (not one_day and any(alarm.rule for alarm in matching(context, kind, which)))
    return doubtful and await _propose_cancelling(context, which, kind, all, said_stop)


def _means_the_bell(context: Context, which: str | None, kind: str, all: bool, said_stop: bool) -> bool:
    """Whether the request came a moment after the ringing ended, and is not about what is still set."""
    return not which and (said_stop or not all) and just_rang(context, kind)


@tool(
    effect="destroys",
    risky=True,
    proposal=_propose_cancelling,
    confirm=_confirm_cancelling,
    undo=undo,
)
async def cancel_alarm(
    context: Context,
    which: Which = None,
    kind: Literal["alarm", "reminder"] = "alarm",
    all: bool = False,
    said_stop: bool = False,
) -> str:
    """Cancel an alarm or a reminder, or all that `which` fits.

    Args:
        which: A name, a time or a day.
        said_stop: The user said "stop" or "turn off", which may mean only its ringing.
    """
    if _means_the_bell(context, which, kind, all, said_stop):
        return f"It has stopped. To cancel another {kind}, say its name or its time."
    found, day = matching(context, kind, which), (when := parse.when(which or "")) and when.day
    changes, lines, gone = list[Change](), list[str](), list[Alarm]()
    for alarm in found if all else [await chosen(context, found)]:
        if day and alarm.rule:
            changes.append(Change(before=alarm, after=alarm.skipping(day)))
            lines.append(f"I will skip {words.described(alarm, context, 'your')} on {day:%A}.")
        else:
            gone.append(alarm)
    commit(context, *changes, *(Change(before=alarm) for alarm in gone))
    return " ".join([*lines, f"I cancelled {_several(gone, context)}."] if gone else lines)


def understood(text: str) -> parse.When:
    if not (when := parse.when(text)):
        raise VoicedError(f'I could not read "{text}" as a time. Say something like "tomorrow at 7 am".')
    return when


def checked(when: parse.When) -> parse.When:
    if (when.after or 0) > FURTHEST or (when.day and when.day.year > datetime.now().year + 10):
        raise VoicedError("That is more than ten years away. Choose an earlier time.")
    return when


async def _add(
    context: Context, kind: Literal["alarm", "reminder"], name: str | None, text: str | None, early: bool
) -> Alarm:
    when: parse.When | None = understood(text) if text else parse.When()
    if when and not when.has_time:
        answer = await context.ask("At what time?" if text else "For when?") or ""
        when = parse.when(f"{text.rstrip('.')} {answer}" if text else answer)
        if when and not when.has_time and not text and answer:
            return await _add(context, kind, name, answer, early)
    if not when or not when.has_time:
        raise VoicedError(f"I did not catch the time, so I set no {kind}.")
    at = first_ring(checked(when), early or (kind == "alarm" and _leans_early(when)))
    repeats = words.repeats(when)
    alarm = Alarm(kind=kind, name=name, at=at, zone=when.zone, span=when.after, rule=when.rule, repeats=repeats)
    commit(context, Change(after=alarm))
    return alarm


def first_ring(when: parse.When, early: bool = False) -> datetime:
    """With no zone, so that it follows the clock on the wall, unless it is a span from now or was given one."""
    return when.first(datetime.now().astimezone() if when.after or when.zone else datetime.now(), early)


def _leans_early(when: parse.When) -> bool:
    """An alarm for another day is most often to get up."""
    return bool(when.rule or (when.day and when.day > datetime.now().date()))


def _linked(task: str, link: str) -> str:
    return task if task.lower().startswith(f"{link} ") else f"{link} {task}"


def _for(when: str | None, preposition: str) -> str:
    """The user's own words for a time, fit to end a question."""
    if not when:
        return ""
    when = re.sub(r"(?i)^for ", "", when)
    return f" {preposition} {when}" if when[0].isdigit() else f" {when}"


def _several(alarms: list[Alarm], context: Context) -> str:
    if len(alarms) >= 5:
        return f"{len(alarms)} {alarms[0].kind}s"
    return words.listed([words.described(alarm, context, "your") for alarm in alarms])


TOOLS = [set_alarm, set_reminder, list_alarms, cancel_alarm]
