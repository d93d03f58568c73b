"""Making, listing and cancelling plans."""

import time
from datetime import datetime, timedelta
from typing import Annotated, Any

from voiced import Context, Duration, Errand, Slot, ToolCall, VoicedError, parse, tool
from voiced_later import plans
from voiced_later.locale import say
from voiced_later.plans import Plan

MOST_PLANS, FURTHEST = 100, timedelta(days=366)

Which = Annotated[str | None, Slot(kind="plan")]


async def _take_back(context: Context, kept: str) -> str:
    if kept not in context.state:
        raise VoicedError(say("too-late"))
    plan = Plan(**context.state[kept])
    said = await context.undo_errand(plan.errand) if plan.is_an_end else plan.told("cancelled")
    del context.state[kept]
    return said


@tool(effect="adds", risky=True, undo=_take_back)
async def do_later(context: Context, request: str, when: parse.When, call: dict[str, Any] | None = None) -> str:
    """Have another tool's request carried out at a later time, once or again and again.

    Args:
        request: In plain words, without the time, such as "pause the music".
        when: In plain words, such as "in 20 minutes" or "every weekday at 8 am".
        call: The tool's `name` and `arguments`, if the words alone would not find it.
    """
    due = _checked(context, when.first(datetime.now()).timestamp())
    errand = await _agreed(context, request, call)
    plan = Plan(request=request.strip(" .!?"), errand=errand, due=due, repeat=when if when.rule else None)
    return _made(context, plan, plan.told("planned"))


@tool(effect="changes", risky=True, undo=_take_back)
async def do_for_a_while(
    context: Context,
    request: str,
    seconds: Duration | None = None,
    until: parse.When | None = None,
    call: dict[str, Any] | None = None,
) -> str:
    """Carry out another tool's request now, and undo it after a while.

    Args:
        request: In plain words, without the time, such as "mute the sound".
        call: The tool's `name` and `arguments`, if the words alone would not find it.
    """
    if not (until or (seconds := seconds or parse.duration(await context.ask(say("how-long")) or ""))):
        raise VoicedError(say("no-length"))
    due = _checked(context, until.first(datetime.now()).timestamp() if until else time.time() + (seconds or 0))
    if not (errand := await _agreed(context, request, call, now=True)).undoable:
        raise VoicedError(say("cannot-be-undone"))
    errand = await context.run_errand(errand)
    if earlier := plans.end_of(context, errand.tool, errand.arguments):  # It ends as things were before them both.
        errand.change = earlier.errand.change
        del context.state[earlier.id]
    if not errand.change:
        return f"{errand.result} {say('nothing-to-end')}"
    plan = Plan(request=request.strip(" .!?"), errand=errand, due=due, is_an_end=True)
    return _made(context, plan, f"{errand.result} {plan.told('until')}")


@tool(effect="reads")
def list_plans(context: Context) -> str:
    """List the requests that wait to be carried out or undone later."""
    found = sorted(plans.every(context), key=lambda plan: plan.due)
    context.mention(*(plan.thing for plan in found))
    return " ".join(plan.told("waiting") for plan in found) or say("no-plans")


def _restore(context: Context, kept: list[dict[str, Any]]) -> str:
    for plan in (found := [Plan(**one) for one in kept]):
        plans.save(context, plan)
    return " ".join(plan.told("waiting") for plan in found)


def _propose_cancelling(context: Context, which: str | None, all: bool) -> str | bool:
    found = _meant(context, which)
    return found[0].told("cancel-one") if len(found) == 1 else all and say("cancel-all", count=len(found))


@tool(effect="destroys", proposal=_propose_cancelling, undo=_restore)
async def cancel_plan(context: Context, which: Which = None, all: bool = False) -> str:
    """Cancel a request that waits to be carried out or undone later.

    Args:
        which: Some of its words.
    """
    found = _meant(context, which)
    if not all and found[1:]:
        if (place := await context.choose(say("which-plan"), [plan.told("option") for plan in found])) is None:
            raise VoicedError(say("none-cancelled"))
        found = [found[place]]
    for plan in found:
        del context.state[plan.id]
    context.keep_for_undo(found)
    return " ".join(plan.told("cancelled") for plan in found)


def _meant(context: Context, which: str | None) -> list[Plan]:
    every = plans.every(context)
    named = {which, *(thing.value for thing in parse.named(which, [plan.thing for plan in every]))} if which else None
    if not (found := [plan for plan in every if not named or plan.id in named]):
        raise VoicedError(say("no-such-plan" if every else "no-plans"))
    return found


def _checked(context: Context, due: float) -> float:
    if len(context.state) >= MOST_PLANS:
        raise VoicedError(say("too-many", count=MOST_PLANS))
    if not 0 < due - time.time() <= FURTHEST.total_seconds():
        raise VoicedError(say("too-far"))
    return due


async def _agreed(context: Context, request: str, call: dict[str, Any] | None, now: bool = False) -> Errand:
    errand = await context.agree_on(
        ToolCall(str(call.get("name")), call.get("arguments") or {}) if call else request, now
    )
    if errand.tool in ("do_later", "do_for_a_while"):
        raise VoicedError(say("one-time-only"))
    return errand


def _made(context: Context, plan: Plan, reply: str) -> str:
    plans.save(context, plan)
    context.keep_for_undo(plan.id)
    context.mention(plan.thing)
    return reply if "keeper" in context.live else f"{reply} {say('only-while-running')}"
