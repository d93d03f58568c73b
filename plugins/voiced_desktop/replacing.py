"""Replaces the selected text, in the window where it was selected and in no other."""

import secrets
import time
from collections.abc import Callable

from voiced_desktop.system import copies, keyboard, selections
from voiced_desktop.system.focus import Focus

MOVED = "The focus has moved to another window, where I replace nothing."


def replace(old: str, new: str, where: Focus | None, focused: Callable[[], Focus | None]) -> str | None:
    """Paste over `old`, and leave `new` selected for the next request. Returns what stood in the way, if anything."""
    if not where:
        return "I cannot tell which window has the focus, and I replace nothing on a guess."
    if focused() != where:
        return MOVED
    if where.kind == "terminal":
        return "I cannot replace text in a terminal."
    if new.splitlines() != [new] and not where.takes_line_breaks:
        return "I paste no line break into a window that may be a terminal."
    if selections.read("primary") != old:
        return "The text is no longer selected."
    with copies.borrowed("clipboard", "paste") as copy:
        copy(secrets.token_hex(8))  # Or what was copied earlier could pass for the selection.
        if not keyboard.has_selected(old):
            return "The text is not selected in the focused window."
        copy(new)
        if focused() != where:
            return MOVED
        keyboard.press(keyboard.V, holding=keyboard.CONTROL)
        time.sleep(keyboard.SECONDS_TO_PASTE)
        if focused() != where:
            return "The focus moved as I pasted, so I cannot tell whether the window took it."
        if not keyboard.select_back(new[-1]):
            return "The window did not take it."
    if focused() == where:
        keyboard.select_back(new, selected=1)
    return None
