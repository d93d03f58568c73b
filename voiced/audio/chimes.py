"""Two soft notes: rising for "listening", falling for "not understood"."""

import numpy as np

from voiced.audio.track import Track
from voiced.samples import PLAY_RATE

NOTES = {"listening": (880, 1320), "not_understood": (660, 495)}
NOTE_SECONDS = 0.08


def chime(kind: str) -> Track:
    times = np.arange(NOTE_SECONDS * PLAY_RATE) / PLAY_RATE
    track = Track()
    for pitch in NOTES[kind]:
        track.add((0.12 * np.hanning(len(times)) * np.sin(2 * np.pi * pitch * times)).astype(np.float32))
    track.finished = True
    return track
