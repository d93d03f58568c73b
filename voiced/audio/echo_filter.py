"""A linear echo canceller: a partitioned-block Kalman filter in the frequency domain.

It only subtracts, so the user's words come through whole. A suppressor, such as WebRTC's, cuts into them: over
music it loses half, and it does not expose its own linear stage.
"""

import numpy as np

from voiced.audio.vad import FRAME
from voiced.common.samples import Samples

PARTITIONS = 32
"""Frames of echo that it models."""
DECAY = 6
"""Frames in which a room's echo is expected to lose most of its power."""
UNREST = 5e-4
"""The share of the room's response that is expected to change with each frame."""
CHANGED = 0.25
"""If the error is this like the predicted echo, the volume or the room has changed."""
TINY = 1e-12

_RADIANS = np.linspace(0, np.pi, FRAME + 1, dtype=np.float32)
_PRIOR = np.exp(-np.arange(PARTITIONS, dtype=np.float32) / DECAY)[:, None] / DECAY


class EchoFilter:
    """Learns how a reference reaches the microphone, a frame at a time."""

    def __init__(self, coupling: float) -> None:
        """`coupling` is about how loud the echo is, as a share of the reference."""
        self.lateness = 0.0
        """The samples by which the last frame's echo came later than predicted. It shows two clocks drifting."""
        self._spectra = np.zeros((PARTITIONS, FRAME + 1), np.complex64)
        self._response = np.zeros_like(self._spectra)
        self._first_doubt = _PRIOR * coupling**2
        self._doubt = np.tile(self._first_doubt, FRAME + 1)
        """The variance of each part of the response."""
        self._noise = np.zeros(FRAME + 1, np.float32)
        self._previous = np.zeros(FRAME, np.float32)
        self._products = np.zeros(3)
        """Running means of error times echo, echo squared, and error squared."""

    def echo_in(self, heard: Samples, reference: Samples) -> Samples:
        """The part of a frame that is the reference's echo."""
        self._spectra[1:] = self._spectra[:-1]
        self._spectra[0], self._previous = np.fft.rfft(np.concatenate([self._previous, reference])), reference
        echo: Samples = np.fft.irfft((self._response * self._spectra).sum(0))[FRAME:].astype(np.float32)
        self._adapt(heard - echo, echo)
        self._notice_change(heard - echo, echo)
        return echo

    def _adapt(self, error: Samples, echo: Samples) -> None:
        spectrum, predicted = np.fft.rfft(np.pad([error, echo], ((0, 0), (FRAME, 0))))
        powers = _power(self._spectra)
        self._noise += 0.5 * (_power(spectrum) - self._noise)
        uncertainty = (self._doubt * powers).sum(0) + 2 * self._noise + TINY
        gain = self._doubt / uncertainty
        taps = np.fft.irfft(self._response + gain * self._spectra.conj() * spectrum)
        self._response[:] = np.fft.rfft(taps[:, :FRAME], 2 * FRAME)
        self._doubt = self._doubt * (1 - 0.5 * gain * powers) + UNREST * _power(self._response)
        slope = -1j * _RADIANS * predicted
        evidence = float((_power(slope) / uncertainty).sum())
        self.lateness = float(((spectrum * slope.conj()).real / uncertainty).sum()) / (evidence + FRAME)

    def _notice_change(self, error: Samples, echo: Samples) -> None:
        """Left alone, a sure filter would take a change for someone talking, and learn nothing from it."""
        self._products += 0.08 * (np.array([error @ echo, echo @ echo, error @ error]) - self._products)
        shared, echoes, errors = self._products.tolist()
        if abs(shared) > CHANGED * (echoes * errors) ** 0.5 + 0.1 * echoes + TINY:
            scale = min(max(1 + shared / echoes, 0), 3)
            power = _power(self._response)
            self._doubt += min((1 - scale) ** 2, 1) * (power + self._first_doubt)
            self._response *= scale
            self._products[0] = 0


def _power(spectrum: np.ndarray) -> Samples:
    power: Samples = np.square(spectrum.real) + np.square(spectrum.imag)
    return power
