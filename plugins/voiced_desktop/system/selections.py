"""The text on the clipboard, and the text that is selected."""

import re
import time
from typing import Literal

from voiced import VoicedError
from voiced_desktop.system.programs import Command, applescript, on_screen, output_of, run

Which = Literal["clipboard", "primary"]
"""`primary` is the selected text."""

TEXT_FORMS = ("text/plain;charset=utf-8", "UTF8_STRING", "public.utf8-plain-text", "text/plain", "STRING", "TEXT")
"""The names under which plain text is offered, the surest first."""
EMPTY = re.compile("not available|Nothing is copied|No selection|No suitable type")
SECONDS_TO_ARRIVE = 2
SELECTED_ON_A_MAC = """tell application "System Events" to tell (first process whose frontmost is true)
return value of attribute "AXSelectedText" of (get value of attribute "AXFocusedUIElement")
end tell"""


def read(which: Which = "clipboard") -> str:
    """Empty if there is no text, as when a picture has been copied."""
    commands: list[Command] = on_screen(
        wayland=[["wl-paste", *flag(which), "--no-newline", "--type", "text"]],
        x11=[["xclip", "-selection", which, "-out"], ["xsel", f"--{which}", "--output"]],
        mac=[["pbpaste"] if which == "clipboard" else applescript(SELECTED_ON_A_MAC)],
    )
    # Some owners answer a request for text with whatever they hold.
    offered = commands[0][0] == "xclip" and output_of([*commands[0], "-target", "TARGETS"])
    if offered and set(offered.split()).isdisjoint(TEXT_FORMS):
        return ""
    try:
        return run(commands, "read the clipboard" if which == "clipboard" else "read the selection", exact=True)
    except VoicedError as error:
        if not EMPTY.search(str(error)):
            raise
        return ""


def write(text: str, which: Which = "clipboard", purpose: str = "set the clipboard") -> None:
    """Returns once the text can be read back. Raises VoicedError if it cannot."""
    run(writers(which, TEXT_FORMS[0] if text else None), purpose, text)
    if text and not becomes(text, which):
        raise VoicedError(f"I could not {purpose}: the desktop did not take the text.")


def writers(which: Which, form: str | None = None) -> list[Command]:
    """With no form, wl-copy clears it. Left to guess one, it may offer no text at all."""
    return on_screen(
        wayland=[["wl-copy", *flag(which), *(["--type", form] if form else ["--clear"])]],
        x11=[["xclip", "-selection", which, "-in"], ["xsel", f"--{which}", "--input"]],
        mac=[["pbcopy"]],
    )


def becomes(text: str, which: Which, seconds: float = SECONDS_TO_ARRIVE) -> bool:
    """Whether it holds this text, now or within so long."""
    deadline = time.monotonic() + seconds
    while not (same := read(which) == text) and time.monotonic() < deadline:
        time.sleep(0.05)
    return same


def flag(which: Which) -> list[str]:
    """As wl-copy and wl-paste take it."""
    return ["--primary"] if which == "primary" else []
