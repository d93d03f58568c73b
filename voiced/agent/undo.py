"""The built-in tool that reverses the last change, through the `undo` of the tool that made it."""

import asyncio

from voiced.agent.caller import ToolCaller
from voiced.errors import TransientError, VoicedError
from voiced.language import current, say
from voiced.tools.builtin import builtin_tool
from voiced.tools.signature import wanted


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
    offered = spec.signature.check(change.arguments) | {
        "context": plugin.context,
        "result": change.result,
        "kept": change.kept,
    }
    try:
        async with asyncio.timeout(spec.tool.timeout):
            said = await plugin.thread.call(spec.tool.undo, wanted(spec.tool.undo, offered))
            await plugin.thread.call(plugin.state.save, {})
    except VoicedError as error:
        if not isinstance(error, TransientError):  # It is too late for this one.
            history.remember(changes=earlier)
        raise
    except Exception as error:  # It stays, to be tried again.
        raise VoicedError(plugin.note_fault(f"{change.tool}'s undo", error)) from error
    history.remember(changes=[one for one in history.recent.changes if one is not change])
    return words.sayable(said) if said else say("undid", action=spec.title)
