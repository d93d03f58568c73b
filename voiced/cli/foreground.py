"""`voiced run` and `voiced dev`: the daemon, with a terminal to watch it and type to it."""

import asyncio
import os
import signal
import sys
import threading
from contextlib import suppress
from pathlib import Path

from voiced import events
from voiced.cli.display import Display
from voiced.config import Config
from voiced.daemon import memory
from voiced.daemon.api import serving
from voiced.daemon.assistant import Assistant
from voiced.daemon.lifetime import CLOSING_SECONDS, assembled, keep_listening, only_daemon, plugins_started
from voiced.errors import VoicedError
from voiced.limits import checked_text
from voiced.paths import database_path, hooks_path, socket_path
from voiced.plugins.manager import Plugins
from voiced.store.database import Database

HINTS = {
    "wake": 'Say "{phrase}" and your request',
    "open": "Just talk",
    "push": "Run `voiced listen` and talk",
}


def run(config: Config, reload: bool = False, project: Path | None = None) -> None:
    memory.share_one_heap()
    with only_daemon(socket_path()):
        plugins = Plugins(config, database=Database(database_path()), project=project)
        # `asyncio.run` would wait for busy threads.
        asyncio.new_event_loop().run_until_complete(_serve(plugins, reload))


async def _serve(plugins: Plugins, reload: bool) -> None:
    loop, display, stopping = asyncio.get_running_loop(), Display(), asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        loop.add_signal_handler(number, stopping.set)
    async with assembled(plugins) as assistant, serving(assistant, socket_path()), plugins_started(assistant):
        assistant.subscribers.append(display)
        display.line("Loading the models.", "dim")
        if sys.stdin and sys.stdin.isatty() and os.tcgetpgrp(0) == os.getpgrp():  # A background job must not read.
            threading.Thread(target=_read_lines, args=(assistant, display, loop), daemon=True).start()
        chores = [asyncio.create_task(_greet(assistant, display))]
        if reload:
            chores.append(asyncio.create_task(_reload_on_save(plugins, display)))
        listening = asyncio.create_task(keep_listening(assistant))
        listening.add_done_callback(lambda _: stopping.set())
        await stopping.wait()
        if listening.done():
            listening.result()
        for task in (*chores, listening):
            task.cancel()
        await asyncio.wait([listening], timeout=CLOSING_SECONDS)


async def _greet(assistant: Assistant, display: Display) -> None:
    await assistant.listening.wait()
    listen = assistant.parts.config.listen
    display.line(f"Ready. {HINTS[listen.mode].format(phrase=listen.wake_phrase)}, or type. Ctrl-C ends.", "green")
    display(events.StateChanged(assistant.state))


async def _reload_on_save(plugins: Plugins, display: Display) -> None:
    import watchfiles

    hooks_path().mkdir(parents=True, exist_ok=True)
    # An editor that saves by renaming would end the watch on a single file, so its folder is watched.
    paths = [hooks_path().resolve(), *([plugins.project.resolve()] if plugins.project else [])]
    folders = [path if path.is_dir() else path.parent for path in paths]
    display.line(f"Watching {' and '.join(map(str, paths))}.", "dim")
    wanted = watchfiles.PythonFilter(extra_extensions=[".toml", ".txt", ".md"])
    async for changes in watchfiles.awatch(*folders, watch_filter=wanted, ignore_permission_denied=True):
        try:
            for note in await plugins.reload([Path(file) for _, file in changes]):
                display.line(note, "green" if note.startswith("Loaded") else "yellow")
        except VoicedError as error:
            display(events.Failed(str(error)))


def _read_lines(assistant: Assistant, display: Display, loop: asyncio.AbstractEventLoop) -> None:
    async def ask(line: str) -> None:
        try:
            text = checked_text(line)
        except VoicedError as error:
            display(events.Failed(str(error)))
        else:
            with suppress(VoicedError):  # Already shown, as an event.
                await assistant.ask(text)

    for line in sys.stdin:
        if line.strip():
            asyncio.run_coroutine_threadsafe(ask(line), loop)
