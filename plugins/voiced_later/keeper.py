"""Carries out each plan when it is due, and says how it went."""

import time
from contextlib import suppress

from voiced import Context, VoicedError
from voiced_later import plans
from voiced_later.plans import Plan

OVERDUE = 600
"""Seconds. After a sleep or a restart, a plan that is later than this may no longer be wanted."""


async def keep(context: Context) -> None:
    def upcoming() -> dict[str, float]:
        with suppress(VoicedError):  # The database's fault is reported by voiced, and may pass.
            return {key: kept["due"] for key, kept in [*context.state.items()]}
        return {}

    await context.schedule(upcoming, lambda key: _carry_out(context, Plan(**context.state[key])))


async def _carry_out(context: Context, plan: Plan) -> None:
    """It is struck off first, so that a crash never repeats a change."""
    if following := plan.following():
        plans.save(context, following)
    else:
        del context.state[plan.id]
    once = plan.model_copy(update={"repeat": None})
    if time.time() > plan.due + OVERDUE:
        _announce(context, plan, once.told("missed"))
        return
    try:
        said = (
            await context.undo_errand(plan.errand) if plan.is_an_end else (await context.run_errand(plan.errand)).result
        )
    except VoicedError as error:
        said = once.told("failed", reason=str(error))
    _announce(context, plan, said)


def _announce(context: Context, plan: Plan, text: str) -> None:
    """In place of the plan's last result, if that is unheard. A night's worth must not wait behind a locked screen."""
    if (earlier := context.live.pop(plan.id, None)) is not None:
        context.cancel_announcement(earlier)
    number = context.announce(text)
    if plan.repeat:
        context.live[plan.id] = number
