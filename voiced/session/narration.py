"""Reads a reply into a track while it is written, and knows how much of it has been heard."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from contextlib import aclosing, suppress
from dataclasses import dataclass, replace

from voiced.audio.track import Track
from voiced.backends import Phrase
from voiced.common.lazy import Lazy
from voiced.common.samples import PLAY_RATE, silence
from voiced.errors import VoicedError
from voiced.language import current
from voiced.tts.script import Line, Script
from voiced.tts.voice import Voice

HURRY = 0.35
"""With fewer seconds than this left to play, half a sentence is better than a gap."""
AHEAD = 6
"""Seconds to synthesise ahead. More would be wasted on an interruption, and a cloud voice charges for it."""
BREATH = 0.18
SECONDS_PER_CHARACTER = 0.065


@dataclass
class Mark:
    """Where a line begins and ends in the track."""

    line: Line
    start: int
    end: int | None = None
    """In samples. None while the line is still being synthesised."""


class Narration:
    """The spoken form of one reply."""

    def __init__(
        self,
        shorten: bool,
        transform: Callable[[str], Awaitable[str]] | None,
        pace: Callable[[], float],
    ) -> None:
        """`transform` is given whole sentences, before their numbers are spelt out."""
        self.track = Track()
        self.begun = asyncio.Event()
        self._transform, self._pace = transform, pace
        self._script = Script(not transform, shorten)
        self._idle = True
        self._written = asyncio.Event()
        self._marks: list[Mark] = []
        self._aside = range(0)
        self._silenced_to = 0
        """The end of the last sentence that `transform` kept from being said."""
        self._voices: list[tuple[int, Lazy[Voice] | None]] = [(0, None)]

    @property
    def caught_up(self) -> bool:
        """All that was written has been played."""
        return self._idle and not self.track.seconds_left

    def said_all_of(self, ending: str) -> bool:
        """Whether every sentence of this, the last text that was written, has been played."""
        return self.caught_up and self._silenced_to <= len(self._script.text) - len(ending)

    def write(self, text: str) -> None:
        self._script.text += text
        self._idle = False
        self.begun.set()
        self._written.set()

    def write_aside(self, line: str) -> None:
        """Say one line that is no part of the reply, and so is left out of what was `heard`."""
        start = len(self._script.text)
        self.write(f"{line}\n")
        self._aside = range(start, len(self._script.text))

    def switch(self, voice: Lazy[Voice] | None) -> None:
        """Use this voice for what is written from now on. None is the voice that the reply began with."""
        self._voices.append((len(self._script.text), voice))

    def finish(self) -> None:
        self._script.finished = True
        self.begun.set()
        self._written.set()

    async def run(self, voice: Voice, ahead: float = AHEAD) -> None:
        track = self.track
        while line := await self._next_line(ahead):
            if track.length and not line.phrase.before:
                track.add(silence(int(BREATH * PLAY_RATE)))
            speaker = await self._voice_of(line) or voice
            self._marks.append(mark := Mark(line, track.length))
            async with aclosing(speaker.say(replace(line.phrase, pace=self._pace()))) as chunks:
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
        text = text[: reached if reached == line.end else max(line.start, text.rfind(" ", 0, reached + 1))]
        return (text[: self._aside.start] + text[self._aside.stop :]).strip()

    async def _voice_of(self, line: Line) -> Voice | None:
        other = next(voice for start, voice in reversed(self._voices) if start < line.end or not start)
        with suppress(VoicedError):  # That was reported when it was first loaded.
            return await other() if other else None
        return None

    async def _next_line(self, ahead: float) -> Line | None:
        while self.track.seconds_left > ahead:
            await asyncio.sleep(1)
        while (line := await self._written_line()) and self._transform:
            text = await self._transform(line.phrase.text)
            if re.search(r"\w", text):
                return replace(line, phrase=Phrase(current().speech.spelt_out(text)))
            self._silenced_to = line.end
        return line

    async def _written_line(self) -> Line | None:
        script = self._script
        while (
            not (line := script.take(not self._transform and self.track.seconds_left < HURRY)) and not script.finished
        ):
            self._written.clear()
            self._idle = True
            spare = self.track.seconds_left - HURRY
            with suppress(TimeoutError):
                async with asyncio.timeout(max(spare, 0.02) if spare >= 0 else None):
                    await self._written.wait()
        return line
