"""The text on the clipboard, and the text that is selected."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Literal

from voiced import VoicedError
from voiced_desktop.system.programs import Command, applescript, on_screen, run

Which = Literal["clipboard", "primary"]
"""`primary` is the selected text."""

EMPTY = re.compile("not available|Nothing is copied|No selection|No suitable type")
SELECTED_ON_A_MAC = """tell application "System Events" to tell (first process whose frontmost is true)
return value of attribute "AXSelectedText" of (get value of attribute "AXFocusedUIElement")
end tell"""


def read(which: Which = "clipboard") -> str:
    commands: list[Command] = on_screen(
        wayland=[["wl-paste", *_flag(which), "--no-newline", "--type", "text"]],
        x11=[["xclip", "-selection", which, "-out"], ["xsel", f"--{which}", "--output"]],
        mac=[["pbpaste"] if which == "clipboard" else applescript(SELECTED_ON_A_MAC)],
    )
    try:
        return run(commands, "read the clipboard" if which == "clipboard" else "read the selection", exact=True)
    except VoicedError as error:
        if not EMPTY.search(str(error)):
            raise
        return ""


def write(text: str, which: Which = "clipboard", purpose: str = "set the clipboard") -> None:
    commands: list[Command] = on_screen(
        wayland=[["wl-copy", *_flag(which), *([] if text else ["--clear"])]],
        x11=[["xclip", "-selection", which, "-in"], ["xsel", f"--{which}", "--input"]],
        mac=[["pbcopy"]],
    )
    run(commands, purpose, text)


@contextmanager
def holding(text: str, which: Which, purpose: str) -> Iterator[None]:
    """Put the text there for a while, and then put back what was there before."""
    before = ""
    with suppress(VoicedError):
        before = read(which)
    write(text, which, purpose)
    try:
        yield
    finally:
        write(before, which, purpose)


def _flag(which: Which) -> list[str]:
    return ["--primary"] if which == "primary" else []
