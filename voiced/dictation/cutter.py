"""Cuts continuous speech into pieces at its pauses. It counts frames, so a recording is cut as live sound is."""

from collections import deque
from collections.abc import Iterator

import numpy as np

from voiced.audio.vad import FRAME, FRAME_SECONDS, VoiceDetector
from voiced.common.samples import Samples

PAUSES = ((5, 0.34), (12, 0.14), (22, 0.02))
"""Up to so many seconds of speech, the pause that ends a piece. The longer a piece, the later its words are typed."""
LEAD, TAIL = round(0.3 / FRAME_SECONDS), round(0.06 / FRAME_SECONDS)
LULL = round(2.5 / FRAME_SECONDS)


class Lull:
    """The speaker has been quiet for long enough to expect the sentence's full stop."""


Piece = Samples | Lull


class Cutter:
    """Takes frames, and gives each piece as soon as it is over."""

    def __init__(self) -> None:
        self._lead: deque[Samples] = deque(maxlen=LEAD)
        self._piece: list[Samples] = []
        self._quiet = LULL

    def feed(self, frame: Samples, speaking: bool) -> Piece | None:
        self._quiet = 0 if speaking else self._quiet + 1
        if not (self._piece or speaking):
            self._lead.append(frame)
            return Lull() if self._quiet == LULL else None
        self._piece += [*self._lead, frame]
        self._lead.clear()
        seconds = len(self._piece) * FRAME_SECONDS
        pause = next((pause for longest, pause in PAUSES if seconds < longest), 0)
        return self.finish() if self._quiet >= round(pause / FRAME_SECONDS) else None

    def finish(self) -> Samples | None:
        """The piece under way, without the silence at its end."""
        frames, self._piece = self._piece, []
        end = len(frames) - max(0, self._quiet - TAIL)
        self._lead.extend(frames[end:])
        return np.concatenate(frames[:end]) if frames else None


def pieces_of(recording: Samples) -> Iterator[Piece]:
    detector, cutter = VoiceDetector(), Cutter()
    for start in range(0, len(recording) - FRAME + 1, FRAME):
        detector.feed(frame := recording[start : start + FRAME])
        if (piece := cutter.feed(frame, detector.speaking)) is not None:
            yield piece
    if (last := cutter.finish()) is not None:
        yield last
