"""`voiced run`: the daemon, with a terminal to watch it and type to it."""

import asyncio
import os
import signal
import sys
import threading
from contextlib import suppress

from voiced import events
from voiced.cli.display import Display
from voiced.config import Config
from voiced.daemon import memory
from voiced.daemon.api import serving
from voiced.daemon.assistant import Assistant
from voiced.daemon.lifetime import CLOSING_SECONDS, assembled, keep_listening, only_daemon
from voiced.errors import VoicedError
from voiced.limits import checked_text
from voiced.paths import socket_path

HINTS = {
    "wake": 'Say "{phrase}" and your request',
    "open": "Just talk",
    "push": "Run `voiced listen` and talk",
}


def run(config: Config) -> None:
    memory.share_one_heap()
    with only_daemon(socket_path()):
        asyncio.new_event_loop().run_until_complete(_serve(config))  # `asyncio.run` would wait for busy threads.


async def _serve(config: Config) -> None:
    loop, display, stopping = asyncio.get_running_loop(), Display(), asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        loop.add_signal_handler(number, stopping.set)
    async with assembled(config) as assistant, serving(assistant, socket_path()):
        assistant.subscribers.append(display)
        display.line("Loading the models.", "dim")
        if sys.stdin and sys.stdin.isatty() and os.tcgetpgrp(0) == os.getpgrp():  # A background job must not read.
            threading.Thread(target=_read_lines, args=(assistant, display, loop), daemon=True).start()
        greeting = asyncio.create_task(_greet(assistant, display))
        listening = asyncio.create_task(keep_listening(assistant))
        listening.add_done_callback(lambda _: stopping.set())
        await stopping.wait()
        if listening.done():
            listening.result()
        greeting.cancel()
        listening.cancel()
        await asyncio.wait([listening], timeout=CLOSING_SECONDS)


async def _greet(assistant: Assistant, display: Display) -> None:
    await assistant.listening.wait()
    listen = assistant.parts.config.listen
    display.line(f"Ready. {HINTS[listen.mode].format(phrase=listen.wake_phrase)}, or type. Ctrl-C ends.", "green")
    display(events.StateChanged(assistant.state))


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
