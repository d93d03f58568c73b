"""Finds the alarm or reminder that the user means."""

from datetime import datetime
from typing import Annotated

from voiced import Context, Slot, VoicedError, parse
from voiced_timers import words
from voiced_timers.store import Alarm, EntryStore

Which = Annotated[str | None, Slot(lambda text: text if parse.when(text) else words.task(text))]


def matching(context: Context, kind: str, *clues: str | None) -> list[Alarm]:
    """Those that fit every clue: a name, a time or a day."""
    if not (found := (alarms := EntryStore(context).alarms(kind))):
        raise VoicedError(f"No {kind} is set.")
    for clue in filter(None, clues):
        if not (found := _fitting(found, clue)):
            others = words.listed([words.described(alarm, context) for alarm in alarms])
            raise VoicedError(f'No {kind} fits "{clue}". You have {others}.')
    return found


async def chosen(context: Context, alarms: list[Alarm]) -> Alarm:
    """The only one, or else the one that the user picks."""
    if len(alarms) > 1:
        answer = await context.ask(f"Which one: {', or '.join(words.described(one, context) for one in alarms)}?") or ""
        which = answer.lower().strip(" .!").removeprefix("the ").removesuffix(f" {alarms[0].kind}").removesuffix(" one")
        alarms = _fitting(alarms, which.removeprefix("one "))
    if len(alarms) != 1 or not EntryStore(context).holds(alarms[0]):
        raise VoicedError("I could not tell which, so I left them as they are.")
    return alarms[0]


def proposed(context: Context, alarms: list[Alarm]) -> str:
    """What to call it in a question. Of several, the user is asked which only after a yes."""
    return f"one of your {alarms[0].kind}s" if alarms[1:] else words.described(alarms[0], context, "your")


def _fitting(alarms: list[Alarm], which: str) -> list[Alarm]:
    if placed := words.by_place(which, alarms):
        return placed
    if not (when := parse.when(which)):
        return [alarm for alarm in alarms if words.same_name(alarm.name, which)]
    if when.after:
        return [alarm for alarm in alarms if alarm.span == when.after or words.same_name(alarm.name, which)]
    found = []
    for alarm in alarms:
        at = alarm.at
        if when.day and alarm.rule:  # It may ring that day, though not next.
            at = alarm.next_after(max(datetime.combine(when.day, datetime.min.time()), datetime.now()))
        fits = when.covers(at.astimezone()) or when.covers(alarm.on_its_clock(at))
        if fits and when.rule in (None, alarm.rule):
            found.append(alarm)
    return found
