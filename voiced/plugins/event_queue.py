"""Brings events to the plugins, in order. The conversation never waits, and no plugin waits for another."""

import contextvars
import threading
import time
from collections.abc import Sequence
from queue import SimpleQueue

from voiced.common.threads import in_thread
from voiced.events import Event
from voiced.plugins.plugin import Hook

BACKLOG, MOST_BEHIND = 1000, 100_000
"""The most events held for a plugin that has stopped taking them, and for one that is working through a burst."""
ASYNC_SECONDS = 30
GATHER = 0.02
"""Seconds. Events come in bursts, when a turn is busiest, and each plugin is woken once for a burst."""

Item = Event | threading.Semaphore | None
"""A semaphore is released when it is reached, and None is the last."""


class EventQueue:
    """Delivers events to each plugin's `on_event`, on a thread for each plugin."""

    def __init__(self, hooks: Sequence[Hook]) -> None:
        self._inboxes = [(hook, SimpleQueue[Item]()) for hook in hooks]
        self._items = SimpleQueue[Item]()
        for hook, inbox in self._inboxes:
            run = contextvars.copy_context().run  # It holds the user's language.
            threading.Thread(target=run, args=(_read, hook, inbox), name="plugin events", daemon=True).start()
        if hooks:
            in_thread(self._deliver)

    def send(self, item: Item) -> None:
        if self._inboxes:
            self._items.put(item)

    def drain(self, seconds: float) -> None:
        """Blocks until the plugins have had every event so far."""
        deadline = time.monotonic() + seconds
        self.send(reached := threading.Semaphore(0))
        for _ in self._inboxes:
            reached.acquire(timeout=max(0, deadline - time.monotonic()))

    def _deliver(self) -> None:
        burst: list[Item] = []
        left_with: dict[SimpleQueue[Item], int] = {}
        while None not in burst:
            burst = [self._items.get()]
            time.sleep(GATHER)
            burst += [self._items.get() for _ in range(self._items.qsize())]
            for hook, inbox in self._inboxes:
                stuck = inbox.qsize() >= min(max(BACKLOG, left_with.get(inbox, 0)), MOST_BEHIND)
                if stuck and None not in burst:
                    hook.plugin.note_fault("on_event", f"it is {BACKLOG:,} events behind, and is missing new ones.")
                    continue
                for item in burst:
                    inbox.put(item)
                left_with[inbox] = inbox.qsize()


def _read(hook: Hook, inbox: SimpleQueue[Item]) -> None:
    while item := inbox.get():
        if isinstance(item, threading.Semaphore):
            item.release()
            continue
        try:
            hook.run({"event": item}, ASYNC_SECONDS)
        except BaseException as error:
            hook.plugin.note_fault("on_event", error)
