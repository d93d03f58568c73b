"""Replaces the selected text, in the window where it was selected and in no other."""

import secrets
from collections.abc import Callable

from voiced_desktop.locale import say
from voiced_desktop.system import copies, keyboard, selections
from voiced_desktop.system.focus import Focus


def replace(old: str, new: str, where: Focus | None, focused: Callable[[], Focus | None]) -> str | None:
    """Paste over `old`, and leave `new` selected for the next request. Returns what stood in the way, if anything."""
    if not where:
        return say("replace-no-focus")
    if focused() != where:
        return say("replace-moved")
    if where.kind == "terminal":
        return say("replace-in-terminal")
    if new.splitlines() != [new] and not where.takes_line_breaks:
        return say("replace-line-break")
    if selections.read("primary") != old:
        return say("replace-deselected")
    with copies.borrowed("clipboard", "paste") as copy:
        copy(secrets.token_hex(8))  # Or what was copied earlier could pass for the selection.
        if not keyboard.has_selected(old):
            return say("replace-selected-elsewhere")
        copy(new)
        if focused() != where:
            return say("replace-moved")
        keyboard.paste()
        if focused() != where:
            return say("replace-moved-meanwhile")
        if not keyboard.select_back(new[-1]):
            return say("replace-not-taken")
    if focused() == where:
        keyboard.select_back(new, selected=1)
    return None
