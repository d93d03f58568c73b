"""Snoozing what has just rung."""

from datetime import datetime, timedelta
from typing import Any

from voiced import Context, Duration, VoicedError, tool
from voiced_timers.changes import Change, commit, undo
from voiced_timers.locale import say
from voiced_timers.store import Alarm, Entry, EntryStore, Timer

SNOOZABLE = 600


async def _propose_snoozing(context: Context, seconds: float | None = None, minutes: float | None = None) -> str:
    length = timedelta(seconds=_snooze_length(context, seconds, minutes))
    return say("snooze-proposal", kinds=_kinds(_snoozable(context)), length=length)


async def _unsnooze(context: Context, kept: list[Any]) -> str:
    """They count as just rung again, so that they can be snoozed for another length."""
    try:
        await undo(context, kept)
    except VoicedError:  # Its words would name the reminder.
        raise VoicedError(say("undo-too-late")) from None
    store, entries = EntryStore(context), [entry for change in kept if (entry := Change.model_validate(change).after)]
    for entry in entries:
        store.note_ringing(entry)
    store.note_stopped()
    return say("snooze-undone", kinds=_kinds(entries))


def _kinds(entries: list[Entry]) -> list[str]:
    """With no names, as a stranger may snooze."""
    return [*dict.fromkeys(say("the-kind", kind=entry.kind) for entry in entries)]


@tool(effect="changes", private=False, proposal=_propose_snoozing, undo=_unsnooze)
async def snooze(context: Context, seconds: Duration | None = None, minutes: float | None = None) -> str:
    """Ring again later for the alarm, reminder or timer that has just rung."""
    seconds = _snooze_length(context, seconds, minutes)
    again = [_again(entry, seconds) for entry in _snoozable(context)]
    # A stranger's "it" must not stand for an alarm's or a reminder's words.
    commit(context, *(Change(after=entry) for entry in again), mention=isinstance(again[0], Timer))
    EntryStore(context).forget_rung()
    return say("snoozed", length=timedelta(seconds=seconds))


def _snooze_length(context: Context, seconds: float | None, minutes: float | None) -> float:
    length: float = seconds or 60 * (minutes or context.settings.snooze_minutes)
    if not 0 < length <= 86_400:
        raise VoicedError(say("snooze-too-long"))
    return length


def _snoozable(context: Context) -> list[Entry]:
    if not (rung := EntryStore(context).rung(SNOOZABLE)):
        raise VoicedError(say("snooze-nothing"))
    return rung


def _again(entry: Entry, seconds: float) -> Entry:
    if isinstance(entry, Alarm):
        at = datetime.now().astimezone() + timedelta(seconds=seconds)
        return Alarm(kind=entry.kind, name=entry.name, link=entry.link, at=at)
    return Timer(name=entry.name, length=entry.length).leaving(seconds)
