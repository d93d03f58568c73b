"""The clipboard, and dictation into the focused window."""

import asyncio
import re
from collections.abc import AsyncGenerator
from contextlib import aclosing

from voiced import Context, VoicedError, tool
from voiced_desktop.keyboard import type_text, typists
from voiced_desktop.programs import on_screen, run

CLIPBOARD = "[the|my] clipboard"

_dictations: set[asyncio.Task[None]] = set()


@tool(sentences=[f"(read [me|out]|show [me]|[tell me] what is (on|in)) {CLIPBOARD}", "what did i copy"], untrusted=True)
def read_clipboard() -> str:
    """Read the text that the user has copied."""
    x11 = [["xclip", "-selection", "clipboard", "-out"], ["xsel", "--clipboard", "--output"]]
    commands = on_screen(wayland=[["wl-paste", "--no-newline", "--type", "text"]], x11=x11, mac=["pbpaste"])
    try:
        text = run(commands, "read the clipboard")
    except VoicedError as error:
        if not re.search("not available|Nothing is copied|No selection|No suitable type", str(error)):
            raise
        text = ""
    return text or "There is no text on the clipboard."


@tool(
    sentences=[f"(copy|put) the (text|words) {{text}} (to|on|onto) {CLIPBOARD}", f"set {CLIPBOARD} to {{text}}"],
    risky=True,
)
def set_clipboard(text: str) -> str:
    """Put text on the clipboard."""
    x11 = [["xclip", "-selection", "clipboard", "-in"], ["xsel", "--clipboard", "--input"]]
    run(on_screen(wayland=[["wl-copy"]], x11=x11, mac=["pbcopy"]), "set the clipboard", text)
    return "It is on the clipboard."


@tool(sentences=["((start|begin|take) [a] (dictation|dictating)|dictate|dictation mode|type what i say)"], risky=True)
async def start_dictation(context: Context) -> str:
    """Type what the user says next into the focused window, until they end it."""
    typists()  # A missing program is reported before the user starts.
    _dictations.add(task := asyncio.create_task(_type(await context.assistant.dictation(), context)))
    task.add_done_callback(_dictations.discard)
    return 'Go ahead. To finish, say "stop dictation".'


async def _type(pieces: AsyncGenerator[str, None], context: Context) -> None:
    try:
        async with aclosing(pieces):
            async for piece in pieces:
                text = "".join(c if c.isprintable() else " " for c in piece) + " "  # Enter would run it, in a terminal.
                await asyncio.to_thread(type_text, text)
    except VoicedError as error:
        context.announce(str(error))
