"""Types text and presses keys in the focused window. These calls block."""

import secrets
import time
from contextlib import ExitStack

from voiced_desktop import desktops
from voiced_desktop.desktops.parts import CONTROL, INSERT, LEFT, RIGHT, SHIFT, Key
from voiced_desktop.system import copies

SECONDS_TO_PASTE = 0.3
"""A window fetches the clipboard some time after the keys."""


def check() -> None:
    """Raises VoicedError if nothing could be typed."""
    desktops.current().keyboard.check()


def type_text(text: str) -> None:
    """Types every character of one line, or raises VoicedError."""
    if not desktops.current().keyboard.type(text):
        purpose = "type that"
        # Shift-Insert pastes the clipboard, or in a terminal the primary selection.
        with copies.borrowed("clipboard", purpose) as copy, copies.borrowed("primary", purpose) as select:
            copy(text)
            select(text)
            press(INSERT, holding=SHIFT)
            time.sleep(SECONDS_TO_PASTE)


def paste() -> None:
    key, holding = desktops.current().keyboard.paste
    press(key, holding=holding)
    time.sleep(SECONDS_TO_PASTE)


def is_before_the_cursor(text: str) -> bool:
    """Selects so many characters to see what they are, and leaves the cursor where it was."""
    with ExitStack() as stack:
        if desktops.current().clipboard.selection_lingers:  # An earlier one could pass for this one.
            stack.enter_context(copies.borrowed("primary", "see what is at the cursor"))(secrets.token_hex(8))
        stack.callback(press, RIGHT)
        return select_back(text[-1]) and select_back(text, selected=1)


def select_back(text: str, selected: int = 0) -> bool:
    """Extends the selection leftwards to the length of this text, and returns whether it is that text."""
    press(LEFT, len(text) - selected, holding=SHIFT)
    return desktops.current().clipboard.becomes(text, "primary")


def has_selected(text: str) -> bool:
    """Whether the focused window is the one in which this text is selected. It overwrites the clipboard."""
    if not (clipboard := desktops.current().clipboard).selection_lingers:
        return clipboard.read("primary") == text
    press(INSERT, holding=CONTROL)  # It copies. Control-C would stop a terminal's program.
    return clipboard.becomes(text, "clipboard")


def press(key: Key, times: int = 1, holding: Key | None = None) -> None:
    if times:
        desktops.current().keyboard.press(key, times, holding)
