"""The stopwatch and its laps."""

from collections.abc import Callable
from contextlib import suppress
from itertools import pairwise
from typing import Any

from voiced import Context, Errand, ToolCall, VoicedError, tool
from voiced_stopwatch import watch
from voiced_stopwatch.locale import locale, say
from voiced_stopwatch.watch import Watch, change, length, load

MOST_LAPS, LAPS_READ = 500, 10


class Stopwatch(Watch):
    laps: tuple[float, ...] = ()
    """What it showed at the end of each."""

    @property
    def lap_lengths(self) -> list[float]:
        return [end - start for start, end in pairwise([0.0, *self.laps])]


def _existing(context: Context) -> Stopwatch:
    if not (found := load(context, Stopwatch)):
        raise VoicedError(say("no-stopwatch"))
    return found


def _proposing(question: str) -> Callable[..., str]:
    def propose(context: Context, resume: bool = False) -> str:
        _existing(context)
        return say(question, resume=resume)

    return propose


async def _for_a_timer(context: Context, call: ToolCall) -> str | None:
    """Where one word names both, a request with no stopwatch to act on is about a timer."""
    if locale.words["also_a_timer"] and not load(context, Stopwatch):
        with suppress(VoicedError):
            if (errand := await context.run_errand(await context.agree_on(call))).change:
                context.keep_for_undo({"errand": errand})
            return errand.result
    return None


def _reading(stopwatch: Stopwatch) -> str:
    return say("stopwatch-at", running=stopwatch.is_running, time=length(stopwatch.seconds))


async def _undo(context: Context, kept: dict[str, Any]) -> str:
    if "errand" in kept:
        return await context.undo_errand(Errand(**kept["errand"]))
    back = watch.undo(context, Stopwatch, kept)
    return say("undone", state=_reading(back)) if back else say("stopwatch-undone")


@tool(effect="adds", private=False, undo=_undo, proposal=lambda: say("stopwatch-start-proposal"))
async def start_stopwatch(context: Context, again: bool = False) -> str:
    """Start the stopwatch, which counts up, from zero.

    Args:
        again: Even if it is running.
    """
    if again and (reply := await _for_a_timer(context, ToolCall("restart_timer"))):
        return reply
    if (old := load(context, Stopwatch)) and old.is_running and not again:
        return say("stopwatch-already", time=length(old.seconds))
    change(context, Stopwatch, Stopwatch().at(0, running=True))
    return say("stopwatch-restarted", time=length(old.seconds)) if old else say("stopwatch-started")


@tool(effect="changes", private=False, undo=_undo, proposal=_proposing("stopwatch-stop-proposal"))
async def stop_stopwatch(context: Context, resume: bool = False) -> str:
    """Stop or pause the stopwatch and say its time, or let it go on."""
    if reply := await _for_a_timer(context, ToolCall("pause_timer", {"resume": resume})):
        return reply
    if (stopwatch := _existing(context)).is_running != resume:
        change(context, Stopwatch, stopwatch := stopwatch.at(stopwatch.seconds, running=resume))
    return _reading(stopwatch)


@tool(effect="adds", private=False, undo=_undo, proposal=_proposing("lap-proposal"))
async def record_lap(context: Context) -> str:
    """End a lap on the stopwatch, and say how long it took."""
    if not (stopwatch := _existing(context)).is_running:
        raise VoicedError(_reading(stopwatch))
    if len(stopwatch.laps) >= MOST_LAPS:
        raise VoicedError(say("too-many-laps", most=MOST_LAPS))
    change(context, Stopwatch, stopwatch := stopwatch.model_copy(update={"laps": (*stopwatch.laps, stopwatch.seconds)}))
    lap = say("lap", number=len(stopwatch.laps), time=length(stopwatch.lap_lengths[-1]))
    return f"{lap} {say('in-all', time=length(stopwatch.laps[-1]))}" if stopwatch.laps[1:] else lap


@tool(effect="reads", private=False)
async def read_stopwatch(context: Context, laps: bool = False) -> str:
    """Say the stopwatch's time, or its laps and which was the fastest."""
    if not laps and (reply := await _for_a_timer(context, ToolCall("list_timers"))):
        return reply
    stopwatch = _existing(context)
    context.mention(say("the-stopwatch"))
    if not laps:
        return _reading(stopwatch)
    if not (numbered := [*enumerate(stopwatch.lap_lengths, 1)]):
        return f"{say('no-laps')} {_reading(stopwatch)}"
    said = [say("lap", number=number, time=length(seconds)) for number, seconds in numbered[-LAPS_READ:]]
    number, seconds = min(numbered, key=lambda lap: lap[1])
    return " ".join(said + [say("fastest-lap", number=number, time=length(seconds))] * (len(numbered) > 1))


@tool(effect="changes", private=False, undo=_undo, proposal=_proposing("reset-proposal"))
async def reset_stopwatch(context: Context) -> str:
    """Clear the stopwatch and its laps."""
    old = _existing(context)
    change(context, Stopwatch, None)
    return say("stopwatch-reset", time=length(old.seconds))


TOOLS = [start_stopwatch, stop_stopwatch, record_lap, read_stopwatch, reset_stopwatch]
