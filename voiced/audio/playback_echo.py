"""Takes all that the computer plays out of what the microphone heard. The reference is the output's monitor."""

from collections import deque

import numpy as np

from voiced.audio.echo_filter import EchoFilter
from voiced.audio.reference import TAPS, Reference
from voiced.audio.vad import FRAME
from voiced.common.samples import Samples, rms

HISTORY = 100
"""Frames in which the echo is looked for."""
LOOK_EVERY, CHECK_EVERY = 25, 100
"""Frames between looks: at first, and once an echo is found or seems absent."""
LEAD = FRAME
"""Samples that the filter begins before the echo's strongest part."""
SILENT = 1e-4
PULL, DRIFT_PULL, MOST_DRIFT = 0.6, 0.02, 500e-6 * FRAME
"""The loop that keeps the reference in step: the shares of a frame's lateness that move its position and its rate."""
FADE = 0.85
"""Per frame. What the filter leaves of an echo lasts a little longer than the echo."""
MARGIN, LEAST_SHARE, MOST_SHARE = 4, 0.08, 1.0
"""A person is this many times louder than the echo's usual remains, and these shares of the echo bound that level."""


class PlaybackRemover:
    """Finds the monitor's echo in the microphone, and subtracts it. With none, as on headphones, it only looks."""

    def __init__(self) -> None:
        self.only_echo = False
        """What is left of the last frame is no more than the echo's remains."""
        self._reference = Reference()
        self._heard: deque[Samples] = deque(maxlen=HISTORY)
        self._frames, self._next_look = 0, HISTORY // 2
        self._offset: int | None = None
        """What the last look found: the position in the reference, less the samples heard."""
        self._filter: EchoFilter | None = None
        self._position = self._drift = self._echo_level = 0.0
        self._remains: deque[float] = deque(maxlen=400)
        self._silent_frames = 0

    @property
    def active(self) -> bool:
        return self._filter is not None

    @property
    def ready(self) -> bool:
        """Whether the next frame's reference has arrived."""
        return not self._filter or self._position + FRAME + TAPS < self._reference.end

    def played(self, block: Samples) -> None:
        self._reference.extend(block)

    def clean(self, heard: Samples) -> Samples:
        cleaned = heard - self._echo_in(heard)
        self._heard.append(heard)
        self._frames += 1
        if self._frames >= self._next_look:
            self._look()
        return cleaned

    def _echo_in(self, heard: Samples) -> Samples | float:
        self.only_echo = False
        if not self._filter:
            return 0
        reference = self._reference.at(self._position, FRAME)
        self._position += FRAME + self._drift
        self._silent_frames = self._silent_frames + 1 if rms(reference) < SILENT else 0
        if self._silent_frames > HISTORY // 2:
            return 0
        echo = self._filter.echo_in(heard, reference)
        self._position -= PULL * self._filter.lateness
        self._drift = min(max(self._drift - DRIFT_PULL * self._filter.lateness, -MOST_DRIFT), MOST_DRIFT)
        self._judge(rms(heard - echo), rms(echo))
        return echo

    def _judge(self, left: float, echo: float) -> None:
        self._echo_level = max(echo, FADE * self._echo_level, SILENT / 10)
        self._remains.append(left / self._echo_level)
        usual = sorted(self._remains)[len(self._remains) // 3]
        self.only_echo = left < self._echo_level * min(max(MARGIN * usual, LEAST_SHARE), MOST_SHARE)

    def _look(self) -> None:
        """Start afresh if two looks in a row put the echo where the filter cannot reach it."""
        heard, end = np.concatenate(self._heard), self._reference.end
        level = rms(self._reference.between(end - len(heard), end))
        position = self._reference.locate(heard) if level > SILENT else None
        earlier, self._offset = self._offset, None if position is None else position - self._frames * FRAME
        covered = self._filter and position is not None and LEAD / 4 < self._position - position < LEAD + 5 * FRAME
        unsettled = not covered and (position is not None or (not self._filter and self._frames < 3 * HISTORY))
        self._next_look = self._frames + (LOOK_EVERY if unsettled else CHECK_EVERY)
        if covered or position is None or earlier is None or abs(position - self._frames * FRAME - earlier) > LEAD / 2:
            return
        self._filter, self._position = EchoFilter(rms(heard) / level), position + LEAD - len(heard)
        self._remains.clear()
        for frame in self._heard:  # It learns from what has been heard already.
            self._echo_in(frame)
