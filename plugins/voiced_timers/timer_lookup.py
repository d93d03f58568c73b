"""Finds the timer that the user means."""

from typing import Annotated

from voiced import Context, Slot, VoicedError, parse
from voiced_timers import words
from voiced_timers.store import EntryStore, Timer

Which = Annotated[str | None, Slot(lambda text: text if parse.duration(text) else words.name(text))]
"""A timer with no name is known by its length."""


def matching(context: Context, which: str | None) -> list[Timer]:
    if not (timers := EntryStore(context).timers()):
        raise VoicedError("No timer is set.")
    if not (found := _called(timers, which) if which else timers):
        raise VoicedError(f"There is no {which} timer. {' '.join(map(words.status, timers))}")
    return found


async def chosen(context: Context, timers: list[Timer]) -> Timer:
    """The only one, or else the one that the user picks."""
    if len(timers) > 1:
        answer = await context.ask(f"Which one: {', or '.join(f'the {words.title(timer)}' for timer in timers)}?") or ""
        which = answer.lower().strip(" .!").removeprefix("the ").removesuffix(" timer").removesuffix(" one")
        timers = _called(timers, which) if which else []
    if not timers or not EntryStore(context).holds(timers[0]):
        raise VoicedError("I could not tell which, so I left them as they are.")
    return timers[0]


def proposed(context: Context, which: str | None) -> str:
    """What to call it in a question. Of several, the user is asked which only after a yes."""
    found = matching(context, which)
    return "one of your timers" if found[1:] else f"the {words.title(found[0])}"


def _called(timers: list[Timer], which: str) -> list[Timer]:
    exact = [timer for timer in timers if (timer.name or "").lower() == which.lower()]
    return (
        exact
        or words.by_place(which, timers)
        or [t for t in timers if t.length == parse.duration(which) or words.same_name(t.name, which)]
    )
