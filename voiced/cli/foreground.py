"""`voiced run` and `voiced dev`: the daemon, with a terminal to watch it and type to it, or else a log."""

import asyncio
import math
import os
import signal
import sys
import threading
from contextlib import suppress
from pathlib import Path

from voiced import events
from voiced.cli import offer
from voiced.cli.display import Display
from voiced.cli.log import Log
from voiced.common import memory
from voiced.common.limits import checked_text
from voiced.config import Config
from voiced.daemon.daemon import Daemon
from voiced.daemon.lifetime import only_daemon
from voiced.errors import VoicedError
from voiced.paths import hooks_path, routines_path, socket_path
from voiced.server import tcp
from voiced.server.api import serving
from voiced.service.systemd import Notifier
from voiced.weights.large import LargeModel

STOPPING_SECONDS = 3
HINTS = {
    "wake": 'Say "{phrase}" and your request',
    "open": "Just talk",
    "push": "Run `voiced listen` and talk",
}


def run(config: Config, file: Path | None, watch: bool = False, project: Path | None = None) -> None:
    memory.share_one_heap()
    with only_daemon(socket_path()):
        larger = offer.agreed(config, may_ask=os.isatty(1) and _has_the_keyboard())
        # `asyncio.run` would wait for busy threads.
        asyncio.new_event_loop().run_until_complete(_serve(config, file, watch, project, larger))


async def _serve(
    config: Config, file: Path | None, watch: bool, project: Path | None, larger: list[LargeModel]
) -> None:
    loop, stopping, hung_up = asyncio.get_running_loop(), asyncio.Event(), asyncio.Event()
    daemon, notifier, in_terminal = Daemon(file, project), Notifier(), os.isatty(1)
    for number in (signal.SIGINT, signal.SIGTERM):
        loop.add_signal_handler(number, stopping.set)
    # A terminal sends SIGHUP too, as it closes.
    loop.add_signal_handler(signal.SIGHUP, lambda: (stopping if in_terminal and not os.isatty(1) else hung_up).set())
    async with daemon.opened(config), serving(daemon, socket_path()):
        display = Display() if in_terminal or watch else Log(lambda: daemon.runtime)
        daemon.events.subscribe(display)
        daemon.displays += in_terminal
        display.line("Loading the models.", "dim")
        if typing := _has_the_keyboard():
            threading.Thread(target=_read_lines, args=(daemon, display, loop), daemon=True).start()
        background = [
            _greet(daemon, display, typing),
            _reload_on(hung_up, daemon),
            _fetch(larger, file, daemon, display),
            notifier.keep_alive(lambda: _summary(daemon)),
        ]
        background += [tcp.serve(daemon), *([_reload_on_save(daemon, display)] if watch else [])]
        tasks = [asyncio.create_task(work) for work in background]
        running = asyncio.create_task(daemon.run())
        running.add_done_callback(lambda _: stopping.set())
        await stopping.wait()
        notifier.send("STOPPING=1")
        if running.done():
            running.result()
        for task in (*tasks, running):
            task.cancel()
        await asyncio.wait([running], timeout=STOPPING_SECONDS)


def _has_the_keyboard() -> bool:
    """A background job must not read."""
    return os.isatty(0) and os.tcgetpgrp(0) == os.getpgrp()


async def _fetch(models: list[LargeModel], file: Path | None, daemon: Daemon, display: Display | Log) -> None:
    await daemon.runtime.warm.wait()  # The small models come first.
    if hint := await asyncio.to_thread(offer.hint, daemon.runtime.config):
        display.line(hint, "dim")
    await offer.fetch(models, file, lambda line: display.line(line, "dim"))


def _summary(daemon: Daemon) -> str:
    status = daemon.status()
    return str(next(iter(status["faults"]), "loading the models" if status["loading"] else status["state"]))


async def _greet(daemon: Daemon, display: Display | Log, typing: bool) -> None:
    while (status := daemon.status())["loading"] or not (status["ready"] or status["muted"]):
        await asyncio.sleep(0.05 if status["loading"] else 1)
    listen = daemon.runtime.config.listen
    hint = "Run `voiced unmute`" if status["muted"] else HINTS[listen.mode].format(phrase=listen.wake_phrase)
    display.line(f"Ready. {hint}{', or type. Ctrl-C ends' * typing}.", "green")
    display(events.StateChanged(status["state"]))


async def _reload_on(hung_up: asyncio.Event, daemon: Daemon) -> None:
    while await hung_up.wait():
        hung_up.clear()
        with suppress(VoicedError):  # Already shown, as an event.
            await daemon.reload()


async def _reload_on_save(daemon: Daemon, display: Display | Log) -> None:
    import watchfiles

    for folder in (own := [hooks_path(), routines_path()]):
        folder.mkdir(parents=True, exist_ok=True)
    # An editor that saves by renaming would end the watch on a single file, so its folder is watched.
    paths = [path.resolve() for path in (*own, daemon.runtime.project) if path]
    folders = [path if path.is_dir() else path.parent for path in paths]
    display.line(f"Watching {', '.join(map(str, paths))}.", "dim")
    wanted = watchfiles.PythonFilter(extra_extensions=[".toml", ".TOML", ".txt", ".md", ".ftl"])
    async for changes in watchfiles.awatch(*folders, watch_filter=wanted, ignore_permission_denied=True):
        try:
            for note in await daemon.runtime.plugins.reload([Path(file) for _, file in changes]):
                display.line(note, "green" if note.startswith("Loaded") else "yellow")
        except VoicedError as error:
            display(events.Failed(str(error)))


def _read_lines(daemon: Daemon, display: Display | Log, loop: asyncio.AbstractEventLoop) -> None:
    async def ask(line: str) -> None:
        try:
            text = checked_text(line)
        except VoicedError as error:
            display(events.Failed(str(error)))
        else:
            with suppress(VoicedError):  # Already shown, as an event.
                await daemon.runtime.session.ask(
                    text, watching_since=-math.inf if isinstance(display, Display) else math.inf
                )

    for line in sys.stdin:
        if line.strip():
            asyncio.run_coroutine_threadsafe(ask(line), loop)
