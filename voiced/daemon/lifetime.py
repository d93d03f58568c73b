"""The daemon's start and end: it holds the lock, listens early, loads the rest, and stops quickly."""

import asyncio
import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from voiced.common import memory
from voiced.errors import VoicedError
from voiced.runtime import Runtime

CLOSING_SECONDS = 1
HEAD_START = 1
"""Seconds that the microphone may have to itself, before the other models' loading slows everything."""
TRIM_EVERY = 10
RESTING = "idle", "muted"


@contextmanager
def only_daemon(socket: Path) -> Iterator[None]:
    """Hold the lock that allows one daemon. It ends with the process, so a crash does not block the next start."""
    try:
        socket.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock = FileLock(socket.with_suffix(".lock"), blocking=False).acquire()
    except Timeout:
        raise VoicedError(
            "voiced is already running. Talk to it with `voiced chat`, or end it with `voiced service stop`."
        ) from None
    except OSError as error:
        raise VoicedError(f"Cannot use {socket.parent}: {error.strerror}. Check XDG_RUNTIME_DIR.") from error
    with lock:
        yield


async def close_quickly(runtime: Runtime) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(CLOSING_SECONDS):
            await runtime.close()


async def keep_listening(runtime: Runtime) -> None:
    """Open the microphone as soon as it can hear, load the other models, and then keep memory low."""
    session = runtime.session
    await runtime.load(runtime.speech.for_hearing)
    sys.setswitchinterval(0.001)  # How long an audio callback can wait for the interpreter.
    async with asyncio.TaskGroup() as tasks:
        tasks.create_task(session.listen())
        with suppress(TimeoutError):
            async with asyncio.timeout(HEAD_START):
                while not (session.microphone.name or session.microphone.fault or session.muted):
                    await asyncio.sleep(0.02)
        await runtime.warm_up()
        while session.state not in RESTING:  # What a turn holds must not be frozen.
            await asyncio.sleep(0.1)
        gc.unfreeze()  # What a reload has replaced.
        gc.collect()
        gc.freeze()  # A full collection of the libraries' objects would stall audio for a tenth of a second.
        while True:
            if session.state in RESTING:
                await asyncio.to_thread(memory.give_back)
            await asyncio.sleep(TRIM_EVERY)
