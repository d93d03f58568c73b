"""Tells the person who is calling from talk in the background, such as a television's, by how loud each is."""

from collections import deque
from itertools import islice

import numpy as np

from voiced.audio.vad import FRAME, FRAME_SECONDS
from voiced.common.samples import RATE, Samples, rms

NEARER = 2.4
"""How many times louder than the background's loud parts a voice must be, to be taken for someone else.

Someone who calls out is well above their own talk, and with much less the soft end of their request is lost.
"""
RISE = 1.3
"""A syllable may open the wake phrase if it is so much louder than those before, and tops the background's."""
BETWEEN = 0.85
"""While the caller is followed, a frame is theirs from this share of the level midway between the two."""
TAIL, OPENING, ENOUGH, STALE = (round(seconds / FRAME_SECONDS) for seconds in (0.24, 2, 1.5, 8))
"""Frames: of a word's soft end; in which a voice may be the caller's; of talk to go by; until that is forgotten."""
SYLLABLE, LULL = (round(seconds / FRAME_SECONDS) for seconds in (0.1, 0.4))
"""Frames: over which a rise is measured; and after one, before the next counts."""
WORD = round(0.2 * RATE)


class Foreground:
    """With no talk in the background, or talk as loud as the caller, it changes nothing."""

    def __init__(self) -> None:
        self._frame = 0
        self._background: deque[float] = deque(maxlen=400)
        self._opening: deque[tuple[int, float]] = deque()
        """The latest voiced frames' numbers and levels. They join the background if nobody turns out to be calling."""
        self._recent: deque[float] = deque(maxlen=SYLLABLE)
        self._syllables: deque[float] = deque([0] * (3 * SYLLABLE + 1), 3 * SYLLABLE + 1)
        """The level of the syllable that ends at each of the latest frames."""
        self._loud_parts = self._threshold = 0.0
        self._following = False
        self._talk_lasted = 0
        """Frames since the last long silence."""
        self._last_talk = self._last_nearer = self._last_loud = -STALE

    @property
    def background(self) -> float:
        """The level of the loud parts of other talk, or 0 if there has been none lately."""
        return self._loud_parts

    @property
    def is_talked_over(self) -> bool:
        """Whether the other talk was still going on as the call began. If not, it may have been the caller's own."""
        return self._loud_parts > 0 and self._talk_lasted > OPENING

    @property
    def shuts_out_the_background(self) -> bool:
        return self._threshold > 0

    def follow(self, on: bool) -> None:
        """Begin or end a conversation with whoever has just been speaking."""
        if on != self._following:
            caller = float(np.percentile([level for _, level in self._opening] or [0], 90))
            nearer = on and caller > NEARER * self._loud_parts
            self._following, self._threshold = on, BETWEEN * (caller * self._loud_parts) ** 0.5 if nearer else 0
            self._opening.clear()
            self._last_talk = self._last_loud = self._frame

    def admits(self, level: float) -> bool:
        """Whether the next frame may count as a voice."""
        self._frame += 1
        if level > self._threshold:
            self._last_loud = self._frame
        return not self._threshold or self._frame - self._last_loud <= TAIL

    def may_hold_caller(self, audio: Samples) -> bool:
        """A second look at a whole sound. The background's peaks pass `admits`, but seldom last as long as a word."""
        starts = range(0, max(1, len(audio) - WORD), FRAME)
        return any(rms(audio[start : start + WORD]) >= self._threshold for start in starts)

    def nearer_voice_begins(self, level: float, speaking: bool) -> bool:
        """Whether, in the frame that was just admitted, someone starts to talk over the background."""
        if not self._following:
            self._learn(level, speaking)
        self._recent.append(level**2)
        self._syllables.append(now := (sum(self._recent) / SYLLABLE) ** 0.5)
        if self._threshold or not (speaking and now > self._loud_parts > 0) or self._frame - self._last_nearer <= LULL:
            return False
        if begins := bool(now > RISE * max(islice(self._syllables, 2 * SYLLABLE))):
            self._last_nearer = self._frame
        return begins

    def _learn(self, level: float, speaking: bool) -> None:
        self._talk_lasted = 0 if self._frame - self._last_talk > ENOUGH else self._talk_lasted + 1
        if speaking:
            self._opening.append((self._frame, level))
            self._last_talk = self._frame
        elif self._frame - self._last_talk > STALE:
            self._background.clear()
            self._loud_parts = 0
        if self._opening and self._opening[0][0] < self._frame - OPENING:
            self._background.append(self._opening.popleft()[1])
            if len(self._background) >= ENOUGH and not self._frame % 10:
                self._loud_parts = float(np.percentile(self._background, 95))
