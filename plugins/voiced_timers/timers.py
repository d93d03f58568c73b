"""Timers: starting them, asking after them and cancelling them."""

from typing import Annotated

from voiced import Context, Duration, Slot, VoicedError, parse, tool
from voiced_timers import words
from voiced_timers.changes import Change, commit, undo
from voiced_timers.ringer import caveat, just_rang
from voiced_timers.store import EntryStore, Timer
from voiced_timers.timer_lookup import Which, chosen, matching, proposed

LONGEST = 366 * 86_400

Name = Annotated[str | None, Slot(words.name)]


async def _propose_starting(seconds: float | None = None, name: str | None = None) -> str:
    return f"Start a timer{f' called {name}' if name else ''}{f' for {words.span(seconds)}' if seconds else ''}?"


@tool(
    effect="adds",
    private=False,
    proposal=_propose_starting,
    undo=undo,
)
async def start_timer(context: Context, seconds: Duration | None = None, name: Name = None) -> str:
    """Start a countdown timer."""
    if seconds is None:
        answer = await context.ask("For how long?") or ""
        answer = answer.lower().removeprefix("for ")
        if not (seconds := parse.duration(answer) or parse.duration(f"{answer} minutes")):
            raise VoicedError("I did not catch how long, so I set no timer.")
    timer = Timer(name=name and name.strip(), length=checked(seconds)).leaving(seconds)
    commit(context, Change(after=timer))
    named = words.title(timer) if timer.name else "timer"
    return f"{named[0].upper()}{named[1:]} set for {words.span(seconds)}.{caveat(context)}"


@tool(
    effect="reads",
    private=False,
)
async def list_timers(context: Context, which: Which = None) -> str:
    """Say how long each timer has left, or just the one with this name."""
    return " ".join(map(words.status, matching(context, which)))


async def _propose_cancelling(context: Context, which: str | None = None, all: bool = False) -> str:
    return f"Cancel {_titles(matching(context, which)) if all else proposed(context, which)}?"


@tool(
    effect="destroys",
    private=False,
    risky=True,
    proposal=_propose_cancelling,
    undo=undo,
)
async def cancel_timer(context: Context, which: Which = None, all: bool = False) -> str:
    """Cancel a timer, or all of them."""
    if not (which or all) and just_rang(context, "timer"):
        return "It has stopped. To cancel another timer, say which."
    if all and not which:
        EntryStore(context).discard_damaged()
    found = matching(context, which)
    cancelled = found if all else [await chosen(context, found)]
    commit(context, *(Change(before=timer) for timer in cancelled))
    return f"I cancelled {_titles(cancelled)}."


def checked(seconds: float) -> float:
    if not 0 < seconds <= LONGEST:
        raise VoicedError("A timer can run for anything from a second to a year.")
    return seconds


def _titles(timers: list[Timer]) -> str:
    return words.listed([f"the {words.title(timer)}" for timer in timers])


TOOLS = [start_timer, list_timers, cancel_timer]
