"""Turns the microphone's sound and the computer's into one series of timed lines."""

import asyncio
import math
from collections import deque
from collections.abc import Awaitable, Callable
from typing import Literal, NamedTuple

from rapidfuzz import fuzz, utils

from voiced.audio.vad import is_surely_speech
from voiced.backends import Transcript
from voiced.common.samples import RATE, Samples
from voiced.dictation.channel import Channel, TimedPiece
from voiced.dictation.subtitles import Line, lines_in
from voiced.language import current

Source = Literal["microphone", "computer"]

ECHO_DELAY = 1.0
"""Seconds by which the microphone may hear something after it was played."""
ECHO_LIKENESS = 70
"""Out of 100."""
FEW_WORDS = 2
"""So few must have been played word for word, as their letters are found in most sentences: "no" is in "know"."""


class Said(NamedTuple):
    """A line has no text if its words are lost."""

    source: Source
    line: Line


class Minutes:
    """Sound goes into its two channels. It holds only what has not been given out yet."""

    def __init__(self, transcribe: Callable[[Samples], Awaitable[Transcript | None]]) -> None:
        """`transcribe` gives None after a fault."""
        self.microphone, self.computer = Channel(), Channel()
        self._transcribe = transcribe
        self._held: list[Said] = []
        self._played: deque[Line] = deque(maxlen=100)

    async def lines(self, until: float = math.inf) -> list[Said]:
        """Hear the sound up to then, and give in order the lines that nothing can come before any more."""
        channels: dict[Source, Channel] = {"computer": self.computer, "microphone": self.microphone}
        for source, channel in channels.items():
            for piece in await asyncio.to_thread(channel.pieces, until):
                lines = await self._heard(piece)
                self._held += [Said(source, line) for line in lines]
                self._played += lines if source == "computer" else []
        settled = min(channel.settled_until for channel in channels.values())
        self._held.sort(key=lambda said: said.line.start)
        count = next((place for place, said in enumerate(self._held) if said.line.end > settled), len(self._held))
        ready, self._held = self._held[:count], self._held[count:]
        return [said for said in ready if said.source == "computer" or not self._is_echo(said.line)]

    async def _heard(self, piece: TimedPiece) -> list[Line]:
        if piece.sound is not None and not await asyncio.to_thread(is_surely_speech, piece.sound):
            return []
        if piece.sound is None or (heard := await self._transcribe(piece.sound)) is None:
            return [Line(piece.start, piece.start, "")]
        return [] if current().turn_cues.is_empty(heard.text) else lines_in(heard, piece.start, len(piece.sound) / RATE)

    def _is_echo(self, heard: Line) -> bool:
        """The canceller needs some seconds to learn a room, and loud speakers get past it."""
        middle = (heard.start + heard.end) / 2
        near = [line for line in self._played if line.start <= heard.end and heard.start <= line.end + ECHO_DELAY]
        if not (heard.text and any(middle <= line.end + ECHO_DELAY / 2 for line in near)):
            return False
        words, played = map(utils.default_process, (heard.text, " ".join(line.text for line in near)))
        if len(words.split()) <= FEW_WORDS:
            return f" {' '.join(words.split())} " in f" {' '.join(played.split())} "
        alike = fuzz.partial_ratio if len(words) <= len(played) else fuzz.ratio  # The user may have said more.
        return alike(words, played) >= ECHO_LIKENESS
