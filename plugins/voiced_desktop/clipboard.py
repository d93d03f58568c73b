"""The clipboard."""

import secrets
from collections import deque
from contextlib import suppress

from voiced import Context, VoicedError, tool
from voiced_desktop import consent
from voiced_desktop.desktops.parts import Copy
from voiced_desktop.locale import say
from voiced_desktop.system import copies, selections

_replaced: deque[tuple[str, Copy]] = deque(maxlen=20)
"""What was copied earlier, each after its ticket. One may be a password, so only the ticket is kept on disk."""


@tool(
    effect="reads",
    ephemeral=True,
    confirm=consent.question("clipboard"),
    untrusted=True,
)
def read_clipboard(context: Context) -> str:
    """Read the text that the user has copied."""
    consent.given(context, "clipboard")
    return selections.read().strip() or say("clipboard-empty")


def put(text: str) -> str:
    """Put it on the clipboard, and return the ticket for `put_back`."""
    ticket = secrets.token_hex(8)
    with suppress(VoicedError):  # A clipboard that cannot be read can still be set.
        _replaced.append((ticket, copies.save()))
    selections.write(text)
    return ticket


def put_back(text: str, kept: str) -> str:
    if (earlier := dict(_replaced).get(kept)) is None:
        raise VoicedError(say("clipboard-not-kept"))
    if selections.read() != text:
        raise VoicedError(say("clipboard-changed"))
    try:
        copies.restore(back := earlier)
    except VoicedError:
        copies.restore(back := copies.main_form(earlier))
    if not copies.is_held(back):
        raise VoicedError(say("clipboard-not-restored"))
    if back != earlier:
        return say("clipboard-partly-restored")
    if not any(earlier.values()):
        return say("clipboard-cleared")
    return say("clipboard-restored", is_text=bool(selections.read()))


@tool(
    effect="changes",
    proposal=lambda text: say("clipboard-proposal", text=text),
    undo=put_back,
    risky=True,
)
def set_clipboard(context: Context, text: str) -> str:
    """Put text on the clipboard.

    Args:
        text: What shall I copy?
    """
    context.keep_for_undo(put(text))
    return say("clipboard-set")
