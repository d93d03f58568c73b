"""Takes what we played out of what the microphone heard."""

import math
from collections import deque
from itertools import islice

import numpy as np
from pywebrtc_audio import EchoCanceller

from voiced.common.samples import PLAY_RATE, RATE, Samples, rms, silence

TAIL = 0.8
"""Seconds that a room and its devices can hold our sound. After that the canceller rests."""
MOST_BACKLOG = 0.15
"""Seconds of played sound that may queue up. With a fast speaker clock, it would fall behind its own echo."""
LEARNING = 3.0
"""Seconds of sound that the canceller needs to learn a room."""
MARGIN = 3
"""How many times louder than the echo so far a sound must be, to be taken for a person."""
LEAK = 0.55
"""A leak soon falls under this share of what was heard. A person stays over it."""
LEAK_FRAMES = 8
BREAK, SETTLING = 0.4, 0.8
"""Seconds. Even in a room that it knows, the canceller can leak the first syllables after a break in our sound."""
AUDIBLE = 0.01
FAINT = 0.05
"""An echo under this share of what is played, as on headphones, gives the canceller nothing to learn from."""
COUPLING_RISE = 1.02
"""Per frame, so that the estimate follows a volume knob."""
WINDOW, IN_FLIGHT = 40, 25
"""Frames of 20 ms: how far back levels are compared, and the longest that an echo takes to come back."""

STEP = PLAY_RATE // RATE
# A streaming resampler would hold the reference back by 30 ms, which can be more than the echo's whole delay.
LOW_PASS = (np.sinc(np.arange(-24, 25) / STEP) * np.hamming(49) / STEP).astype(np.float32)


class Learning:
    """Tells a person from our echo by loudness, while the canceller is new to the room and could mistake either."""

    def __init__(self) -> None:
        self._seconds = 0.0
        self._coupling = math.inf
        """The most that the echo can be, as a share of what is played. Other sounds only ever overstate it."""
        self._lately_heard = deque([0.0] * WINDOW, WINDOW)
        self._lately_played = deque([0.0] * WINDOW, WINDOW)

    @property
    def done(self) -> bool:
        return self._seconds >= LEARNING and self._coupling > FAINT

    def louder_than_echo(self, heard: Samples, reference: Samples) -> bool:
        level, played = rms(heard), rms(reference)
        self._lately_heard.append(level)
        self._lately_played.append(played)
        self._seconds += len(heard) / RATE * (played > AUDIBLE)
        arrived = max(islice(self._lately_played, WINDOW - IN_FLIGHT))
        if arrived > AUDIBLE and self._seconds >= TAIL:  # A wireless speaker can swallow the start of a sound.
            self._coupling = min(self._coupling * COUPLING_RISE, max(self._lately_heard) / arrived)
        return level > MARGIN * max(AUDIBLE, *self._lately_played) * self._coupling


class Leaks:
    """Tells whether what the canceller let through is only a remnant of a louder echo."""

    def __init__(self) -> None:
        self._lately: deque[tuple[float, float]] = deque(maxlen=LEAK_FRAMES)

    def likely(self, heard: Samples, cleaned: Samples) -> bool:
        self._lately.append((rms(heard), rms(cleaned)))
        before, after = map(sum, zip(*self._lately, strict=True))
        return after < LEAK * before or any(left < LEAK * level for level, left in islice(reversed(self._lately), 4))


class EchoRemover:
    """Cancels the echo. Each block that is heard uses up an equal length of what was played."""

    def __init__(self) -> None:
        self.doubtful = False
        """What is left of the last block may be our own sound."""
        self._canceller = EchoCanceller(RATE, 1)
        self._recent = silence(len(LOW_PASS) - 1)
        self._reference = silence(0)
        self._ringing = 0.0
        self._sounding = 0.0
        """Seconds since the last break in our sound."""
        self._blind = 0
        """Frames for which echo may still come of sound that the canceller has forgotten."""
        self._learning, self._leaks = Learning(), Leaks()

    @property
    def active(self) -> bool:
        return self._ringing > 0

    def restart(self) -> None:
        """The speaker was opened again, so the echo's delay is a new one."""
        self._canceller.reset()
        self._learning = Learning()
        self._reference = silence(0)

    def slipped(self) -> None:
        """The speaker ran dry, which shifts the echo. A canceller that trusts the old delay leaks all of it."""
        self._canceller.reset()
        self._learning, self._blind = Learning(), IN_FLIGHT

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
        self.doubtful, self._blind = self.active and self._blind > 0, max(0, self._blind - 1)
        if not self.active:
            return heard
        self._sounding = 0 if self._ringing < TAIL - BREAK else self._sounding + len(heard) / RATE
        reference = np.concatenate([reference, silence(len(heard) - len(reference))])
        cleaned = np.asarray(self._canceller.process(heard, reference), np.float32)
        if not self._learning.done and self._learning.louder_than_echo(heard, reference):
            return heard
        if not self._learning.done or self._sounding < SETTLING:
            self.doubtful |= self._leaks.likely(heard, cleaned)
        return cleaned
