"""Records from a microphone with many channels, of which any one may carry the voice."""

import sys
from collections.abc import Sequence

import numpy as np

from voiced.audio.devices import Device
from voiced.audio.system import Port
from voiced.common.samples import Samples

POSITIONS = [
    *"front-left front-right rear-left rear-right front-center lfe side-left side-right".split(),
    *(f"aux{number}" for number in range(24)),
]
"""ALSA's pulse plugin labels a stream's channels in this order, and the server fills each one by its label."""
WIDTHS = (2, 4, 5, 6, *range(8, len(POSITIONS) + 1))
"""The numbers of channels for which that holds."""
MEMORY = 0.998
"""How much of the measured levels is kept from one block to the next: they span about ten seconds."""


def channels_to_record(device: Device, ports: Sequence[Port]) -> int:
    """How many channels to open so that each input arrives apart. One is enough for mono or stereo, and costs least."""
    if "(hw:" in device.name or sys.platform != "linux":  # ALSA's other devices claim dozens, whatever is behind them.
        return device.channels if device.channels > 2 else 1
    port = next((port for port in ports if (port.id == device.port if device.port else port.default)), None)
    if not port or len(port.positions) <= 2:
        return 1
    return next((width for width in WIDTHS if set(port.positions) <= set(POSITIONS[:width])), 1)


class Downmix:
    """Adds the channels, and scales the sum to the level of the loudest.

    An average would make a voice on one of four channels 12 dB quieter, and a plain sum would clip one on all four.
    """

    def __init__(self, channels: int) -> None:
        self._energies, self._sum_energy = np.zeros(channels), 0.0

    def __call__(self, frames: Samples) -> Samples:
        """`frames` has a column for each channel."""
        total: Samples = frames.sum(1)
        self._energies = MEMORY * self._energies + np.square(frames).sum(0)
        self._sum_energy = MEMORY * self._sum_energy + float(total @ total)
        loudest = float(self._energies.max())
        return total * np.float32((loudest / self._sum_energy) ** 0.5) if self._sum_energy > loudest else total
