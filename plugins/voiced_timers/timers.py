"""Timers: starting them, asking after them and cancelling them."""

from contextlib import suppress
from datetime import timedelta
from itertools import dropwhile
from typing import Annotated

from voiced import Context, Duration, Slot, ToolCall, VoicedError, parse, tool
from voiced_timers import names, wording
from voiced_timers.changes import Change, commit, undo
from voiced_timers.locale import locale, say
from voiced_timers.ringer import just_rang, with_caveat
from voiced_timers.sparing import Excepting, Kept, refuse_a_lost_exception
from voiced_timers.store import EntryStore, Timer
from voiced_timers.things import chosen
from voiced_timers.timer_lookup import Which, matching, proposed, statuses, titles

LONGEST = 366 * 86_400

Name = Annotated[str | None, Slot(names.name)]


async def _propose_starting(seconds: float | None, name: str | None, minutes: float | None) -> str:
    length = given_length(seconds, minutes)
    return say("timer-start-proposal", name=name, length=timedelta(seconds=length) if length else None)


@tool(effect="adds", private=False, proposal=_propose_starting, undo=undo)
async def start_timer(
    context: Context, seconds: Duration | None = None, name: Name = None, minutes: float | None = None
) -> str:
    """Start a countdown timer."""
    if not (seconds := given_length(seconds, minutes) or await asked_length(context, say("timer-ask-length"))):
        raise VoicedError(say("timer-no-length"))
    timer = Timer(name=name and name.strip(), length=checked(seconds)).leaving(seconds)
    commit(context, Change(after=timer))
    return with_caveat(wording.capitalised(wording.told("timer-set", timer, context)), context)


@tool(effect="reads", private=False)
async def list_timers(context: Context, which: Which = None) -> str:
    """Say how long each timer has left, or just the one with this name."""
    if not (which or EntryStore(context).timers()):
        with suppress(VoicedError):  # "How long is left?" may be about a pomodoro.
            return (await context.run_errand(await context.agree_on(ToolCall("read_pomodoro")))).result
    return statuses(context, matching(context, which))


def _to_cancel(context: Context, which: str | None, keep: str | None) -> list[Timer]:
    spared = matching(context, keep) if keep else []
    if not (found := [timer for timer in matching(context, which) if timer not in spared]):
        raise VoicedError(say("no-other", kind="timer"))
    return found


async def _propose_cancelling(context: Context, which: str | None, all: bool, keep: str | None, excepting: bool) -> str:
    refuse_a_lost_exception(context, "timer", excepting, all_of=which if all else None)
    return say("timer-cancel-proposal", timers=(titles if all else proposed)(context, _to_cancel(context, which, keep)))


@tool(effect="destroys", private=False, risky=True, proposal=_propose_cancelling, undo=undo)
async def cancel_timer(
    context: Context, which: Which = None, all: bool = False, keep: Kept = None, excepting: Excepting = False
) -> str:
    """Cancel a timer, or all of them.

    Args:
        keep: The name of one that is to stay.
    """
    refuse_a_lost_exception(context, "timer", excepting)
    if not (which or all or keep) and just_rang(context, "timer"):
        return say("timer-stopped")
    if all and not which:
        EntryStore(context).discard_damaged()
    found = _to_cancel(context, which, keep)
    cancelled = found if all else [await chosen(context, found)]
    commit(context, *(Change(before=timer) for timer in cancelled))
    return say("timer-cancelled", timers=titles(context, cancelled))


def given_length(seconds: float | None, minutes: float | None) -> float | None:
    """A tool's `minutes` takes a bare number, as in "another ten"."""
    return checked(seconds) if seconds is not None else checked(60 * minutes) if minutes else None


async def asked_length(context: Context, question: str) -> float:
    """The seconds in the answer, or 0. A bare number is minutes."""
    words = (await context.ask(question) or "").strip(" .!").split()
    answer = " ".join(dropwhile(lambda word: word.lower() in locale.words["before_a_length"], words))
    return parse.duration(answer) or 60 * (parse.number(answer) or 0)


def checked(seconds: float) -> float:
    if not 0 < seconds <= LONGEST:
        raise VoicedError(say("timer-out-of-range"))
    return seconds


TOOLS = [start_timer, list_timers, cancel_timer]
