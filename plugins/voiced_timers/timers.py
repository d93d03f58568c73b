"""Timers: they count down, and can be paused and added to."""

from typing import Annotated

from voiced import Context, Duration, Slot, VoicedError, parse, tool
from voiced_timers import words
from voiced_timers.grammar import ALL, ARE_SET, CALLED, CANCEL, SET, SHOW, THE
from voiced_timers.ringer import caveat, just_rang
from voiced_timers.store import EntryStore, Timer

LONGEST = 366 * 86_400

Name = Annotated[str | None, Slot(words.name)]
Which = Annotated[str | None, Slot(lambda text: text if parse.duration(text) else words.name(text))]
"""A timer with no name is known by its length."""

A_TIMER = "(timer|countdown|count down)"
NEW = f"[{SET}] [a|the|my|another|a (new|second)]"
NAMED = f"(for [the|my]|on [the]|{CALLED})"
SPAN = "[about|around|exactly|just|like|maybe|another] {seconds} [from now]"
HOW_LONG = "how (long|much time|much longer|many minutes)"
ONE = f"{THE} ([{{which}}] timer|timer {NAMED} {{which}})"


@tool(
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
    ]
)
async def start_timer(context: Context, seconds: Duration | None = None, name: Name = None) -> str:
    """Start a countdown timer."""
    if seconds is None:
        answer = await context.ask("For how long?") or ""
        answer = answer.lower().removeprefix("for ")
        if not (seconds := parse.duration(answer) or parse.duration(f"{answer} minutes")):
            raise VoicedError("I did not catch how long, so I set no timer.")
    timer = Timer(name=name and name.strip(), length=_checked(seconds))
    timer.run_for(seconds)
    EntryStore(context).add(timer)
    named = words.title(timer) if timer.name else "timer"
    return f"{named[0].upper()}{named[1:]} set for {words.span(seconds)}.{caveat(context)}"


@tool(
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
    ]
)
async def list_timers(context: Context, which: Which = None) -> str:
    """Say how long each timer has left, or just the one with this name."""
    return " ".join(map(_status, _matching(context, which)))


@tool(
    sentences=[
        f"(add|put) [another] {{seconds}} [more] [(to|on|onto) {ONE}]",
        f"(extend|increase) {ONE} (by|for) [another] {{seconds}}",
        f"give {ONE} (another {{seconds}}|{{seconds}} more)",
    ]
)
async def add_to_timer(context: Context, seconds: Duration, which: Which = None) -> str:
    """Add time to a timer."""
    timer = await _chosen(context, _matching(context, which))
    left = _checked(max(timer.left, 0) + seconds)
    if timer.paused_with is None:
        timer.run_for(left)
    else:
        timer.paused_with = left
    EntryStore(context).save(timer)
    return _status(timer)


@tool(
    sentences=[
        f"(pause|hold|freeze) {ONE}",
        (f"(resume|continue|unpause|un pause) {ONE}", {"resume": True}),
    ]
)
async def pause_timer(context: Context, which: Which = None, resume: bool = False) -> str:
    """Pause a timer, or resume a paused one."""
    found = _matching(context, which)
    timer = await _chosen(context, [timer for timer in found if (timer.paused_with is not None) == resume] or found)
    if resume:
        timer.run_for(timer.left)
    else:
        timer.paused_with = max(timer.left, 1)
    EntryStore(context).save(timer)
    return _status(timer)


@tool(
    sentences=[
        f"{CANCEL} {ONE}",
        f"(turn|switch) {ONE} off",
        (f"{CANCEL} ({ALL} (timer|timers)|[the|my] timers)", {"all": True}),
    ],
    risky=True,
)
async def cancel_timer(context: Context, which: Which = None, all: bool = False) -> str:
    """Cancel a timer, or all of them."""
    if not (which or all) and just_rang(context, "timer"):
        return "It has stopped. To cancel another timer, say which."
    if all and not which:
        EntryStore(context).discard_damaged()
    found = _matching(context, which)
    cancelled = found if all else [await _chosen(context, found)]
    for timer in cancelled:
        EntryStore(context).remove(timer)
    return f"I cancelled {words.listed([f'the {words.title(timer)}' for timer in cancelled])}."


def _checked(seconds: float) -> float:
    if not 0 < seconds <= LONGEST:
        raise VoicedError("A timer can run for anything from a second to a year.")
    return seconds


def _status(timer: Timer) -> str:
    if timer.left <= 0:
        return f"The {words.title(timer)} is done."
    doing = "has" if timer.paused_with is None else "is paused with"
    return f"The {words.title(timer)} {doing} {words.span(max(timer.left, 1), 2)} left."


def _matching(context: Context, which: str | None) -> list[Timer]:
    if not (timers := EntryStore(context).timers()):
        raise VoicedError("No timer is set.")
    if not (found := _called(timers, which) if which else timers):
        raise VoicedError(f"There is no {which} timer. {' '.join(map(_status, timers))}")
    return found


def _called(timers: list[Timer], which: str) -> list[Timer]:
    exact = [timer for timer in timers if (timer.name or "").lower() == which.lower()]
    return exact or [t for t in timers if t.length == parse.duration(which) or words.same_name(t.name, which)]


async def _chosen(context: Context, timers: list[Timer]) -> Timer:
    if len(timers) > 1:
        answer = await context.ask(f"Which one: {', or '.join(f'the {words.title(timer)}' for timer in timers)}?") or ""
        which = answer.lower().strip(" .!").removeprefix("the ").removesuffix(" timer").removesuffix(" one")
        timers = _called(timers, which) if which else []
    if not timers or not EntryStore(context).holds(timers[0]):
        raise VoicedError("I could not tell which, so I left them as they are.")
    return timers[0]


TOOLS = [start_timer, list_timers, add_to_timer, pause_timer, cancel_timer]
