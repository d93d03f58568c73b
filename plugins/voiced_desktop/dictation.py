"""Dictation into the focused window."""

import asyncio
from functools import partial

from voiced import Context, tool
from voiced_desktop.locale import say
from voiced_desktop.system import focus, keyboard
from voiced_desktop.typist import Typist

_typist = Typist()


@tool(
    effect="changes",
    proposal=lambda: say("dictation-proposal"),
    risky=True,
)
async def start_dictation(context: Context) -> str:
    """Type what the user says next into the focused window, until they end it. A chime tells them: say nothing."""
    await asyncio.to_thread(keyboard.check)
    await context.assistant.start_typing()
    return ""


def type_out(text: str, erase: int, context: Context | None = None) -> None:
    """Erase, and then type. With nothing to erase or type, a dictation is beginning or has ended."""
    global _typist
    focused = partial(focus.focused, context.settings.line_breaks_in if context else ())
    if not (text or erase):
        keyboard.check()
        ended, _typist = _typist, Typist()
        ended.finish(focused)
        return
    told = _typist.dropped_a_line_break
    _typist.edit(erase, text, focused)
    if context and _typist.dropped_a_line_break and not told:
        context.announce(say("dictation-no-line-break"))
