"""Holds something that is slow to find out, for those who cannot wait for it."""

import math
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Generic, TypeVar

from voiced import VoicedError

T = TypeVar("T")


class Cache(Generic[T]):
    """The list that `load` last gave, which is stale after so many seconds. It loads only when it is asked."""

    def __init__(self, load: Callable[[], list[T]], seconds: float) -> None:
        self._load, self._seconds = load, seconds
        self._items, self._loaded_at = list[T](), -math.inf
        self._loading = threading.RLock()
        self._background: threading.Thread | None = None

    def now(self) -> list[T]:
        """Loads it. Raises what `load` raises, and then holds nothing."""
        with self._loading:
            try:
                self._items = self._load()
            except VoicedError:
                self._items = []
                raise
            finally:
                self._loaded_at = time.monotonic()
            return self._items

    def recent(self) -> list[T]:
        """Waits for it, if it is stale."""
        with self._loading, suppress(VoicedError):
            if self.age > self._seconds:
                self.now()
        return self._items

    def held(self) -> list[T]:
        """Never waits. If it is stale, it is loaded in the background for the next time."""
        if self.age > self._seconds and not (self._background and self._background.is_alive()):
            self._background = threading.Thread(target=self.recent, name="desktop cache", daemon=True)
            self._background.start()
        return self._items

    @property
    def age(self) -> float:
        return time.monotonic() - self._loaded_at
