"""Takes what we played out of what the microphone heard."""

import numpy as np
from pywebrtc_audio import EchoCanceller

from voiced.samples import PLAY_RATE, RATE, Samples, silence

TAIL = 0.8
"""Seconds that a room and its devices can hold our sound. After that the canceller rests."""
MOST_BACKLOG = 0.15
"""A speaker whose clock is faster than the microphone's would push the reference behind its own echo."""

STEP = PLAY_RATE // RATE
# A streaming resampler would hold the reference back by 30 ms, which can be more than the echo's whole delay.
LOW_PASS = (np.sinc(np.arange(-24, 25) / STEP) * np.hamming(49) / STEP).astype(np.float32)


class EchoRemover:
    """Both streams advance together: each heard block uses up as much of what was played."""

    def __init__(self) -> None:
        self._canceller = EchoCanceller(RATE, 1)
        self._recent = silence(len(LOW_PASS) - 1)
        self._reference = silence(0)
        self._ringing = 0.0

    @property
    def active(self) -> bool:
        return self._ringing > 0

    def restart(self) -> None:
        """The speaker was opened again, so the echo's delay is a new one."""
        self._canceller.reset()
        self._reference = silence(0)

    def played(self, block: Samples) -> None:
        samples = np.concatenate([self._recent, block])
        self._recent = samples[len(block) :]
        self._reference = np.concatenate([self._reference, np.convolve(samples, LOW_PASS, "valid")[::STEP]])
        if len(self._reference) > MOST_BACKLOG * RATE:
            self._reference = self._reference[-int(MOST_BACKLOG * RATE / 3) :]

    def clean(self, heard: Samples) -> Samples:
        """`heard` is a multiple of 10 ms."""
        reference, self._reference = self._reference[: len(heard)], self._reference[len(heard) :]
        self._ringing = TAIL if len(reference) and reference.any() else self._ringing - len(heard) / RATE
        if not self.active:
            return heard
        reference = np.concatenate([reference, silence(len(heard) - len(reference))])
        return np.asarray(self._canceller.process(heard, reference), np.float32)
