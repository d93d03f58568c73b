"""A sound card as the rest of the program sees it: mono, at fixed rates, whatever the hardware has."""

from collections.abc import Callable
from typing import Protocol

from voiced.common.samples import Samples

INPUT_BLOCK = 0.02
OUTPUT_BLOCK = 0.01
"""Seconds. Short blocks react sooner and cost more; the speaker is closed when idle, so it can afford them."""


class Stream(Protocol):
    name: str
    overruns: int
    """How often we were too late to take the device's sound, or to give it ours."""

    def alive(self) -> bool: ...

    async def rerouted(self) -> bool:
        """Whether the config would now mean another device."""

    async def close(self) -> None: ...


class SoundCard(Protocol):
    """Callbacks run on the card's own threads, and must only move samples."""

    async def record(self, deliver: Callable[[Samples], None]) -> Stream:
        """Deliver what is heard, at `RATE`."""

    async def play(self, fill: Callable[[int], Samples]) -> Stream:
        """Ask for so many samples at a time, at `PLAY_RATE`."""
