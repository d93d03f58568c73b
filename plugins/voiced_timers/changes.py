"""Changes what is set in a way that "undo that" can reverse."""

from datetime import datetime
from typing import Any

from pydantic import BaseModel

from voiced import Context, VoicedError
from voiced_timers import things, wording
from voiced_timers.locale import say
from voiced_timers.store import Alarm, Entry, EntryStore


class Change(BaseModel):
    """One entry, before and after. It has no `before` if it is new, and no `after` if it was cancelled."""

    before: Entry | None = None
    after: Entry | None = None


def commit(context: Context, *changes: Change, mention: bool = True) -> None:
    store = EntryStore(context)
    for change in changes:
        if change.after:
            store.save(change.after) if change.before else store.add(change.after)
        elif change.before:
            store.remove(change.before)
    context.keep_for_undo(changes)
    if mention and changes and (entry := changes[0].after):
        things.mention(context, entry)


async def undo(context: Context, kept: list[Any]) -> str:
    """Reverse as much of a commit as time still allows, and say what became of each entry."""
    done, refused = list[str](), list[str]()
    for change in map(Change.model_validate, kept):
        try:
            done.append(_reverse(change, context))
        except VoicedError as error:
            refused.append(str(error))
    if not done:
        raise VoicedError(_briefly(refused, say("undo-too-late")))
    restored = _briefly(done, say("undo-count", count=len(done)))
    return f"{restored} {_briefly(refused, say('undo-too-late-for-some', count=len(refused)))}".strip()


def _briefly(lines: list[str], summary: str) -> str:
    return " ".join(lines) if len(lines) < 5 else summary


def _reverse(change: Change, context: Context) -> str:
    store, before, after = EntryStore(context), change.before, change.after
    if after and not any(entry.id == after.id and (entry.left > 0 or _repeats(entry)) for entry in store.entries()):
        raise VoicedError(wording.told("undo-ended" if after.left <= 0 else "undo-gone", after, context))
    if not before:
        assert after
        store.remove(after)
        return wording.told("undo-cancelled", after, context)
    if isinstance(before, Alarm) and before.rule and before.left <= 0:
        before = before.moved_past(datetime.now())
    if before.left <= 0:
        raise VoicedError(wording.told("undo-would-have-rung", before, context))
    store.save(before)
    return wording.told("undo-put-back", before, context)


def _repeats(entry: Entry) -> bool:
    return isinstance(entry, Alarm) and bool(entry.rule)
