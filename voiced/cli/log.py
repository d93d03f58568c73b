"""What the daemon writes when no terminal is watching: a line for each thing that happens, and none of the words."""

import logging
import os
import sys
import time
from collections.abc import Callable

from voiced import events
from voiced.cli.display import ending
from voiced.cli.terminal import printable
from voiced.plugins.manager import Plugins

log = logging.getLogger("voiced")

PRIORITIES = {logging.ERROR: 3, logging.WARNING: 4}
REPEAT_AFTER = 60
"""Seconds before the same fault is logged again."""


class Log:
    def __init__(self, plugins: Callable[[], Plugins]) -> None:
        self._plugins = plugins
        self._last_fault = "", 0.0
        handler = logging.StreamHandler(sys.stdout)  # Standard error is silenced while a device is being opened.
        handler.setFormatter(_Lines(lambda text: plugins().masker(text)))
        log.handlers = [handler]

    def __call__(self, event: events.Event) -> None:
        transcripts = self._plugins().config.log.transcripts
        match event:
            case events.UserMessage(text) if transcripts:
                log.info("you: %s", text)
            case events.Replied(text, interrupted, stages):
                if transcripts:
                    log.info("voiced: %s", text)
                log.info("Replied (%s).", ending(interrupted, stages))
            case events.ToolStarted(_, name):
                log.info("Running %s.", name)
            case events.MicrophoneChanged(name, None):
                log.info(f"Listening on {name}." if name else "The microphone is closed.")
            case events.Failed(message):
                if message != self._last_fault[0] or time.monotonic() > self._last_fault[1] + REPEAT_AFTER:
                    self._last_fault = message, time.monotonic()
                    log.error("%s", message)

    def line(self, text: str, style: str = "") -> None:
        log.info("%s", text)


class _Lines(logging.Formatter):
    """The journal stamps each line itself, and reads its priority from a prefix."""

    def __init__(self, mask: Callable[[str], str]) -> None:
        super().__init__()
        self._mask = mask
        stream = os.fstat(1)
        self._journal = os.environ.get("JOURNAL_STREAM") == f"{stream.st_dev}:{stream.st_ino}"

    def format(self, record: logging.LogRecord) -> str:
        text = " ".join(printable(self._mask(record.getMessage())).split())
        if self._journal:
            return f"<{PRIORITIES.get(record.levelno, 6)}>{text}"
        return f"{self.formatTime(record, '%Y-%m-%d %H:%M:%S')} {record.levelname.lower()}: {text}"
