"""Types text and presses keys in the focused window."""

import secrets
import sys
import time
from contextlib import ExitStack
from typing import NamedTuple

from voiced_desktop.system import copies, selections
from voiced_desktop.system.programs import PATIENCE, Command, applescript, installed, on_screen, output_of, run

KEYSTROKES = 'tell application "System Events" to keystroke (item 1 of argv)'
WTYPE, YDOTOOL = ["wtype", "-"], ["ydotool", "type", "--file", "-"]
XDOTOOL = ["xdotool", "type", "--clearmodifiers", "--delay", "2", "--file", "-"]
SECONDS_PER_CHARACTER = 0.1
"""The time allowed. The slowest, ydotool, needs 0.04."""
SECONDS_TO_PASTE = 0.3
"""A window fetches the clipboard some time after the keys."""


class Key(NamedTuple):
    """A key, as X11 names it, and as Linux and macOS number it."""

    name: str
    linux: int
    mac: int


SHIFT, CONTROL = Key("shift", 42, 56), Key("ctrl", 29, 55)
BACKSPACE, ENTER, INSERT = Key("BackSpace", 14, 51), Key("Return", 28, 36), Key("Insert", 110, 114)
LEFT, RIGHT, V = Key("Left", 105, 123), Key("Right", 106, 124), Key("v", 47, 9)


def typist(text: str = "") -> Command:
    """The command that types on this desktop. Raises VoicedError if none is installed."""
    found = installed(on_screen(wayland=[WTYPE, YDOTOOL], x11=[XDOTOOL], mac=[applescript(KEYSTROKES, text)]), "type")
    return found[-1] if found[1:] and output_of(WTYPE) is None else found[0]  # GNOME and KDE refuse wtype.


def type_text(text: str) -> None:
    """Types every character of one line, or raises VoicedError."""
    command = typist(text)
    # ydotool has no keys for other letters, and xdotool borrows one, faster than a window can follow.
    if command in (YDOTOOL, XDOTOOL) and not text.isascii():
        purpose = "type letters outside ASCII"
        # Shift-Insert pastes the clipboard, or in a terminal the primary selection.
        with copies.borrowed("clipboard", purpose) as copy, copies.borrowed("primary", purpose) as select:
            copy(text)
            select(text)
            press(INSERT, holding=SHIFT)
            time.sleep(SECONDS_TO_PASTE)
    else:
        run([command], "type", text, seconds=PATIENCE + len(text) * SECONDS_PER_CHARACTER)


def is_before_the_cursor(text: str) -> bool:
    """Selects so many characters to see what they are, and leaves the cursor where it was."""
    with ExitStack() as stack:
        if sys.platform != "darwin":  # Elsewhere an earlier selection lingers, and could pass for this one.
            stack.enter_context(copies.borrowed("primary", "see what is at the cursor"))(secrets.token_hex(8))
        stack.callback(press, RIGHT)
        return select_back(text[-1]) and select_back(text, selected=1)


def select_back(text: str, selected: int = 0) -> bool:
    """Extends the selection leftwards to the length of this text, and returns whether it is that text."""
    press(LEFT, len(text) - selected, holding=SHIFT)
    return selections.becomes(text, "primary")


def has_selected(text: str) -> bool:
    """Whether the focused window is the one in which this text is selected. It overwrites the clipboard."""
    if sys.platform == "darwin":  # There the selection is always the focused window's.
        return selections.read("primary") == text
    press(INSERT, holding=CONTROL)  # It copies. Control-C would stop a terminal's program.
    return selections.becomes(text, "clipboard")


def press(key: Key, times: int = 1, holding: Key | None = None) -> None:
    if times:
        command = _pressing(typist()[0], key, times, holding)
        run([command], "press a key", seconds=PATIENCE + times * SECONDS_PER_CHARACTER)


def _pressing(program: str, key: Key, times: int, holding: Key | None) -> Command:
    held = [holding] if holding else []
    names = ["+".join(one.name for one in (*held, key))] * times
    if program == "xdotool":
        return ["xdotool", "key", "--clearmodifiers", "--delay", "2", *names]
    if program == "wtype":
        # wtype makes a keymap of the keys that it is given, and GTK finds no shortcut on a keymap's last key.
        spare = "-p", "VoidSymbol"
        return ["wtype", *(word for one in held for word in ("-M", one.name)), *["-k", key.name] * times, *spare]
    if program == "osascript":
        using = {None: "", SHIFT: "using shift down", CONTROL: "using command down"}[holding]
        return applescript(f'repeat {times} times\ntell application "System Events" to key code {key.mac} {using}\nend')
    if "keycode" not in (output_of(["ydotool", "key", "--help"]) or "").lower():  # Version 0.1 takes names.
        return ["ydotool", "key", *(name.lower().replace("return", "enter") for name in names)]
    strokes = [f"{key.linux}:1", f"{key.linux}:0"] * times
    return ["ydotool", "key", *(f"{one.linux}:1" for one in held), *strokes, *(f"{one.linux}:0" for one in held)]
