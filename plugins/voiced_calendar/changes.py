"""Adding, moving and cancelling events. Each is read back for a yes, and can be undone."""

from collections.abc import Callable
from typing import Any

from voiced import Context, Duration, VoicedError, parse, tool
from voiced_calendar import clearing, plans, things, undoing, words
from voiced_calendar.locale import say
from voiced_calendar.lookup import Name
from voiced_calendar.plans import Plan, SeveralFit
from voiced_calendar.spans import MaybeWhen, MovedFrom, Span, When
from voiced_calendar.undoing import Step


def _planned(context: Context, make: Callable[..., Plan], *arguments: Any) -> Plan | SeveralFit:
    try:
        return make(context, *arguments)
    except SeveralFit as several:
        if context.replaces:  # Or else the change that this corrects would be undone for nothing.
            raise
        return several


def _question(context: Context, make: Callable[..., Plan], *arguments: Any) -> str | bool:
    """A yes is for the plan that was read out, whatever happens to the calendar meanwhile."""
    context.scratch["plan"] = plan = _planned(context, make, *arguments)
    return isinstance(plan, Plan) and plan.question


def _carry_out(context: Context, make: Callable[..., Plan], *arguments: Any) -> str:
    """If several events fit it only reads them out, so that "the second one" can follow."""
    plan: Plan | SeveralFit = context.scratch.get("plan") or _planned(context, make, *arguments)
    if isinstance(plan, SeveralFit):
        things.mention(context, *plan.events, read=plans.MOST_CHOICES)
        return str(plan)
    if plan.steps[1:]:
        return _cancel_each(context, plan)
    undoing.keep(context, [_written(plan.steps[0])])
    if plan.leaves:
        things.mention_keys(context, plan.leaves)
    return plan.done


def _written(step: Step) -> Step:
    """Returns the step that reverses it."""
    return step._replace(edit=step.edit.written_to(step.calendar))


def _cancel_each(context: Context, plan: Plan) -> str:
    """One that fails holds up no other, and the reply names it."""
    made, reversals, failures = list[Step](), list[Step](), list[str]()
    for step in plan.steps:
        try:
            reversals.append(_written(step))
        except VoicedError as error:
            failures.append(say("not-cancelled", title=step.changes[0].title, reason=str(error)))
        else:
            made.append(step)
            undoing.keep(context, reversals)
    if not made:
        raise VoicedError(words.joined(*failures))
    return words.joined(clearing.report(context, made), *failures) if failures else plan.done


def _ask_to_add(context: Context, title: str, when: Span, seconds: float | None = None) -> str | bool:
    return _question(context, plans.adding, title, when, seconds)


def _cancelling(name: str | None, all: bool) -> Callable[..., Plan]:
    return clearing.cancelling_all if all or clearing.all_of(name) is not None else plans.cancelling


def _ask_to_cancel(
    context: Context, name: str | None = None, when: Span | None = None, all: bool = False
) -> str | bool:
    return _question(context, _cancelling(name, all), name, when)


def _ask_to_move(
    context: Context, to: parse.When, name: str | None = None, when: Span | None = None, earlier: bool = False
) -> str | bool:
    return _question(context, plans.moving, name, when, to, earlier)


@tool(effect="adds", proposal=_ask_to_add, confirm=_ask_to_add, undo=undoing.undo, needs_setting="sources")
def add_event(context: Context, title: str, when: When, seconds: Duration | None = None) -> str:
    """Add an event to the user's calendar.

    Args:
        when: In plain words, such as "Friday at 3 pm" or "from June 3 to June 7". A day alone is all day.
        seconds: Its length. By default an hour.
    """
    return _carry_out(context, plans.adding, title, when, seconds)


@tool(
    effect="destroys",
    proposal=_ask_to_cancel,
    confirm=_ask_to_cancel,
    undo=undoing.undo,
    needs_setting="sources",
    risky=True,
)
def cancel_event(context: Context, name: Name = None, when: MaybeWhen = None, all: bool = False) -> str:
    """Cancel an event on the user's calendar, by words of its title, its day or time, or both.

    Args:
        all: Every meeting within `when`, and not only one.
    """
    return _carry_out(context, _cancelling(name, all), name, when)


@tool(
    effect="changes",
    proposal=_ask_to_move,
    confirm=_ask_to_move,
    undo=undoing.undo,
    needs_setting="sources",
    risky=True,
)
def move_event(
    context: Context, to: parse.When, name: Name = None, when: MovedFrom = None, earlier: bool = False
) -> str:
    """Move one event on the user's calendar. `name` and `when` say which. Times are plain words.

    Args:
        to: A day or a time, or how far to move it, such as "half an hour".
        earlier: Whether a move by some length of time is to an earlier one.
    """
    return _carry_out(context, plans.moving, name, when, to, earlier)


TOOLS = [add_event, cancel_event, move_event]
