"""Knows whoever began the conversation, for as long as it lasts. Nothing of their voice leaves memory."""

import numpy as np

from voiced.audio import speakers
from voiced.audio.foreground import NEARER, Foreground
from voiced.common.samples import RATE, Samples
from voiced.session.backends import SpeechBackends

SOFTER = 10 ** (-4.5 / 20)
"""The share of the call's level at which talk is still as loud."""
SAME, NOT_PLAINLY_OTHER = 0.3, 0.15
"""Likeness of two voiceprints. The second is enough for talk that also stands well out from the background."""
BRIEF = 0.7
"""Seconds of voice that are too few to know it by."""
OPENING, LATEST = 3 * RATE, 8 * RATE
"""The samples of long talk that are looked at."""


class Caller:
    def __init__(self, speech: SpeechBackends, foreground: Foreground) -> None:
        self._speech, self._foreground = speech, foreground
        self._call: Samples | None = None
        self._voiceprint: Samples | None = None
        self._others_spoke = False

    @property
    def has_company(self) -> bool:
        return self._others_spoke or self._foreground.background > 0

    @property
    def is_crowded(self) -> bool:
        """Whether others talk so near that level alone does not keep them out."""
        return self.has_company and not self._foreground.shuts_out_the_background

    def meet(self, call: Samples) -> None:
        self._call, self._voiceprint = call[:LATEST], None

    def forget(self) -> None:
        self._call, self._voiceprint, self._others_spoke = None, None, False

    def note_another(self) -> None:
        self._others_spoke = True

    async def is_speaking(self, audio: Samples) -> bool | None:
        """None if it is too brief to tell, and nobody else has been heard. In any other doubt, False."""
        if self._call is None:
            return not self.is_crowded
        level, is_brief = speakers.loudness(audio), speakers.voiced_seconds(audio) < BRIEF
        as_loud = level >= SOFTER * speakers.loudness(self._call)
        if not self.has_company:
            return as_loud or (None if is_brief else (await self._likeness(audio) or 0) >= SAME)
        stands_out = level > NEARER * self._foreground.background > 0
        if not as_loud or is_brief or (likeness := await self._likeness(audio)) is None:
            return as_loud and stands_out
        return likeness >= (NOT_PLAINLY_OTHER if stands_out else SAME)

    async def end_of_talk(self, audio: Samples) -> int:
        """The sample after which only others talk, in a recording that the caller opens."""
        if not self._foreground.is_talked_over:
            return len(audio)
        part = np.concatenate([audio[:OPENING], audio[OPENING:][-LATEST:]])
        voices = await (await self._speech.transcriber()).voices(part) if self.is_crowded else None
        return len(audio) - len(part) + speakers.end_of_caller(part, voices, self._foreground.background)

    async def _likeness(self, audio: Samples) -> float | None:
        if self._voiceprint is None and (call := self._call) is not None:
            found = await self._voiceprint_of(call)
            self._voiceprint = found if call is self._call else None  # The conversation may have ended meanwhile.
        known, heard = self._voiceprint, await self._voiceprint_of(audio[:LATEST])
        return None if known is None or heard is None else float(known @ heard)

    async def _voiceprint_of(self, audio: Samples) -> Samples | None:
        voices = await (await self._speech.transcriber()).voices(audio)
        return None if voices is None else speakers.voiceprint(audio, voices)
