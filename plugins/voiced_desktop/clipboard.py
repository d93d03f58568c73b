"""The clipboard."""

import secrets
from collections import deque
from contextlib import suppress

from voiced import Context, VoicedError, tool
from voiced_desktop import consent
from voiced_desktop.system import copies, selections

WHAT = "your clipboard"

_replaced: deque[tuple[str, copies.Copy]] = deque(maxlen=20)
"""What was copied earlier, each after its ticket. One may be a password, so only the ticket is kept on disk."""


@tool(
    effect="reads",
    ephemeral=True,
    confirm=consent.question(WHAT),
    untrusted=True,
)
def read_clipboard(context: Context) -> str:
    """Read the text that the user has copied."""
    consent.given(context, WHAT)
    return selections.read().strip() or "There is no text on the clipboard."


def put(text: str) -> str:
    """Put it on the clipboard, and return the ticket for `put_back`."""
    ticket = secrets.token_hex(8)
    with suppress(VoicedError):  # A clipboard that cannot be read can still be set.
        _replaced.append((ticket, copies.save()))
    selections.write(text)
    return ticket


def put_back(text: str, kept: str) -> str:
    if (earlier := dict(_replaced).get(kept)) is None:
        raise VoicedError("I no longer have what was on the clipboard, as I never save it.")
    if selections.read() != text:
        raise VoicedError("Something else has been copied since, so I left the clipboard alone.")
    try:
        copies.restore(back := earlier)
    except VoicedError:
        copies.restore(back := copies.main_form(earlier))
    if not copies.is_held(back):
        raise VoicedError("I could not put back what was on the clipboard: the desktop did not take it.")
    if back != earlier:
        return "What you had copied is back, but in only one of its formats."
    if not any(earlier.values()):
        return "I took that text off the clipboard."
    return f"{'The earlier text' if selections.read() else 'What you had copied'} is back on the clipboard."


@tool(
    effect="changes",
    proposal=lambda text: f'Put "{text}" on the clipboard?',
    undo=put_back,
    risky=True,
)
def set_clipboard(context: Context, text: str) -> str:
    """Put text on the clipboard.

    Args:
        text: What shall I copy?
    """
    context.keep_for_undo(put(text))
    return "It is on the clipboard."
