"""Reads a reply into a track while it is written, and knows how much of it has been heard."""

import asyncio
from contextlib import aclosing, suppress
from dataclasses import dataclass

from voiced.audio.track import Track
from voiced.samples import PLAY_RATE, silence
from voiced.speech.text.script import Line, Script
from voiced.speech.voice import Voice

HURRY = 0.35
"""With fewer seconds than this left to play, half a sentence is better than a gap."""
AHEAD = 6
"""Seconds. More would be wasted on an interruption, and a cloud voice charges for it."""
BREATH = 0.18
SECONDS_PER_CHARACTER = 0.065


@dataclass
class Mark:
    line: Line
    start: int
    end: int | None = None
    """Where the line is in the track. Its end is unknown while it is being made."""


class Narration:
    def __init__(self, script: Script) -> None:
        self.track = Track()
        self._script = script
        self._written = asyncio.Event()
        self._marks: list[Mark] = []

    def write(self, text: str) -> None:
        self._script.text += text
        self._written.set()

    def finish(self) -> None:
        self._script.finished = True
        self._written.set()

    async def run(self, voice: Voice) -> None:
        track = self.track
        while line := await self._next_line():
            if track.length and not line.phrase.before:
                track.add(silence(int(BREATH * PLAY_RATE)))
            self._marks.append(mark := Mark(line, track.length))
            async with aclosing(voice.say(line.phrase)) as chunks:
                async for chunk in chunks:
                    track.add(chunk)
            mark.end = track.length
        track.finished = True

    def heard(self) -> str:
        """The written reply, up to the last whole word that was played."""
        text, position = self._script.text, self.track.position
        if not (begun := [mark for mark in self._marks if mark.start < position]):
            return ""
        mark, line = begun[-1], begun[-1].line
        length = mark.end - mark.start if mark.end else len(line.phrase.text) * SECONDS_PER_CHARACTER * PLAY_RATE
        reached = line.start + round((line.end - line.start) * min(1, (position - mark.start) / length))
        return text[: reached if reached == line.end else max(line.start, text.rfind(" ", 0, reached + 1))].strip()

    async def _next_line(self) -> Line | None:
        while self.track.seconds_left > AHEAD:
            await asyncio.sleep(1)
        while not (line := self._script.take(hurry=self.track.seconds_left < HURRY)) and not self._script.finished:
            self._written.clear()
            spare = self.track.seconds_left - HURRY
            with suppress(TimeoutError):
                async with asyncio.timeout(max(spare, 0.02) if spare >= 0 else None):
                    await self._written.wait()
        return line
