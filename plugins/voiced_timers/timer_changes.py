"""Changing a timer that is set: longer, shorter, from the start, or paused."""

from collections.abc import Awaitable, Callable
from datetime import timedelta

from voiced import Context, Duration, VoicedError, tool
from voiced_timers import wording
from voiced_timers.changes import Change, commit, undo
from voiced_timers.locale import say
from voiced_timers.store import Timer
from voiced_timers.things import chosen
from voiced_timers.timer_lookup import Which, matching, proposed, statuses, titles
from voiced_timers.timers import asked_length, checked, given_length


def _proposing(message: str) -> Callable[..., Awaitable[str]]:
    async def propose(
        context: Context, which: str | None, seconds: float | None = None, minutes: float | None = None
    ) -> str:
        length = timedelta(seconds=given) if (given := given_length(seconds, minutes)) else None
        return say(message, timers=proposed(context, matching(context, which)), length=length)

    return propose


@tool(effect="changes", private=False, proposal=_proposing("timer-add-proposal"), undo=undo)
async def add_to_timer(
    context: Context, seconds: Duration | None = None, which: Which = None, minutes: float | None = None
) -> str:
    """Add time to a timer."""
    found = matching(context, which)
    seconds = given_length(seconds, minutes) or await _asked(context, say("timer-add-question"))
    timer = await chosen(context, found)
    return _replace(context, timer, timer.leaving(checked(max(timer.left, 0) + seconds)))


@tool(effect="changes", private=False, proposal=_proposing("timer-shorten-proposal"), undo=undo)
async def shorten_timer(
    context: Context, seconds: Duration | None = None, which: Which = None, minutes: float | None = None
) -> str:
    """Take time off a timer."""
    found = matching(context, which)
    seconds = given_length(seconds, minutes) or await _asked(context, say("timer-shorten-question"))
    timer = await chosen(context, found)
    if seconds >= timer.left:
        refusal = say("timer-too-short", length=timedelta(seconds=seconds))
        raise VoicedError(f"{wording.status(timer, context)} {refusal}")
    return _replace(context, timer, timer.leaving(timer.left - seconds))


@tool(effect="changes", private=False, proposal=_proposing("timer-change-proposal"), undo=undo)
async def change_timer(
    context: Context, seconds: Duration | None = None, which: Which = None, minutes: float | None = None
) -> str:
    """Give a timer that is already set a new length, counted from now."""
    found = matching(context, which)
    seconds = given_length(seconds, minutes) or await _asked(context, say("timer-change-question"))
    timer = await chosen(context, found)
    (changed := timer.leaving(seconds)).length = seconds
    commit(context, Change(before=timer, after=changed))
    return wording.told("timer-changed", timer, context, new=timedelta(seconds=seconds))


@tool(effect="changes", private=False, proposal=_proposing("timer-restart-proposal"), undo=undo)
async def restart_timer(context: Context, which: Which = None) -> str:
    """Run a timer again from its full length."""
    timer = await chosen(context, matching(context, which))
    (restarted := timer.model_copy()).run_for(timer.length)
    commit(context, Change(before=timer, after=restarted))
    return wording.told("timer-restarted", timer, context)


def _to_pause(context: Context, which: str | None, resume: bool) -> list[Timer]:
    found = matching(context, which)
    return [timer for timer in found if (timer.paused_with is not None) == resume] or found


async def _propose_pausing(context: Context, which: str | None, resume: bool, all: bool) -> str:
    message = "timer-resume-proposal" if resume else "timer-pause-proposal"
    return say(message, timers=(titles if all else proposed)(context, _to_pause(context, which, resume)))


@tool(effect="changes", private=False, proposal=_propose_pausing, undo=undo)
async def pause_timer(context: Context, which: Which = None, resume: bool = False, all: bool = False) -> str:
    """Pause a timer, or resume a paused one."""
    found = _to_pause(context, which, resume)
    timers = found if all else [await chosen(context, found)]
    changed = [timer.model_copy() for timer in timers]
    for timer in changed:
        if resume:
            timer.run_for(timer.left)
        else:
            timer.paused_with = max(timer.left, 1)
    commit(context, *(Change(before=before, after=after) for before, after in zip(timers, changed, strict=True)))
    return statuses(context, changed)


async def _asked(context: Context, question: str) -> float:
    if not (seconds := await asked_length(context, question)):
        raise VoicedError(say("timer-unchanged"))
    return checked(seconds)


def _replace(context: Context, timer: Timer, changed: Timer) -> str:
    commit(context, Change(before=timer, after=changed))
    return wording.status(changed, context)


TOOLS = [add_to_timer, shorten_timer, change_timer, restart_timer, pause_timer]
