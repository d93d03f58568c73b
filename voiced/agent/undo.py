"""The built-in tool that reverses the last change, through the `undo` of the tool that made it."""

import asyncio

from voiced.agent.caller import ToolCaller
from voiced.errors import TransientError, VoicedError
from voiced.languages.en import phrases
from voiced.languages.en.sayable import as_words, sayable
from voiced.tools.builtin import builtin_tool
from voiced.tools.signature import wanted

LAST = "(that|it|this|(the|my) last (one|thing|change|step|action|command|request) [you did]|what you [just] did)"
EXAMPLES = (
    "undo the last thing you did",
    "reverse that",
    "put it back the way it was",
    "I didn't mean to do that, undo it",
    "oops, that was a mistake, change it back",
    "roll that back",
    "go back to how it was before",
    "bring back what you just deleted",
    "that's wrong, revert it",
    "I didn't want that, take it back",
)


@builtin_tool(
    effect="destroys",
    sentences=[
        f"[no|oops|actually|wait] (undo [{LAST}]|(revert|reverse) {LAST}|(take|put|change) (that|it) back) [too|again]"
    ],
    examples=EXAMPLES,
    risky=True,
)
async def undo_last_change(caller: ToolCaller) -> str:
    """Undo the last change."""
    history = caller.agent.history
    if not history.recent.changes:
        raise VoicedError(phrases.NOTHING_TO_UNDO)
    *earlier, change = history.recent.changes
    spec, plugin = caller.agent.tools.get(change.tool) or (None, None)
    if not (spec and plugin and spec.tool.undo and change.undoable):
        history.remember(changes=earlier)  # Asked again, it goes further back.
        raise VoicedError(phrases.cannot_undo(change.tool))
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
    return sayable(said) if said else f'I undid "{as_words(change.tool)}".'
