"""Locks the screen, and checks that it happened."""

import asyncio
import time

from voiced import Context, VoicedError, tool
from voiced_desktop import desktops
from voiced_desktop.locale import say
from voiced_desktop.system.programs import installed, output_of, run

SECONDS_TO_LOCK = 3.0


@tool(
    effect="changes",
    private=False,
    proposal=lambda: say("lock-proposal"),
    risky=True,
)
async def lock_screen(context: Context) -> str:
    """Lock the screen."""
    if not (shell := await asyncio.to_thread(desktops.shell)).shows_the_lock:
        await asyncio.to_thread(run, shell.lockers, "lock the screen")
        return say("locking")
    for request in installed(shell.lockers, "lock the screen"):  # Both succeed even if no locker listens.
        if await asyncio.to_thread(output_of, request) is not None and await _locks(context):
            return say("locking")
    raise VoicedError(
        "I see no sign that the screen locked. Check that a locker answers `loginctl lock-session`,"
        " as swayidle, hypridle and xss-lock can."
    )


async def _locks(context: Context) -> bool:
    """Waits for the screen to be locked, and returns whether it is."""
    deadline = time.monotonic() + SECONDS_TO_LOCK
    while not await context.assistant.is_locked():
        if time.monotonic() > deadline:
            return False
        await asyncio.sleep(0.2)
    return True
