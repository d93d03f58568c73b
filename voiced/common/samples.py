"""Sound as it passes between the parts: mono float32 in [-1, 1]."""

import math

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float32]

RATE = 16_000
"""Everything that is heard has this sample rate."""
PLAY_RATE = 48_000
"""Everything that is played has this sample rate."""


def silence(count: int) -> Samples:
    return np.zeros(count, np.float32)


def from_pcm(pcm: bytes | bytearray) -> Samples:
    samples: Samples = np.frombuffer(pcm, "<i2") / np.float32(32768)
    return samples


def to_pcm(samples: Samples) -> bytes:
    return bytes((samples.clip(-1, 1) * 32767).astype("<i2").data)


def rms(samples: Samples) -> float:
    return math.sqrt(samples @ samples / max(len(samples), 1))


def end_of_voice(audio: Samples) -> float:
    """The second after which all is 25 dB under the voice's own level."""
    step = RATE // 100
    levels = audio[: len(audio) // step * step].reshape(-1, step).std(1)
    return float((np.flatnonzero(levels >= np.percentile(levels, 90) * 10 ** (-25 / 20))[-1] + 1) * step / RATE)
