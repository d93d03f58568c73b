"""Locks the screen, and checks that it happened."""

import os
import sys
import time

from voiced import VoicedError, tool
from voiced_desktop import examples
from voiced_desktop.system.programs import installed, output_of, run

REQUESTS = [["loginctl", "lock-session"], ["xdg-screensaver", "lock"]]
LOCKERS = "swaylock|hyprlock|waylock|gtklock|i3lock|i3lock-color|slock|xsecurelock|xlock|physlock"
"""Programs that run only while the screen is locked, and do not tell logind."""
SECONDS_TO_LOCK = 3.0


@tool(
    effect="changes",
    private=False,
    sentences=["lock [the|my|this] (screen|computer|desktop|laptop|pc|mac)"],
    examples=examples.LOCK_SCREEN,
    proposal=lambda: "Lock the screen?",
    risky=True,
)
def lock_screen() -> str:
    """Lock the screen."""
    if sys.platform == "darwin":
        run([["pmset", "displaysleepnow"]], "lock the screen")
    # Both requests succeed even if no locker listens.
    elif not any(output_of(ask) is not None and _locks() for ask in installed(REQUESTS, "lock the screen")):
        raise VoicedError(
            "I see no sign that the screen locked. Check that a locker answers `loginctl lock-session`,"
            " as swayidle, hypridle and xss-lock can."
        )
    return "Locking the screen."


def _locks() -> bool:
    """Waits for the screen to be locked, and returns whether it is."""
    deadline = time.monotonic() + SECONDS_TO_LOCK
    while not _is_locked():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.2)
    return True


def _is_locked() -> bool:
    hint = output_of(["loginctl", "show-session", "auto", "--property=LockedHint", "--value"]) or ""
    return hint.strip() == "yes" or bool(output_of(["pgrep", "-x", "-u", str(os.getuid()), LOCKERS]))
