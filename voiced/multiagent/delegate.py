"""The tool with which one agent hands work to another."""

import math

from voiced.agent.caller import ToolCaller
from voiced.common.limits import checked_text
from voiced.errors import VoicedError
from voiced.jobs.manager import JobManager
from voiced.language import say
from voiced.multiagent.registry import AgentRegistry
from voiced.multiagent.requests import TaskRequest
from voiced.multiagent.tasks import Tasks
from voiced.tools.builtin import BuiltinTool, builtin_tool

PATIENCE = 20
"""Seconds that the conversation waits for a task, not counting the user's answers."""


def delegate_tool(registry: AgentRegistry, tasks: Tasks, jobs: JobManager) -> BuiltinTool:
    @builtin_tool(effect="changes")
    async def delegate(caller: ToolCaller, agent: str, task: str, wait: bool = True) -> str:
        """Hand a task to another agent.

        Args:
            task: All that it needs to know. It does not see this conversation.
            wait: False for slow work, whose result the user is then told later.
        """
        request = TaskRequest.from_agent(
            caller.agent, registry.find(agent).profile.id, checked_text(task), caller.untrusted
        )
        if not wait and jobs.background:
            caller.left_running = True
            return (await tasks.start(request)).promise()
        job = await tasks.start(request, caller.io)
        in_conversation = caller.agent.history is registry.default.history
        await jobs.wait(job, PATIENCE if in_conversation else math.inf)
        if job.live:
            caller.left_running = True
            return f"{say('task-slow')} {job.promise()}"
        caller.take_on(job.untrusted, job.timeline)
        if job.status != "done":
            raise VoicedError(job.summary())
        return job.text

    listed = " ".join(f"{key}: {about}" for key, about in registry.descriptions.items())
    delegate.description = f"Hand a task to another agent. {listed}"
    delegate.proposal = lambda: False  # A question may be handed on too.
    return delegate
