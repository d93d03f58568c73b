"""Passes each event to everyone who has subscribed."""

import logging
from collections.abc import Callable

from voiced.events import Event

log = logging.getLogger(__name__)

Publish = Callable[[Event], object]


class EventBus:
    """Calls its subscribers in order. One that fails is logged, and the rest still run."""

    def __init__(self, mask: Callable[[str], str]) -> None:
        """`mask` hides secrets in the report of a subscriber that fails."""
        self._mask, self._subscribers = mask, list[Publish]()

    def subscribe(self, subscriber: Publish) -> None:
        self._subscribers.append(subscriber)

    def unsubscribe(self, subscriber: Publish) -> None:
        self._subscribers.remove(subscriber)

    def publish(self, event: Event) -> None:
        for subscriber in tuple(self._subscribers):
            try:
                subscriber(event)
            except Exception as error:
                log.warning("A handler of the %s event failed: %s", event.type, self._mask(repr(error)))
