"""Brings events to one plugin, in order. The conversation never waits for it."""

import threading
from queue import SimpleQueue

from voiced.events import Event
from voiced.plugins.lane import in_thread
from voiced.plugins.plugin import Hook

BACKLOG = 1000
ASYNC_SECONDS = 30


class Inbox:
    def __init__(self, hook: Hook) -> None:
        self._hook = hook
        self._events: SimpleQueue[Event | threading.Event | None] = SimpleQueue()
        in_thread(self._work)

    def put(self, event: Event) -> None:
        if self._events.qsize() < BACKLOG:
            self._events.put(event)
        else:
            self._hook.plugin.note_fault("on_event", f"it is {BACKLOG:,} events behind, and is missing new ones.")

    def drain(self, seconds: float) -> None:
        """Blocks until it has caught up."""
        self._events.put(reached := threading.Event())
        reached.wait(seconds)

    def close(self) -> None:
        self._events.put(None)

    def _work(self) -> None:
        while event := self._events.get():
            if isinstance(event, threading.Event):
                event.set()
                continue
            try:
                self._hook.run({"event": event}, ASYNC_SECONDS)
            except BaseException as error:
                self._hook.plugin.note_fault("on_event", error)
