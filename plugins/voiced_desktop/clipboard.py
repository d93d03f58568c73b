"""The clipboard."""

import re
import secrets
from collections import deque
from contextlib import suppress

from voiced import Context, VoicedError, tool
from voiced_desktop import examples
from voiced_desktop.programs import on_screen, run

CLIPBOARD = "[the|my] clipboard"

_replaced: deque[tuple[str, str]] = deque(maxlen=20)
"""Earlier texts, each after its ticket. One may be a password, so only the ticket is kept on disk."""


@tool(
    sentences=[f"(read [me|out]|show [me]|[tell me] what is (on|in)) {CLIPBOARD}", "what did i copy"],
    examples=examples.READ_CLIPBOARD,
    read_only=True,
    untrusted=True,
)
def read_clipboard() -> str:
    """Read the text that the user has copied."""
    return _read().strip() or "There is no text on the clipboard."


def _put_back(text: str, kept: str) -> str:
    if (earlier := dict(_replaced).get(kept)) is None:
        raise VoicedError("I no longer have what was on the clipboard, as I never save it.")
    if _read() != text:
        raise VoicedError("Something else has been copied since, so I left the clipboard alone.")
    _write(earlier)
    return "The earlier text is back on the clipboard." if earlier else "I took that text off the clipboard."


@tool(
    sentences=[f"(copy|put) the (text|words) {{text}} (to|on|onto) {CLIPBOARD}", f"set {CLIPBOARD} to {{text}}"],
    examples=examples.SET_CLIPBOARD,
    proposal=lambda text: f'Put "{text}" on the clipboard?',
    undo=_put_back,
    risky=True,
)
def set_clipboard(context: Context, text: str) -> str:
    """Put text on the clipboard.

    Args:
        text: What shall I copy?
    """
    context.keep_for_undo(ticket := secrets.token_hex(8))
    with suppress(VoicedError):  # A clipboard that cannot be read can still be set.
        _replaced.append((ticket, _read()))
    _write(text)
    return "It is on the clipboard."


def _read() -> str:
    x11 = [["xclip", "-selection", "clipboard", "-out"], ["xsel", "--clipboard", "--output"]]
    commands = on_screen(wayland=[["wl-paste", "--no-newline", "--type", "text"]], x11=x11, mac=["pbpaste"])
    try:
        return run(commands, "read the clipboard", exact=True)
    except VoicedError as error:
        if not re.search("not available|Nothing is copied|No selection|No suitable type", str(error)):
            raise
        return ""


def _write(text: str) -> None:
    x11 = [["xclip", "-selection", "clipboard", "-in"], ["xsel", "--clipboard", "--input"]]
    run(on_screen(wayland=[["wl-copy"]], x11=x11, mac=["pbcopy"]), "set the clipboard", text)
