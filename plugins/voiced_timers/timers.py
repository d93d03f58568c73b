"""Timers: starting them, asking after them and cancelling them."""

from typing import Annotated

from voiced import Context, Duration, Slot, VoicedError, parse, tool
from voiced_timers import examples, words
from voiced_timers.changes import Change, commit, undo
from voiced_timers.grammar import ALL, ARE_SET, CANCEL, NAMED, SET, SHOW, START
from voiced_timers.grammar import ONE_TIMER as ONE
from voiced_timers.ringer import caveat, just_rang
from voiced_timers.store import EntryStore, Timer
from voiced_timers.timer_lookup import Which, chosen, matching, proposed

LONGEST = 366 * 86_400

Name = Annotated[str | None, Slot(words.name)]

A_TIMER = "(timer|countdown|count down)"
NEW = f"([{SET}] [a|another|a (new|second)]|[{START}] (the|my))"
"""Not "make the timer ten minutes", which is about one that is set."""
SPAN = "[about|around|exactly|just|like|maybe|another] {seconds} [from now]"
HOW_LONG = "how (long|much time|much longer|many minutes)"


async def _propose_starting(seconds: float | None = None, name: str | None = None) -> str:
    return f"Start a timer{f' called {name}' if name else ''}{f' for {words.span(seconds)}' if seconds else ''}?"


@tool(
    effect="adds",
    private=False,
    sentences=[
        f"{NEW} [{{name}}] {A_TIMER} [for|of|to|on|at|in|that (lasts|runs) [for]|on for|to go off in] {SPAN}",
        f"{NEW} {{seconds}} [long] [{{name}}] {A_TIMER}",
        f"{NEW} {A_TIMER} {NAMED} {{name}} [for|of|to] {{seconds}}",
        f"{NEW} ({A_TIMER} [for|of] {{seconds}}|{{seconds}} [long] {A_TIMER}) {NAMED} {{name}}",
        f"{SET} {{seconds}} on [the|a|my] [{{name}}] timer",
        "(time [me] [for]|count down [from]|let me know in) {seconds}",
        "time [the|my] {name} for {seconds}",
        "(tell me|let me know) when {seconds} (is up|are up|has passed|have passed)",
        f"{SET} [a|the|another|a new] ([{{name}}] timer|timer {NAMED} {{name}})",
    ],
    examples=examples.START_TIMER,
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
    sentences=[
        f"({HOW_LONG}|how much|what is) [is|are|do i have] [left|remaining] (on|for|in) {ONE}",
        f"{HOW_LONG} (does|has) {ONE} (have|got) [left|to go]",
        f"{HOW_LONG} (until|till|before) {ONE} [(is (done|up)|goes off|ends|rings)]",
        f"{HOW_LONG} (is|do i have) (left|remaining)",
        f"[{SHOW}] [the] time (left|remaining) [on {ONE}]",
        f"({SHOW} [the status of]|how is) {ONE} [doing]",
        f"is {ONE} [still] (running|going|done|up|finished)",
        f"{SHOW} [{ALL}|my|the] [running|active] timers",
        f"(what|which|how many) timers (do i have|are there|have i|are) {ARE_SET}",
        f"(do i have|are there|is there) (a timer|[any] timers) {ARE_SET}",
        "(timer status|how much longer)",
    ],
    examples=examples.LIST_TIMERS,
)
async def list_timers(context: Context, which: Which = None) -> str:
    """Say how long each timer has left, or just the one with this name."""
    return " ".join(map(words.status, matching(context, which)))


async def _propose_cancelling(context: Context, which: str | None = None, all: bool = False) -> str:
    return f"Cancel {_titles(matching(context, which)) if all else proposed(context, which)}?"


@tool(
    effect="destroys",
    private=False,
    sentences=[
        f"{CANCEL} {ONE}",
        f"(turn|switch) {ONE} off",
        (f"{CANCEL} ({ALL} (timer|timers)|[the|my] timers)", {"all": True}),
    ],
    examples=examples.CANCEL_TIMER,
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
