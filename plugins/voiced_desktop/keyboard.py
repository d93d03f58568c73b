"""Types text into the focused window."""

import time

from voiced_desktop.programs import PATIENCE, Command, applescript, installed, on_screen, output_of, run

KEYSTROKES = 'tell application "System Events" to keystroke (item 1 of argv)'
WTYPE, YDOTOOL = ["wtype", "-"], ["ydotool", "type", "--file", "-"]
SECONDS_PER_CHARACTER = 0.1
"""The time allowed. The slowest, ydotool, needs 0.04."""
SECONDS_TO_PASTE = 0.3
"""A window fetches the clipboard some time after the keys."""


def typists(text: str = "") -> list[Command]:
    """The installed commands that type on this desktop, the best first. Raises VoicedError if there is none."""
    x11 = [["xdotool", "type", "--clearmodifiers", "--file", "-"]]
    return installed(on_screen(wayland=[WTYPE, YDOTOOL], x11=x11, mac=applescript(KEYSTROKES, text)), "type")


def type_text(text: str) -> None:
    """Types every character, or raises VoicedError."""
    commands = typists(text)
    if YDOTOOL in commands and not text.isascii() and output_of(WTYPE) is None:  # GNOME and KDE refuse wtype.
        _paste(text)
    else:
        run(commands, "type", text, seconds=PATIENCE + len(text) * SECONDS_PER_CHARACTER)


def _paste(text: str) -> None:
    """For what ydotool has no keys for. Shift-Insert pastes the clipboard, or in a terminal the primary selection."""
    purpose = "type letters outside ASCII"
    selections: list[Command] = [[], ["--primary"]]
    before = [output_of(["wl-paste", *which, "--no-newline", "--type", "text"]) for which in selections]
    # Version 1 takes the kernel's key codes, and 0.1 takes names.
    takes_codes = "keycode" in (output_of(["ydotool", "key", "--help"]) or "").lower()
    keys = ["42:1", "110:1", "110:0", "42:0"] if takes_codes else ["shift+insert"]
    try:
        for which in selections:
            run([["wl-copy", *which]], purpose, text)
        run([["ydotool", "key", *keys]], purpose)
        time.sleep(SECONDS_TO_PASTE)
    finally:
        for which, old in zip(selections, before, strict=True):
            run([["wl-copy", *which, *([] if old else ["--clear"])]], purpose, old or "")
