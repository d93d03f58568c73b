"""One side of a meeting: its sound as it arrives, cut into pieces that know when they were said."""

import math
import threading
from collections import deque
from dataclasses import dataclass

import numpy as np

from voiced.audio.vad import FRAME, FRAME_SECONDS, VoiceDetector
from voiced.common.samples import Samples, silence
from voiced.dictation.cutter import LEAD, Cutter, Lull

PAUSES = ((5, 0.8), (11, 0.3), (16, 0.1), (18, 0.02))
"""As the cutter's. What is under way is lost in a crash, so no piece is long."""
TAIL = 0.3
MOST_WAITING = 60
"""Seconds of sound that may wait for a slow transcriber. Older sound is given up."""
BREAK = 1
"""Seconds without sound that mean that its device was closed."""


@dataclass(frozen=True)
class TimedPiece:
    """Its start is on the monotonic clock. It has no sound if that had to be given up."""

    start: float
    sound: Samples | None


class Channel:
    """`add` may be called on any thread, and `pieces` on one other."""

    def __init__(self) -> None:
        self._arrived: deque[tuple[float, Samples, bool | None]] = deque()
        self._lock = threading.Lock()
        self._lost_at: float | None = None
        self._left_out: deque[tuple[float, float]] = deque(maxlen=100)
        self._cutter, self._detector, self._spare = Cutter(PAUSES, TAIL), VoiceDetector(), silence(0)
        self._fed_until = self._cut_until = -math.inf

    @property
    def settled_until(self) -> float:
        """No piece that is still to come begins before this."""
        under_way = self._cutter.frames_under_way
        return (self._fed_until if under_way else self._cut_until) - max(under_way, LEAD) * FRAME_SECONDS

    def add(self, now: float, sound: Samples, speaking: bool | None = None) -> None:
        """`speaking` says whether there is a voice in a frame, if that is known already."""
        with self._lock:
            self._arrived.append((now, sound, speaking))
            while self._arrived[0][0] < now - MOST_WAITING:
                at, _, _ = self._arrived.popleft()
                self._lost_at = at if self._lost_at is None else self._lost_at

    def leave_out(self, start: float, end: float = math.inf) -> None:
        """Treat this time as silence. A span with no end lasts until it is given again with one."""
        if self._left_out and self._left_out[-1][0] == start:
            self._left_out[-1] = start, end
        else:
            self._left_out.append((start, end))

    def pieces(self, until: float) -> list[TimedPiece]:
        """Those that were over by then. It blocks."""
        with self._lock:
            due = [self._arrived.popleft() for _ in range(sum(at <= until for at, _, _ in self._arrived))]
            lost_at, self._lost_at, left_out = self._lost_at, None, tuple(self._left_out)
        found = [] if lost_at is None else [TimedPiece(lost_at, None)]
        for at, sound, speaking in due:
            if at > self._fed_until + BREAK:
                found += self._finish()
            self._fed_until = at
            if any(start <= at <= end for start, end in left_out):
                sound, speaking = np.zeros_like(sound), None if speaking is None else False
            found += self._feed(sound, speaking)
        self._cut_until = until
        return found + (self._finish() if until > self._fed_until + BREAK else [])

    def _feed(self, sound: Samples, speaking: bool | None) -> list[TimedPiece]:
        frames, self._spare = np.split(sound := np.concatenate([self._spare, sound]), [len(sound) // FRAME * FRAME])
        found = []
        for frame in frames.reshape(-1, FRAME):
            if speaking is None:
                self._detector.feed(frame)
            piece = self._cutter.feed(frame, self._detector.speaking if speaking is None else speaking)
            found += [] if isinstance(piece, Lull) else self._timed(piece)
        return found

    def _finish(self) -> list[TimedPiece]:
        return self._timed(self._cutter.finish())

    def _timed(self, piece: Samples | None) -> list[TimedPiece]:
        ago = self._cutter.seconds - self._cutter.began
        return [] if piece is None else [TimedPiece(self._fed_until - ago, piece)]
