"""Watches the clock, rings what falls due, and owns up to what it missed."""

import asyncio
import time
from contextlib import suppress
from datetime import datetime

from voiced import Context, VoicedError, formats
from voiced_timers import wording
from voiced_timers.locale import say
from voiced_timers.store import WAKE_UP, Alarm, Entry, EntryStore, Timer

RETRY_AFTER = 1
"""Seconds between tries to write to a full disk."""
LATE = 120
"""Seconds after which ringing would only confuse."""
SET_BACK = 3 * 3600
"""A clock that goes back by more than this was wrong, and what repeats must come back with it."""


def with_caveat(reply: str, context: Context) -> str:
    return reply if "ringer" in context.live else f"{reply} {say('only-while-running')}"


def just_rang(context: Context, kind: str) -> bool:
    """Then "stop the alarm" came a moment late, and does not mean tomorrow's."""
    return any(entry.kind == kind for entry in EntryStore(context).rung(within=60))


async def watch(context: Context) -> None:
    store, known = EntryStore(context), dict[str, Entry]()

    def upcoming() -> dict[str, float]:
        time.tzset()  # The machine may have travelled.
        known.clear()
        with suppress(VoicedError):  # The database's fault is reported by voiced, and may pass.
            for entry in store.entries():
                known[entry.id] = entry
                if isinstance(entry, Alarm) and entry.moved_at > time.time() + SET_BACK:
                    store.save(entry.moved_past(datetime.now()))
        return {key: entry.left + time.time() for key, entry in known.items()}

    await context.schedule(upcoming, lambda key: _deal_with(known[key], context))


async def _deal_with(entry: Entry, context: Context) -> None:
    """It stays in the book until this is over, so that a crash repeats it and never loses it."""
    upcoming: Entry | None = entry
    while True:  # On a full disk it must neither ring again now, nor be silent the next time that it is due.
        if upcoming and upcoming.left <= 0:
            await _ring(upcoming, context)
            upcoming = _following(upcoming)
        with suppress(VoicedError):
            if (store := EntryStore(context)).holds(entry):
                store.save(upcoming) if upcoming else store.remove(entry)
            return
        await asyncio.sleep(RETRY_AFTER)


async def _ring(entry: Entry, context: Context) -> None:
    store, missed = EntryStore(context), entry.left < -LATE
    private = isinstance(entry, Alarm) and entry.name not in (None, WAKE_UP)
    if not missed:
        with suppress(VoicedError):
            store.note_ringing(entry)
        try:
            async with asyncio.timeout(context.settings.ring_minutes * 60):
                why = wording.told("ringing", entry, context)
                await context.assistant.ring(why, offers=[say("snooze-button")], private=private)
        except TimeoutError:
            missed = True
        with suppress(VoicedError):
            store.note_stopped()
    if missed:
        context.announce(_missed(entry, context), private=private)


def _following(entry: Entry) -> Alarm | None:
    return entry.moved_past(max(datetime.now(), entry.local)) if isinstance(entry, Alarm) and entry.rule else None


def _missed(entry: Entry, context: Context) -> str:
    if isinstance(entry, Timer):
        return wording.told("missed-timer", entry, context, ago=formats.duration(-entry.left, 1))
    return wording.told("missed-alarm", entry.model_copy(update={"rule": None}), context)
