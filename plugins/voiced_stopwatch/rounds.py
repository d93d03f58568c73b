"""A pomodoro's rounds of work and rest, and announcing each as it begins."""

import asyncio
import time

from pydantic import Field

from voiced import Context
from voiced_stopwatch.locale import say
from voiced_stopwatch.watch import Watch, length, load, save

LATE = 120
"""Seconds after which "take a break now" would be wrong."""


class Pomodoro(Watch):
    """Its phases count from 0: work, a break, work and so on. It is over after the last round's work."""

    work: float = Field(gt=0)
    rest: float = Field(gt=0)
    rounds: int = Field(gt=0)
    told: int = 0
    """The last phase that the user was told of."""

    @property
    def phase(self) -> int:
        done, into = divmod(self.seconds, self.work + self.rest)
        return min(2 * int(done) + (into >= self.work), 2 * self.rounds - 1)

    @property
    def is_over(self) -> bool:
        return self.phase == 2 * self.rounds - 1

    def start_of(self, phase: int) -> float:
        return phase // 2 * (self.work + self.rest) + phase % 2 * self.work

    def in_words(self, message: str) -> str:
        phase = self.phase
        left = length(max(1, self.start_of(phase + 1) - self.seconds))
        whole = length(self.rest if phase % 2 else self.work)
        return say(message, resting=bool(phase % 2), round=phase // 2 + 1, rounds=self.rounds, left=left, length=whole)


class Announcer:
    """It looks at the clock only while a pomodoro runs."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._task: asyncio.Task[None] | None = None
        self._waiting: int | None = None

    def follow(self) -> None:
        """Call it after each change."""
        self.stop()
        self._withdraw()
        if self._upcoming():
            self._task = asyncio.create_task(self._context.schedule(self._upcoming, self._tell))

    def stop(self) -> None:
        if self._task:
            self._task.cancel()

    def _upcoming(self) -> dict[int, float]:
        if not ((pomodoro := load(self._context, Pomodoro)) and pomodoro.is_running):
            return {}
        return {pomodoro.told: time.time() + pomodoro.start_of(pomodoro.told + 1) - pomodoro.seconds}

    async def _tell(self, _: int) -> None:
        if not (pomodoro := load(self._context, Pomodoro)):
            return
        ago = pomodoro.seconds - pomodoro.start_of(pomodoro.phase)
        if pomodoro.is_over:
            text = say("pomodoro-over") if ago < LATE else say("pomodoro-was-over", ago=length(round(ago / 60) * 60))
        else:
            text = pomodoro.in_words("phase-begins" if ago < LATE else "pomodoro-at")
        self._withdraw()
        self._waiting = self._context.announce(text, private=False)
        save(
            self._context, Pomodoro, None if pomodoro.is_over else pomodoro.model_copy(update={"told": pomodoro.phase})
        )
        if pomodoro.is_over:
            self.stop()

    def _withdraw(self) -> None:
        """What is still waiting for a gap, as during a call, is no longer true."""
        if self._waiting is not None:
            self._context.cancel_announcement(self._waiting)
            self._waiting = None
