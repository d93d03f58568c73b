"""The built-in tool that reverses the last change, through the `undo` of the tool that made it."""

import asyncio

from voiced.agent.caller import ToolCaller
from voiced.agent.core import AgentCore
from voiced.agent.recent import Change
from voiced.errors import TransientError, VoicedError
from voiced.language import current, say
from voiced.plugins.plugin import Plugin
from voiced.tools.builtin import builtin_tool
from voiced.tools.signature import wanted
from voiced.tools.tool import ToolSpec


@builtin_tool(effect="destroys", risky=True)
async def undo_last_change(caller: ToolCaller) -> str:
    """Undo the last change."""
    history, words = caller.agent.history, current().sayable
    if not history.recent.changes:
        raise VoicedError(say("nothing-to-undo"))
    *earlier, change = history.recent.changes
    spec, plugin = caller.agent.tools.get(change.tool) or (None, None)
    if not (spec and plugin and spec.tool.undo and change.undoable):
        history.remember(changes=earlier)  # Asked again, it goes further back.
        raise VoicedError(say("cannot-undo", action=spec.title if spec else words.as_words(change.tool)))
    caller.io.timeline.ephemeral |= change.ephemeral
    try:
        said = await reverse(spec, plugin, change)
    except VoicedError as error:
        if not isinstance(error, TransientError):  # It is too late for this one.
            history.remember(changes=earlier)
        raise
    history.remember(changes=[one for one in history.recent.changes if one is not change])
    return said


def _question(*, asking_agent: AgentCore) -> str | bool:
    """It names what would be reversed. False if nothing would be."""
    change = next(reversed(asking_agent.history.recent.changes), None)
    if not (change and change.undoable and change.tool in asking_agent.tools):
        return False
    return say("undo-question", action=asking_agent.tools[change.tool][0].title)


undo_last_change.proposal = _question


async def reverse(spec: ToolSpec, plugin: Plugin, change: Change) -> str:
    """Run the tool's `undo`, and say what it reversed. After a `TransientError` it can be tried again."""
    assert spec.tool.undo
    offered = spec.signature.check(change.arguments)
    offered |= {"context": plugin.context, "result": change.result, "kept": change.kept}
    try:
        async with asyncio.timeout(spec.tool.timeout):
            said = await plugin.thread.call(spec.tool.undo, wanted(spec.tool.undo, offered))
            await plugin.thread.call(plugin.state.save, {})
    except VoicedError:
        raise
    except Exception as error:
        raise TransientError(plugin.note_fault(f"{change.tool}'s undo", error)) from error
    return current().sayable.sayable(said) if said else say("undid", action=spec.title)
