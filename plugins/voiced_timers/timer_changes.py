"""Changing a timer that is set: longer, shorter, from the start, or paused."""

from voiced import Context, Duration, VoicedError, tool
from voiced_timers import words
from voiced_timers.changes import Change, commit, undo
from voiced_timers.store import Timer
from voiced_timers.timer_lookup import Which, chosen, matching, proposed
from voiced_timers.timers import checked


async def _propose_adding(context: Context, seconds: float, which: str | None = None) -> str:
    return f"Add {words.span(seconds)} to {proposed(context, which)}?"


@tool(
    effect="changes",
    private=False,
    proposal=_propose_adding,
    undo=undo,
)
async def add_to_timer(context: Context, seconds: Duration, which: Which = None) -> str:
    """Add time to a timer.

    Args:
        seconds: How much time should I add?
    """
    timer = await chosen(context, matching(context, which))
    return _replace(context, timer, timer.leaving(checked(max(timer.left, 0) + seconds)))


async def _propose_shortening(context: Context, seconds: float, which: str | None = None) -> str:
    return f"Take {words.span(seconds)} off {proposed(context, which)}?"


@tool(
    effect="changes",
    private=False,
    proposal=_propose_shortening,
    undo=undo,
)
async def shorten_timer(context: Context, seconds: Duration, which: Which = None) -> str:
    """Take time off a timer.

    Args:
        seconds: How much time should I take off?
    """
    timer = await chosen(context, matching(context, which))
    if checked(seconds) >= timer.left:
        raise VoicedError(f"{words.status(timer)} I cannot take {words.span(seconds)} off that.")
    return _replace(context, timer, timer.leaving(timer.left - seconds))


async def _propose_changing(context: Context, seconds: float, which: str | None = None) -> str:
    return f"Change {proposed(context, which)} to {words.span(seconds)}?"


@tool(
    effect="changes",
    private=False,
    proposal=_propose_changing,
    undo=undo,
)
async def change_timer(context: Context, seconds: Duration, which: Which = None) -> str:
    """Give a timer that is already set a new length, counted from now.

    Args:
        seconds: How long should it be?
    """
    timer = await chosen(context, matching(context, which))
    (changed := timer.leaving(checked(seconds))).length = seconds
    commit(context, Change(before=timer, after=changed))
    counting = "from now" if changed.paused_with is None else "and it is still paused"
    return f"I changed the {words.title(timer)} to {words.span(seconds)}, {counting}."


async def _propose_restarting(context: Context, which: str | None = None) -> str:
    return f"Restart {proposed(context, which)}?"


@tool(
    effect="changes",
    private=False,
    proposal=_propose_restarting,
    undo=undo,
)
async def restart_timer(context: Context, which: Which = None) -> str:
    """Run a timer again from its full length."""
    timer = await chosen(context, matching(context, which))
    (restarted := timer.model_copy()).run_for(timer.length)
    commit(context, Change(before=timer, after=restarted))
    return f"I restarted the {words.title(timer)}. It has {words.span(timer.length)} left."


async def _propose_pausing(context: Context, which: str | None = None, resume: bool = False) -> str:
    return f"{'Resume' if resume else 'Pause'} {proposed(context, which)}?"


@tool(
    effect="changes",
    private=False,
    proposal=_propose_pausing,
    undo=undo,
)
async def pause_timer(context: Context, which: Which = None, resume: bool = False) -> str:
    """Pause a timer, or resume a paused one."""
    found = matching(context, which)
    timer = await chosen(context, [timer for timer in found if (timer.paused_with is not None) == resume] or found)
    changed = timer.model_copy()
    if resume:
        changed.run_for(timer.left)
    else:
        changed.paused_with = max(timer.left, 1)
    return _replace(context, timer, changed)


def _replace(context: Context, timer: Timer, changed: Timer) -> str:
    commit(context, Change(before=timer, after=changed))
    return words.status(changed)


TOOLS = [add_to_timer, shorten_timer, change_timer, restart_timer, pause_timer]
