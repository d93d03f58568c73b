"""Announces each run as it ends. A watcher says so through a named pipe, so that waiting costs nothing."""

import asyncio
import os
import time
from contextlib import suppress

from voiced import Context
from voiced_commands import reports, runs, watcher

TOLD = "told"
STALE_SECONDS = 600
"""Of those that ended while voiced was not running, the older ones are no longer news."""


async def announce_endings(context: Context) -> None:
    """Until cancelled."""
    with suppress(FileExistsError):
        os.mkfifo(runs.made_home() / watcher.BELL, 0o600)
    bell = os.open(runs.home() / watcher.BELL, os.O_RDWR | os.O_NONBLOCK)  # With no writer, it would always be ready.
    loop, rung = asyncio.get_running_loop(), asyncio.Event()
    loop.add_reader(bell, rung.set)
    try:
        while True:
            with suppress(BlockingIOError):
                os.read(bell, 4096)
            rung.clear()
            _announce_the_new(context)
            await rung.wait()
    finally:
        loop.remove_reader(bell)
        os.close(bell)


def _announce_the_new(context: Context) -> None:
    for run in reversed(runs.every()):
        if run.outcome in ("succeeded", "failed", "skipped") and time.time() < run.ended + STALE_SECONDS:
            with suppress(FileExistsError, FileNotFoundError):
                (run.folder / TOLD).touch(exist_ok=False)
                context.announce(reports.told(run))
