"""Cuts continuous speech into pieces at its pauses. It counts frames, so a recording is cut as live sound is."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from voiced.audio.vad import FRAME, FRAME_SECONDS, VoiceDetector
from voiced.common.samples import Samples, silence

PAUSES = ((5, 0.34), (12, 0.14), (22, 0.02))
"""Up to so many seconds of speech, the pause that ends a piece. The longer a piece, the later its words are typed."""
LEAD = round(0.3 / FRAME_SECONDS)
LULL = round(2.5 / FRAME_SECONDS)


class Lull:
    """The speaker has been quiet for long enough to expect the sentence's full stop."""


Piece = Samples | Lull


class Cutter:
    """Takes frames, and gives each piece as soon as it is over."""

    def __init__(self, pauses: Sequence[tuple[float, float]] = PAUSES, tail: float = 0.06) -> None:
        """`tail` is the seconds of quiet that a piece keeps at its end."""
        self._pauses, self._tail, self._frames = pauses, round(tail / FRAME_SECONDS), 0
        self.began = 0.0
        """When the last piece did, in seconds."""
        self._lead: deque[Samples] = deque(maxlen=LEAD)
        self._piece: list[Samples] = []
        self._quiet = LULL

    @property
    def under_way(self) -> Samples:
        return np.concatenate([silence(0), *self._piece])

    @property
    def frames_under_way(self) -> int:
        return len(self._piece)

    @property
    def seconds(self) -> float:
        """Of all that it has been fed."""
        return self._frames * FRAME_SECONDS

    def feed(self, frame: Samples, speaking: bool) -> Piece | None:
        self._frames += 1
        self._quiet = 0 if speaking else self._quiet + 1
        if not (self._piece or speaking):
            self._lead.append(frame)
            return Lull() if self._quiet == LULL else None
        self._piece += [*self._lead, frame]
        self._lead.clear()
        seconds = len(self._piece) * FRAME_SECONDS
        pause = next((pause for longest, pause in self._pauses if seconds < longest), 0)
        return self.finish() if self._quiet >= round(pause / FRAME_SECONDS) else None

    def finish(self) -> Samples | None:
        """The piece under way, without the silence at its end."""
        frames, self._piece = self._piece, []
        end = len(frames) - max(0, self._quiet - self._tail)
        self.began = (self._frames - len(frames)) * FRAME_SECONDS
        self._lead.extend(frames[end:])
        return np.concatenate(frames[:end]) if frames else None


def pieces_of(recording: Iterable[Samples], cutter: Cutter) -> Iterator[Piece]:
    """The recording comes in parts of any length."""
    detector, held = VoiceDetector(), silence(0)
    for part in recording:
        held = np.concatenate([held, part])
        for frame in held[: (whole := len(held) // FRAME * FRAME)].reshape(-1, FRAME):
            detector.feed(frame)
            if (piece := cutter.feed(frame, detector.speaking)) is not None:
                yield piece
        held = held[whole:]
    if (last := cutter.finish()) is not None:
        yield last
