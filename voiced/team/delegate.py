"""The tool with which one agent hands work to another."""

import asyncio

from voiced.agent.caller import Caller
from voiced.errors import VoicedError
from voiced.limits import checked_text
from voiced.team.cast import Cast
from voiced.team.orders import Order
from voiced.team.task import Task
from voiced.team.tasks import Tasks
from voiced.tools.errand import Errand, errand

PATIENCE, TICK = 20, 0.1
"""Seconds that the conversation waits for a task, not counting the user's answers."""


def promise(task: Task) -> str:
    who = f"{task.name} is" if task.name else "I am"
    return f"{who} on it. I will tell you when it is done."


def delegate_tool(cast: Cast, tasks: Tasks) -> Errand:
    @errand()
    async def delegate(caller: Caller, agent: str, task: str, wait: bool = True) -> str:
        """Hand a task to another agent.

        Args:
            task: All that it needs to know. It does not see this conversation.
            wait: False for slow work, whose result the user is then told later.
        """
        order = Order.from_agent(caller.actor, cast.find(agent).profile.id, checked_text(task), caller.untrusted)
        if not wait and tasks.has_background:
            return promise(await tasks.start(order))
        job = await tasks.start(order, caller.exchange)
        try:
            await _wait_for(job, leave=tasks.has_background and caller.actor.history is cast.front.history)
        except asyncio.CancelledError:
            job.cancel()
            raise
        if job.live:
            tasks.release(job)
            return f"That is taking a while. {promise(job)}"
        caller.untrusted |= job.untrusted
        if job.row.status != "done":
            raise VoicedError(job.standing())
        return job.row.text

    listed = " ".join(f"{key}: {about}" for key, about in cast.descriptions.items())
    delegate.description = f"Hand a task to another agent. {listed}"
    return delegate


async def _wait_for(task: Task, leave: bool) -> None:
    patience = float(PATIENCE)
    while task.live and (patience > 0 or not leave or task.asking.locked()):
        await asyncio.wait([task.ended], timeout=TICK)
        patience -= 0 if task.asking.locked() else TICK
