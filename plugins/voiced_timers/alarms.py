"""Alarms and reminders: they go by the clock, and can repeat."""

import re
from datetime import datetime
from typing import Annotated, Literal

from pydantic import AfterValidator

from voiced import Context, Slot, VoicedError, tool
from voiced_timers import words
from voiced_timers.grammar import ALL, ARE_SET, CALLED, CANCEL, SET, SHOW, THE
from voiced_timers.ringer import caveat, just_rang
from voiced_timers.store import Alarm, EntryStore
from voiced_timers.when import DAY, When, read

FURTHEST = 10 * 366 * 86_400
WAKE_UP = "wake-up"

Time = Annotated[str | None, Slot(lambda text: text if read(text) else None)]
Name = Annotated[str | None, Slot(words.name)]
Which = Annotated[str | None, Slot(lambda text: text if read(text) else words.name(text))]

NEW = f"[{SET}] [a|the|my|another|a new|one]"
AN_ALARM = "alarm [clock] [for me]"
GOES_OFF = "[(to|that will) (go off|ring|sound)]"
WAKE = "(wake [me|us] [up]|get [me|us] up|(be|get) (up|awake|woken [up]))"
WHEN_IS = "(when is|(when|[at|for] what time) [is|are|does|do|will|(did|have) (i|you) set])"
DUE = "[set [for|to|at]|[going to] (go off|ring)|for]"


@tool(
    sentences=[
        f"{NEW} [{{name}}] {AN_ALARM} {GOES_OFF} [to|of|on] {{when}}",
        f"{NEW} {AN_ALARM} {GOES_OFF} {{when}} ({CALLED}|for [the|my]) {{name}}",
        f"{NEW} {AN_ALARM} ({CALLED}|for [the|my]) {{name}} {{when}}",
        f"{SET} [a|the|my] {{when}} [{{name}}] alarm",
        f"{{when}} {SET} [a|the|my] [{{name}}] alarm",
        f"{SET} [a|the|my|a new] [{{name}}] {AN_ALARM} [for|at]",
        "alarm set {when}",
        "((alert|alarm|buzz|ping) me|(ring|sound) [a|the] alarm) {when}",
        "(have|make) (a|the|my) alarm (set|go off|ring) {when}",
        (f"[make sure (you|i|i am|i'm)|i (have|need) to|remind me to] {WAKE} {{when}}", {"name": WAKE_UP}),
        (f"[i have to] {WAKE} {{when}} [so] [please] set a alarm", {"name": WAKE_UP}),
        ("{when} wake (me|us) [up]", {"name": WAKE_UP}),
        ("wake (me|us) up", {"name": WAKE_UP}),
        (f"{NEW} (wake up|wakeup) (call|alarm) {{when}}", {"name": WAKE_UP}),
        (f"{NEW} {AN_ALARM} (to {WAKE} {{when}}|{{when}} to {WAKE})", {"name": WAKE_UP}),
    ]
)
async def set_alarm(context: Context, when: Time = None, name: Name = None) -> str:
    """Set an alarm.

    Args:
        when: In plain English, such as "tomorrow at 7:30 am" or "every weekday at 6 pm".
    """
    if name and read(name):  # "A daily alarm", "a morning alarm".
        name, when = None, f"{when or ''} {name}"
    alarm = await _add(context, "alarm", name, when, early=name == WAKE_UP)
    title = words.title(alarm)
    return f"{title[0].upper()}{title[1:]} set for {words.moment(alarm, context)}.{caveat(context)}"


def _clearly_a_time(text: str) -> str | None:
    """After free text, "room 101" and "a table for 4" are part of the task."""
    opens = re.match(rf"(?i)(at|in|on|every|each|after|by|around|this|next|to(day|morrow|night)|daily|{DAY})s?\b", text)
    return text if (opens or re.search(r"(?i)(\b|\d)[ap]\.?m\b|clock|from now", text)) and read(text) else None


def _whole(task: str) -> str:
    if re.search(r"(?i)\b(every( other)?|each|from|for|at|to|of|and|the|until|by|before|after|next)$", task):
        raise ValueError("it ends in the middle of a phrase")
    return task


Task = Annotated[str, AfterValidator(_whole)]
ReminderTime = Annotated[str | None, Slot(_clearly_a_time)]


@tool(
    sentences=[
        "(remind me|remember|don't let me forget) to {task} [{when}]",
        "remind me {when} to {task}",
        "{when} remind me to {task}",
        f"{SET} a reminder [for me] (to {{task}} [{{when}}]|[for] {{when}} to {{task}})",
        ("remind me ([{when}] about {task}|(about|of) {task} {when}|{when} of {task})", {"link": "about"}),
        (f"{SET} a reminder ([[for] {{when}}] about {{task}}|about {{task}} {{when}})", {"link": "about"}),
        ("remind me ([{when}] that {task}|that {task} {when})", {"link": "that"}),
        f"({SET} a reminder [[for] {{when}}]|remind me {{when}})",
    ]
)
async def set_reminder(
    context: Context, task: Task | None = None, when: ReminderTime = None, link: Literal["to", "about", "that"] = "to"
) -> str:
    """Remind the user of something later.

    Args:
        when: In plain English, such as "in 2 hours" or "every Monday at 9 am".
        link: The word between "remind me" and the task.
    """
    if not (task := task or (await context.ask("What should I remind you to do?") or "").strip(" .")):
        raise VoicedError("I did not catch what it is for, so I set no reminder.")
    name = task if task.lower().startswith(f"{link} ") else f"{link} {task}"
    alarm = await _add(context, "reminder", name, when, early=False)
    moment = words.moment(alarm, context)
    return f"I will remind you {words.turned_round(name)} {'at ' * moment[0].isdigit()}{moment}.{caveat(context)}"


def _listing(kind: str) -> list[str]:
    alarms = f"[current|active|pending|upcoming|existing|scheduled|next|set] [{{which}}] ({kind}|{kind}s)"
    rest = f"{ARE_SET} [upcoming|coming up|pending] [for me|to wake [me] up] [{{which}}]"
    exist = "(do i have|i have|have i [got|set]|did (i|you) set|have you set|(are|is) there|there (are|is))"
    return [
        f"{SHOW} [a list of] [{ALL}|my|the] {alarms} [time|times|timings|settings|list|status] {rest}",
        f"[{SHOW}] (what|which|how many) {alarms} [do i have|are there|have i|did (i|you)|have you] {rest}",
        f"[({SHOW}|check) (if|whether)] {exist} [a|any|my|the] {alarms} {rest}",
        f"[{SHOW}] {WHEN_IS} [my|the] {alarms} [is] {DUE} [for me] [{{which}}]",
        f"(is|are) (my|the|a|any) {alarms} [still] (set|on|active) [{{which}}]",
        f"([my|the] next {kind}|[my|any|current|upcoming] {kind}s {rest}|{kind} (list|status))",
    ]


@tool(sentences=[*_listing("alarm"), *((sentence, {"kind": "reminder"}) for sentence in _listing("reminder"))])
async def list_alarms(context: Context, which: Which = None, kind: Literal["alarm", "reminder"] = "alarm") -> str:
    """Say which alarms or reminders are set.

    Args:
        which: A name, a time or a day, to narrow them down.
    """
    found = _matching(context, kind, which)
    return f"You have {words.listed([_described(alarm, context) for alarm in found])}."


def _cancelling(kind: str) -> list[tuple[str, dict[str, object]]]:
    one = f"{THE} [next|current|set] [{{which}}] {kind} {ARE_SET} [[{CALLED}|(for|about) [the|my]|to] {{which}}]"
    many = f"({ALL} [{{which}}] ({kind}|{kind}s)|[the|my] [{{which}}] {kind}s) {ARE_SET} [{{which}}]"
    return [
        (f"({CANCEL} [a] {one}|(turn|switch) {one} off)", {"kind": kind}),
        (f"({CANCEL} {many}|(turn|switch) {many} off)", {"kind": kind, "all": True}),
    ]


@tool(sentences=[*_cancelling("alarm"), *_cancelling("reminder")], risky=True)
async def cancel_alarm(
    context: Context, which: Which = None, kind: Literal["alarm", "reminder"] = "alarm", all: bool = False
) -> str:
    """Cancel an alarm or a reminder, or all that `which` fits.

    Args:
        which: A name, a time or a day.
    """
    if not (which or all) and just_rang(context, kind):
        return f"It has stopped. To cancel another {kind}, say its name or its time."
    found, day = _matching(context, kind, which), (when := read(which or "")) and when.day
    if len(found) > 1 and not all:
        answer = await context.ask(f"Which one: {', or '.join(_described(alarm, context) for alarm in found)}?") or ""
        which = answer.lower().strip(" .!").removeprefix("the ").removesuffix(f" {kind}").removesuffix(" one")
        if len(found := _fitting(found, which.removeprefix("one "))) != 1:
            raise VoicedError("I could not tell which, so I left them as they are.")
    skipping = [alarm for alarm in found if day and alarm.rule]
    lines = [f"I will skip {_described(alarm, context, 'your')} on {day:%A}." for alarm in skipping]
    for alarm in found:
        if day and alarm.rule:
            alarm.skipped.append(day)
            EntryStore(context).save(alarm.moved_past(datetime.now()))
        else:
            EntryStore(context).remove(alarm)
    if gone := [_described(alarm, context, "your") for alarm in found if alarm not in skipping]:
        lines.append(f"I cancelled {words.listed(gone) if len(gone) < 5 else f'{len(gone)} {kind}s'}.")
    return " ".join(lines)


async def _add(
    context: Context, kind: Literal["alarm", "reminder"], name: str | None, text: str | None, early: bool
) -> Alarm:
    when = read(text) if text else When()
    if not when:
        raise VoicedError(f'I could not read "{text}" as a time. Say something like "tomorrow at 7 am".')
    if not when.has_time:
        answer = await context.ask("At what time?" if text else "For when?") or ""
        when = read(f"{text.rstrip('.')} {answer}" if text else answer)
        if when and not when.has_time and not text and answer:
            return await _add(context, kind, name, answer, early)
    if not when or not when.has_time:
        raise VoicedError(f"I did not catch the time, so I set no {kind}.")
    if (when.after or 0) > FURTHEST or (when.day and when.day.year > datetime.now().year + 10):
        raise VoicedError("That is more than ten years away. Choose an earlier time.")
    at = when.first(datetime.now(), early or (kind == "alarm" and _leans_early(when)))
    EntryStore(context).add(alarm := Alarm(kind=kind, name=name, at=at, rule=when.rule, repeats=when.repeats))
    return alarm


def _leans_early(when: When) -> bool:
    """An alarm for another day is most often to get up."""
    return bool(when.rule or (when.day and when.day > datetime.now().date()))


def _matching(context: Context, kind: str, which: str | None) -> list[Alarm]:
    if not (alarms := EntryStore(context).alarms(kind)):
        raise VoicedError(f"No {kind} is set.")
    if not (found := _fitting(alarms, which) if which else alarms):
        others = words.listed([_described(alarm, context) for alarm in alarms])
        raise VoicedError(f'No {kind} fits "{which}". You have {others}.')
    return found


def _fitting(alarms: list[Alarm], which: str) -> list[Alarm]:
    if not (when := read(which)) or when.after:
        return [alarm for alarm in alarms if words.same_name(alarm.name, which)]
    found = []
    for alarm in alarms:
        at = alarm.local
        if when.day and alarm.rule:  # It may ring that day, though not next.
            at = alarm.next_after(max(datetime.combine(when.day, datetime.min.time()), datetime.now()))
        if when.covers(at) and when.rule in (None, alarm.rule):
            found.append(alarm)
    return found


def _described(alarm: Alarm, context: Context, article: str = "") -> str:
    title, moment = words.title(alarm), words.moment(alarm, context)
    return f"{article or ('an' if title[0].lower() in 'aeiou' else 'a')} {title} {'at ' * moment[0].isdigit()}{moment}"


TOOLS = [set_alarm, set_reminder, list_alarms, cancel_alarm]
