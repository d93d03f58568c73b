"""Starting, pausing, skipping and ending a pomodoro."""

from collections.abc import Callable

from voiced import Context, Duration, VoicedError, tool
from voiced_stopwatch import watch
from voiced_stopwatch.locale import say
from voiced_stopwatch.rounds import Pomodoro
from voiced_stopwatch.watch import length, load

SHORTEST, LONGEST, MOST_ROUNDS = 60, 4 * 3600, 12


def _existing(context: Context) -> Pomodoro:
    if not (found := load(context, Pomodoro)) or found.is_over:
        raise VoicedError(say("no-pomodoro"))
    return found


def _proposing(question: str) -> Callable[..., str]:
    def propose(context: Context, resume: bool = False) -> str:
        _existing(context)
        return say(question, resume=resume)

    return propose


def _changed(context: Context) -> None:
    if announcer := context.live.get("announcer"):
        announcer.follow()


def _change(context: Context, pomodoro: Pomodoro | None) -> None:
    watch.change(context, Pomodoro, pomodoro)
    _changed(context)


def _reading(pomodoro: Pomodoro) -> str:
    return pomodoro.in_words("pomodoro-at") + f" {say('pomodoro-paused')}" * (not pomodoro.is_running)


async def _undo(context: Context, kept: dict[str, object]) -> str:
    back = watch.undo(context, Pomodoro, kept)
    _changed(context)
    return say("undone", state=_reading(back)) if back and not back.is_over else say("pomodoro-ended")


@tool(effect="adds", private=False, undo=_undo, proposal=lambda: say("pomodoro-start-proposal"))
async def start_pomodoro(
    context: Context, work: Duration | None = None, rest: Duration | None = None, rounds: int | None = None
) -> str:
    """Start a pomodoro: rounds of work with breaks between them, each of which is announced.

    Args:
        work: The length of a round, if not the usual one.
        rest: The length of a break, if not the usual one.
        rounds: How many, if not the usual number.
    """
    if (old := load(context, Pomodoro)) and old.is_over:
        old = None
    if old and old.is_running and work is rest is rounds is None:
        return f"{say('pomodoro-already')} {_reading(old)}"
    usual = context.settings
    work = usual.work_minutes * 60 if work is None else work
    rest = usual.break_minutes * 60 if rest is None else rest
    rounds = usual.rounds if rounds is None else rounds
    if not (SHORTEST <= min(work, rest) <= max(work, rest) <= LONGEST and 0 < rounds <= MOST_ROUNDS):
        raise VoicedError(say("pomodoro-range", shortest=length(SHORTEST), longest=length(LONGEST), most=MOST_ROUNDS))
    _change(context, Pomodoro(work=work, rest=rest, rounds=rounds).at(0, running=True))
    reply = say("pomodoro-started", rounds=rounds, work=length(work), rest=length(rest))
    caveats = ["pomodoro-replaced"] * bool(old) + ["only-while-running"] * ("announcer" not in context.live)
    return " ".join([reply, *map(say, caveats)])


@tool(effect="reads", private=False)
async def read_pomodoro(context: Context) -> str:
    """Say which round or break the pomodoro is in, and how long that has left."""
    context.mention(say("the-pomodoro"))
    return _reading(_existing(context))


@tool(effect="changes", private=False, undo=_undo, proposal=_proposing("pomodoro-pause-proposal"))
async def pause_pomodoro(context: Context, resume: bool = False) -> str:
    """Pause the pomodoro, or let it go on."""
    if (pomodoro := _existing(context)).is_running != resume:
        _change(context, pomodoro := pomodoro.at(pomodoro.seconds, running=resume))
    return _reading(pomodoro)


@tool(effect="changes", private=False, undo=_undo, proposal=_proposing("skip-proposal"))
async def skip_pomodoro_break(context: Context) -> str:
    """End the pomodoro's break now, and begin the next round."""
    if not (pomodoro := _existing(context)).phase % 2:
        raise VoicedError(f"{say('no-break')} {_reading(pomodoro)}")
    following = pomodoro.phase + 1
    pomodoro = pomodoro.at(pomodoro.start_of(following), running=True).model_copy(update={"told": following})
    _change(context, pomodoro)
    return pomodoro.in_words("phase-begins")


@tool(effect="changes", private=False, undo=_undo, proposal=_proposing("end-proposal"))
async def end_pomodoro(context: Context) -> str:
    """End the pomodoro."""
    _existing(context)
    _change(context, None)
    return say("pomodoro-ended")


TOOLS = [start_pomodoro, read_pomodoro, pause_pomodoro, skip_pomodoro_break, end_pomodoro]
