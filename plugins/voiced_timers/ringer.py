"""Watches the clock, rings what falls due, and owns up to what it missed."""

import asyncio
import time
from contextlib import suppress
from datetime import datetime, timedelta

from voiced import Context, Duration, VoicedError, tool
from voiced_timers import words
from voiced_timers.book import Alarm, Book, Entry, Timer
from voiced_timers.when import following

LOOK_EVERY = 1
"""Seconds. A long sleep would not notice a suspend, or a change of the clock."""
LATE = 120
"""Seconds after which ringing would only confuse."""
SNOOZABLE = 600

WATCHES: dict[int, asyncio.Task[None]] = {}


def caveat(context: Context) -> str:
    return "" if id(context.state) in WATCHES else " It will only ring while voiced is running."


async def watch(context: Context) -> None:
    taken: dict[str, Entry] = {}
    async with asyncio.TaskGroup() as tasks:
        while True:
            time.tzset()  # The machine may have travelled.
            wait = LOOK_EVERY * 1.0
            with suppress(VoicedError):  # The database's fault is reported by voiced, and may pass.
                for entry in Book(context).entries():
                    if (left := entry.left) > 0:
                        wait = min(wait, left)
                        break
                    if taken.get(entry.id) != entry:  # On a full disk it stays in the book, and must ring only once.
                        taken[entry.id] = entry
                        tasks.create_task(_deal_with(entry, context, taken))
            await asyncio.sleep(wait)


async def _deal_with(entry: Entry, context: Context, taken: dict[str, Entry]) -> None:
    """It stays in the book until this is over, so that a crash repeats it and never loses it."""
    book, heard = Book(context), entry.left > -LATE
    if heard:
        with suppress(VoicedError):
            book.note_rung(entry)
        try:
            async with asyncio.timeout(context.settings.ring_minutes * 60):
                await context.assistant.ring(_why(entry, context))
        except TimeoutError:
            heard = False
    with suppress(VoicedError):
        if not heard:
            context.announce(_missed(entry, context))
        if book.holds(entry):
            _move_on(entry, book)
        del taken[entry.id]


def _move_on(entry: Entry, book: Book) -> None:
    if isinstance(entry, Alarm) and entry.rule:
        book.save(entry.model_copy(update={"at": following(entry.rule, entry.at, max(datetime.now(), entry.local))}))
    else:
        book.remove(entry)


def _why(entry: Entry, context: Context) -> str:
    if isinstance(entry, Timer):
        return f"Your {words.title(entry)} is done."
    if entry.kind == "reminder":
        return f"This is your {words.title(entry)}."
    return f"It is {words.time_of_day(entry.local, context)}. This is your {words.title(entry)}."


def _missed(entry: Entry, context: Context) -> str:
    if isinstance(entry, Timer):
        return f"You missed your {words.title(entry)}, which ended {words.span(-entry.left, 1)} ago."
    once = entry.model_copy(update={"repeats": ""})
    return f"You missed your {words.title(entry)} at {words.moment(once, context)}."


@tool(
    sentences=[
        "snooze [it|that|[the|my] (alarm|timer|reminder)] [[for] [another] {seconds} [more]]",
        "[give me] {minutes} more (minute|minutes)",
    ]
)
async def snooze(context: Context, seconds: Duration | None = None, minutes: float | None = None) -> str:
    """Ring again later for the alarm, reminder or timer that has just rung."""
    seconds = seconds or 60 * (minutes or context.settings.snooze_minutes)
    if not 0 < seconds <= 86_400:
        raise VoicedError("I can snooze for up to a day.")
    book = Book(context)
    if not (rung := book.take_rung(SNOOZABLE + context.settings.ring_minutes * 60)):
        raise VoicedError("Nothing has rung, so there is nothing to snooze.")
    if isinstance(rung, Timer):
        timer = Timer(name=rung.name, length=rung.length)
        timer.run_for(seconds)
        book.save(timer)
    else:
        book.save(Alarm(kind=rung.kind, name=rung.name, at=datetime.now().astimezone() + timedelta(seconds=seconds)))
    return f"Snoozed for {words.span(seconds)}."
