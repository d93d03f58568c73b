"""Passes dictated text from the floor to the plugin that asked for it."""

import asyncio
from collections.abc import Callable

from voiced.turn_taking import signals

Pieces = asyncio.Queue[str | None]
"""Pieces of dictated text. None marks the end."""


class Dictation:
    """The queue of the one dictation that may be under way."""

    def __init__(self, signal: Callable[[signals.Signal], None]) -> None:
        self._signal = signal
        self._pieces: Pieces | None = None

    def begin(self) -> Pieces:
        """Start a dictation, ending any that is under way."""
        self.ended()
        self._pieces = Pieces()
        self._signal(signals.Dictating(True))
        return self._pieces

    def abandon(self, pieces: Pieces) -> None:
        """End this dictation, as its plugin has stopped reading it."""
        if self._pieces is pieces:
            self._signal(signals.Dictating(False))

    def take_down(self, text: str) -> None:
        if self._pieces:
            self._pieces.put_nowait(text)

    def ended(self) -> None:
        pieces, self._pieces = self._pieces, None
        if pieces:
            pieces.put_nowait(None)
