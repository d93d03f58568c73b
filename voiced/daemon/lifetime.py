"""An assistant from start to end: listening soon, then warm, and quick to stop."""

import asyncio
import gc
import sys
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from voiced.agent.actor import Actor
from voiced.agent.history import History
from voiced.audio.card import Card
from voiced.audio.portaudio import PortAudioCard
from voiced.conversation import signals
from voiced.daemon import memory
from voiced.daemon.assistant import Assistant
from voiced.daemon.parts import Parts
from voiced.errors import VoicedError
from voiced.plugins.manager import Plugins
from voiced.runs.timetable import Timetable

CLOSING_SECONDS = 1
HEAD_START = 1
"""Seconds that the microphone may have to itself, before the other models' loading slows everything."""
TRIM_EVERY = 10


@contextmanager
def only_daemon(socket: Path) -> Iterator[None]:
    """The lock goes with the process, so a socket left by a crash does not block the next start."""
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


def assemble(plugins: Plugins, card: Card | None = None, history: History | None = None) -> Assistant:
    """An assistant that answers text at once, and loads each model when it is first needed."""
    card = card or PortAudioCard(plugins.config.listen.device, plugins.config.voice.device)
    return Assistant(Parts(Actor(plugins, history=history)), card)


async def dismiss(assistant: Assistant) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(CLOSING_SECONDS):
            await assistant.close()


@asynccontextmanager
async def assembled(plugins: Plugins, card: Card | None = None) -> AsyncIterator[Assistant]:
    assistant = assemble(plugins, card)
    try:
        yield assistant
    finally:
        await dismiss(assistant)


@asynccontextmanager
async def plugins_started(assistant: Assistant) -> AsyncIterator[None]:
    """What only a daemon does for them: `on_start`, `on_stop`, early connections, announcements, routines, tasks."""
    plugins = assistant.parts.actor.plugins
    duties = plugins.hooks.start(), plugins.connect(), plugins.announcements.deliver(assistant.announce)
    tasks = [asyncio.create_task(duty) for duty in duties]
    try:
        assistant.board.background = assistant.background
        async with assistant.runner.on_duty(), assistant.team.tasks.on_duty():
            tasks.append(asyncio.create_task(Timetable(assistant.runner).keep()))
            yield
    finally:
        for task in tasks:
            task.cancel()
        assistant.bell.abandon()
        assistant.signal(signals.Hushed())
        await plugins.hooks.stop()


async def keep_listening(assistant: Assistant) -> None:
    await assistant.load(assistant.parts.for_hearing)
    sys.setswitchinterval(0.001)  # How long an audio callback can wait for the interpreter.
    async with asyncio.TaskGroup() as tasks:
        tasks.create_task(assistant.listen())
        with suppress(TimeoutError):
            async with asyncio.timeout(HEAD_START):
                while not (assistant.microphone.name or assistant.microphone.fault or assistant.muted):
                    await asyncio.sleep(0.02)
        await assistant.warm_up()
        gc.unfreeze()  # What a reload has replaced.
        gc.collect()
        gc.freeze()  # A full collection of the libraries' objects would stall audio for a tenth of a second.
        while True:
            if assistant.state in ("idle", "muted"):
                await asyncio.to_thread(memory.give_back)
            await asyncio.sleep(TRIM_EVERY)
