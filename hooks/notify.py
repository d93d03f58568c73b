"""Shows replies and errors as desktop notifications, through notify-send or, on macOS, osascript."""

import html
import shutil
import subprocess
import sys

from pydantic import BaseModel

from voiced import Context, VoicedError, events, hookimpl

APPLESCRIPT = 'on run argv\ndisplay notification (item 1 of argv) with title "voiced"\nend run'


class Settings(BaseModel):
    replies: bool = True
    """False shows only announcements, confirmations and errors."""


@hookimpl
def register_settings() -> type[Settings]:
    return Settings


@hookimpl
def on_event(event: events.Event, context: Context) -> None:
    match event:
        case events.Replied(text, interrupted=False, ephemeral=False) if text and (
            event.unprompted or context.settings.replies
        ):
            show(text)
        case events.ConfirmationAsked(question=text) | events.Failed(text):
            show(text)


def show(text: str) -> None:
    text = text[:500].replace("\0", "")
    if sys.platform == "darwin":
        command = ["osascript", "-e", APPLESCRIPT, "--", text]
    else:  # The body is markup, and notify-send reads backslash escapes in it.
        command = ["notify-send", "--", "voiced", html.escape(text, quote=False).replace("\\", "\\\\")]
    if not shutil.which(command[0]):
        raise VoicedError(f"{command[0]} is missing. Install libnotify, which is libnotify-bin on Debian.")
    if complaint := subprocess.run(command, capture_output=True, text=True, timeout=5).stderr.strip():
        raise VoicedError(complaint)
