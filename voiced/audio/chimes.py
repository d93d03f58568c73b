"""Soft notes: rising for "listening", falling for "not understood". And an alarm's louder ones."""

import numpy as np

from voiced.audio.track import Track
from voiced.common.samples import PLAY_RATE

TUNES = {
    "listening": ((880, 1320), 0.08, 0.12),
    "not_understood": ((660, 495), 0.08, 0.12),
    "alarm": ((1047, 1319, 1568, 1047, 1319, 1568), 0.15, 0.35),
}
"""The pitches, each one's seconds, and the loudness."""


def chime(kind: str) -> Track:
    pitches, seconds, loudness = TUNES[kind]
    times = np.arange(seconds * PLAY_RATE) / PLAY_RATE
    track = Track()
    for pitch in pitches:
        track.add((loudness * np.hanning(len(times)) * np.sin(2 * np.pi * pitch * times)).astype(np.float32))
    track.finished = True
    return track
