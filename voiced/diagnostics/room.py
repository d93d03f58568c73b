"""Measures the echo of a sound that is played in the user's room, and how much of it the canceller removes."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import soxr

from voiced.audio.capture import Capture
from voiced.audio.echo import EchoRemover
from voiced.audio.reference import KEPT, Reference
from voiced.audio.vad import FRAME
from voiced.common.samples import PLAY_RATE, RATE, Samples, rms, silence

NOISY = -42
"""Decibels under full scale. A voice at a laptop is about -25."""
LATE = 0.45
"""Seconds. WebRTC's canceller looks for an echo no further back than half a second."""
AUDIBLE, WELL_REMOVED = 10, 15
"""Decibels: of an echo over the noise, and taken off it."""


def decibels(audio: Samples) -> float:
    return 20 * math.log10(max(rms(audio), 1e-6))


@dataclass(frozen=True)
class Room:
    """Levels are in decibels under full scale."""

    noise: float
    echo: float
    remains: float
    delay: float | None
    """Seconds. None if the microphone does not hear the speaker."""

    def __str__(self) -> str:
        noise = f"noise {self.noise:.0f} dB"
        if self.delay is None:
            return f"{noise}, no echo, as with headphones"
        echo = f"echo {self.echo:.0f} dB after {self.delay * 1000:.0f} ms"
        return f"{noise}, {echo}, {self.echo - self.remains:.0f} dB of it removed"

    def advice(self) -> list[str]:
        poorly_removed = self.remains > max(self.noise + AUDIBLE, self.echo - WELL_REMOVED)
        found = {
            "The room is noisy, so speak from close by. Turn off any microphone boost, and move it from fans.": (
                self.noise > NOISY
            ),
            "The echo comes late, as from a wireless speaker, and may get through. A wired one is safer.": (
                (self.delay or 0) > LATE
            ),
            "Much of the echo remains. Turn the speaker down, as it may distort, and turn off any sound effects.": (
                self.delay is not None and poorly_removed
            ),
        }
        return [advice for advice, holds in found.items() if holds]


class RoomCapture(Capture):
    """A capture that also keeps, in order, every block that was played and heard."""

    def __init__(self, started: Callable[[], object], paused: Callable[[float], object]) -> None:
        super().__init__(started, paused)
        self._blocks: list[tuple[bool, Samples]] = []

    def played(self, block: Samples) -> None:
        self._blocks.append((True, block))
        super().played(block)

    def heard(self, block: Samples) -> None:
        self._blocks.append((False, block))
        super().heard(block)

    def room(self, quiet: Samples) -> Room:
        """`quiet` was recorded with nothing playing. The echo is judged on its second half, once it is learnt."""
        canceller, heard, cleaned, played = EchoRemover(), silence(0), silence(0), silence(0)
        at_the_start = 0
        for was_played, block in self._blocks:
            if was_played:
                at_the_start = at_the_start if len(played) else len(heard)
                canceller.played(block)
                played = np.concatenate([played, block])
                continue
            heard = np.concatenate([heard, block])
            while len(heard) - len(cleaned) >= FRAME:
                cleaned = np.concatenate([cleaned, canceller.clean(heard[len(cleaned) :][:FRAME])])
        heard, cleaned = heard[at_the_start:], cleaned[at_the_start:]
        delay, half = _delay(soxr.resample(played, PLAY_RATE, RATE), heard), len(cleaned) // 2
        return Room(decibels(quiet), decibels(heard[half:]), decibels(cleaned[half:]), delay)


def _delay(played: Samples, heard: Samples) -> float | None:
    """Both begin at the same moment."""
    end, reference = min(len(played), len(heard), KEPT), Reference()
    reference.extend(played[:end])
    position = reference.locate(heard[end // 2 : end])
    return None if position is None else max(0, end - position) / RATE
