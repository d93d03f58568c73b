"""Changes what is set in a way that "undo that" can reverse."""

from datetime import datetime
from typing import Any

from pydantic import BaseModel

from voiced import Context, VoicedError
from voiced_timers import words
from voiced_timers.store import Alarm, Entry, EntryStore, Timer


class Change(BaseModel):
    """One entry, before and after. It has no `before` if it is new, and no `after` if it was cancelled."""

    before: Entry | None = None
    after: Entry | None = None


def commit(context: Context, *changes: Change) -> None:
    store = EntryStore(context)
    for change in changes:
        if change.after:
            store.save(change.after) if change.before else store.add(change.after)
        elif change.before:
            store.remove(change.before)
    context.keep_for_undo(changes)
    if changes and (entry := changes[0].after):
        context.mention(words.reference(entry, context))


async def undo(context: Context, kept: list[Any]) -> str:
    """Reverse as much of a commit as time still allows, and say what became of each entry."""
    done, refused = list[str](), list[str]()
    for change in map(Change.model_validate, kept):
        try:
            done.append(_reverse(change, context))
        except VoicedError as error:
            refused.append(str(error))
    if not done:
        raise VoicedError(_briefly(refused, "It is too late to undo that."))
    restored = _briefly(done, f"I put back {len(done)} of them.")
    return f"{restored} {_briefly(refused, f'It is too late for the other {len(refused)}.')}".strip()


def _briefly(lines: list[str], summary: str) -> str:
    return " ".join(lines) if len(lines) < 5 else summary


def _reverse(change: Change, context: Context) -> str:
    store, before, after = EntryStore(context), change.before, change.after
    if after and not any(entry.id == after.id and (entry.left > 0 or _repeats(entry)) for entry in store.entries()):
        raise VoicedError(f"The {words.title(after)} has already {'ended' if after.left <= 0 else 'been cancelled'}.")
    if not before:
        assert after
        store.remove(after)
        return f"I cancelled {_named(after, context)}."
    if isinstance(before, Alarm) and before.rule and before.left <= 0:
        before = before.moved_past(datetime.now())
    if before.left <= 0:
        raise VoicedError(f"The {words.title(before)} would have rung by now, so I cannot put it back.")
    store.save(before)
    if isinstance(before, Timer):
        paused = "paused " * (before.paused_with is not None)
        return f"I put back the {words.title(before)}, {paused}with {words.span(max(before.left, 1), 2)} left."
    return f"I put back {_named(before, context)}."


def _repeats(entry: Entry) -> bool:
    return isinstance(entry, Alarm) and bool(entry.rule)


def _named(entry: Entry, context: Context) -> str:
    return f"the {words.title(entry)}" if isinstance(entry, Timer) else words.described(entry, context, "your")
