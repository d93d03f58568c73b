"""What the daemon writes when no terminal is watching: a line for each thing that happens, and none of the words."""

import logging
import os
import re
import sys
import time
from collections.abc import Callable

from voiced import events
from voiced.cli.display import ending
from voiced.cli.terminal import printable
from voiced.runtime import Runtime

log = logging.getLogger("voiced")

PRIORITIES = {logging.ERROR: 3, logging.WARNING: 4}
WORD = re.compile(r"\w{4,}|\d+")
REPEAT_AFTER = 60
"""Seconds before the same fault is logged again."""


class Log:
    """Writes events to the log, hiding the user's words unless `log.transcripts` is set."""

    def __init__(self, runtime: Callable[[], Runtime]) -> None:
        self._runtime = runtime
        self._last_fault = "", 0.0
        self._words: set[str] = set()
        """The words of the current request, which are blanked out of error messages."""
        handler = logging.StreamHandler(sys.stdout)
        handler.setFormatter(_LineFormatter(runtime))
        log.handlers = [handler]
        log.propagate = False  # Any library can give the root logger a handler, which would repeat each line unmasked.

    def __call__(self, event: events.Event) -> None:
        transcripts = self._runtime().config.log.transcripts
        match event:
            case events.UserMessage(text) if transcripts:
                log.info("you: %s", text)
            case events.UserMessage(text):
                self._words.update(WORD.findall(text.casefold()))
            case events.Replied(text, interrupted, stages):
                self._words.clear()
                if transcripts and not event.ephemeral:
                    log.info("voiced: %s", text)
                log.info("Replied (%s).", ending(interrupted, stages))
            case events.ToolStarted(_, name):
                log.info("Running %s.", name)
            case events.TaskChanged(number, agent, status):
                log.info("Task %d, for %s: %s.", number, agent, status)
            case events.RoutineProgress(_, name, status, step, steps):
                log.info("The routine %s: %s, at step %d of %d.", name, status, step, steps)
            case events.MicrophoneChanged(name, None):
                log.info(f"Listening on {name}." if name else "The microphone is closed.")
            case events.Failed(message):
                if message != self._last_fault[0] or time.monotonic() > self._last_fault[1] + REPEAT_AFTER:
                    self._last_fault = message, time.monotonic()
                    log.error("%s", WORD.sub(self._unless_quoted, message))

    def line(self, text: str, style: str = "") -> None:
        log.info("%s", text)

    def _unless_quoted(self, word: re.Match[str]) -> str:
        return "…" if word[0].casefold() in self._words else word[0]


class _LineFormatter(logging.Formatter):
    """Formats a masked line: with a priority prefix for the journal, and otherwise with the time."""

    def __init__(self, runtime: Callable[[], Runtime]) -> None:
        super().__init__()
        self._runtime = runtime
        stream = os.fstat(1)
        self._journal = os.environ.get("JOURNAL_STREAM") == f"{stream.st_dev}:{stream.st_ino}"

    def format(self, record: logging.LogRecord) -> str:
        runtime, text = self._runtime(), record.getMessage()
        text = text if runtime.config.log.transcripts else getattr(record, "gist", text)
        text = " ".join(printable(runtime.masker(text)).split())
        if self._journal:
            return f"<{PRIORITIES.get(record.levelno, 6)}>{text}"
        return f"{self.formatTime(record, '%Y-%m-%d %H:%M:%S')} {record.levelname.lower()}: {text}"
