"""Snoozing what has just rung."""

from datetime import datetime, timedelta
from typing import Any

from voiced import Context, Duration, VoicedError, tool
from voiced_timers import words
from voiced_timers.changes import Change, commit, undo
from voiced_timers.store import Alarm, Entry, EntryStore, Timer

SNOOZABLE = 600


async def _propose_snoozing(context: Context, seconds: float | None = None, minutes: float | None = None) -> str:
    return f"Snooze {_kinds(_snoozable(context))} for {words.span(_snooze_length(context, seconds, minutes))}?"


async def _unsnooze(context: Context, kept: list[Any]) -> str:
    """They count as just rung again, so that they can be snoozed for another length."""
    await undo(context, kept)
    store, entries = EntryStore(context), [entry for change in kept if (entry := Change.model_validate(change).after)]
    for entry in entries:
        store.note_ringing(entry)
    store.note_stopped()
    return f"I cancelled the snooze of {_kinds(entries)}."


def _kinds(entries: list[Entry]) -> str:
    """With no names, as a stranger may snooze."""
    return words.listed([*dict.fromkeys(f"the {entry.kind}" for entry in entries)])


@tool(
    effect="changes",
    private=False,
    proposal=_propose_snoozing,
    undo=_unsnooze,
)
async def snooze(context: Context, seconds: Duration | None = None, minutes: float | None = None) -> str:
    """Ring again later for the alarm, reminder or timer that has just rung."""
    seconds = _snooze_length(context, seconds, minutes)
    commit(context, *(Change(after=_again(entry, seconds)) for entry in _snoozable(context)))
    EntryStore(context).forget_rung()
    return f"Snoozed for {words.span(seconds)}."


def _snooze_length(context: Context, seconds: float | None, minutes: float | None) -> float:
    length: float = seconds or 60 * (minutes or context.settings.snooze_minutes)
    if not 0 < length <= 86_400:
        raise VoicedError("I can snooze for up to a day.")
    return length


def _snoozable(context: Context) -> list[Entry]:
    if not (rung := EntryStore(context).rung(SNOOZABLE)):
        raise VoicedError("Nothing has rung, so there is nothing to snooze.")
    return rung


def _again(entry: Entry, seconds: float) -> Entry:
    if isinstance(entry, Alarm):
        return Alarm(kind=entry.kind, name=entry.name, at=datetime.now().astimezone() + timedelta(seconds=seconds))
    return Timer(name=entry.name, length=entry.length).leaving(seconds)
