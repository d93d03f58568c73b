"""What the computer has lately played, and where in it the microphone's sound lies."""

import numpy as np

from voiced.common.samples import RATE, Samples, silence

KEPT = 4 * RATE
LONGEST_DELAY, LONGEST_LEAD = RATE, RATE // 10
"""Samples by which an echo may follow its sound, as with a wireless speaker, or seem to come before it."""
CLEAR = 9
"""How many times the usual correlation a peak must be, to be an echo."""
BAND = 200, 5000
"""Hz."""
TAPS = 16
"""On each side of a point that lies between two samples."""


class Reference:
    """The last seconds of a stream, addressed by the count of samples since it began. Nothing older is kept."""

    def __init__(self) -> None:
        self.end = 0
        self._samples = silence(KEPT)

    def extend(self, block: Samples) -> None:
        self._samples = np.concatenate([self._samples[len(block) :], block])[-KEPT:]
        self.end += len(block)

    def between(self, start: int, end: int) -> Samples:
        """What is too old, or has not come yet, is silence."""
        start, end = start - self.end + KEPT, end - self.end + KEPT
        if start >= 0 and end <= KEPT:
            return self._samples[start:end]
        places = np.arange(start, end)
        padded: Samples = self._samples.take(places, mode="clip") * ((places >= 0) & (places < KEPT))
        return padded

    def at(self, position: float, count: int) -> Samples:
        """So many samples from a position that need not be whole."""
        whole, offsets = int(position // 1), np.arange(-TAPS, TAPS + 1) - position % 1
        kernel = np.sinc(offsets) * np.cos(offsets * np.pi / (2 * TAPS + 2)) ** 2
        return np.correlate(self.between(whole - TAPS, whole + count + TAPS), kernel.astype(np.float32), "valid")

    def locate(self, heard: Samples) -> int | None:
        """The position whose echo ends `heard`, or None if that holds no echo. The method is GCC-PHAT."""
        first = self.end - len(heard) - LONGEST_DELAY
        played = self.between(first, self.end + LONGEST_LEAD)
        size = 1 << len(played).bit_length()
        cross = np.fft.rfft(played, size) * np.fft.rfft(heard * np.hanning(len(heard)), size).conj()
        low, high = (hertz * size // RATE for hertz in BAND)
        cross[:low] = cross[high:] = 0
        likeness = np.abs(np.fft.irfft(cross / (np.abs(cross) + 1e-12))[: LONGEST_DELAY + LONGEST_LEAD])
        peak = int(likeness.argmax())
        return first + peak + len(heard) if likeness[peak] > CLEAR * np.sqrt(np.square(likeness).mean()) else None
