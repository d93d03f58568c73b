"""A sound card as the rest of the program sees it: mono, at fixed rates, whatever the hardware has."""

from collections.abc import Callable
from typing import Protocol

from voiced.common.samples import Samples

INPUT_BLOCK = 0.02
OUTPUT_BLOCK = 0.01
"""Seconds. Short blocks react sooner and cost more; the speaker is closed when idle, so it can afford them."""


class Stream(Protocol):
    """An open microphone or speaker."""

    name: str
    overruns: int
    """How often we were too late to take the device's sound, or to give it ours."""

    def alive(self) -> bool: ...

    async def rerouted(self) -> bool:
        """Whether the config would now mean another device."""

    async def close(self) -> None: ...


class SoundCard(Protocol):
    """Opens streams. Their callbacks run on the card's own threads, and must only move samples."""

    async def record(self, deliver: Callable[[Samples], None]) -> Stream:
        """Pass each block from the microphone to `deliver`, at `RATE`."""

    async def play(self, fill: Callable[[int], Samples]) -> Stream:
        """Play what `fill(count)` returns, at `PLAY_RATE`."""
