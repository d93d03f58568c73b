"""Runs one hook of many plugins in turn.

They share a thread, so a sync hook costs a function call and not two thread switches. If one overruns, that thread is
left to it, and the rest go on in another.
"""

import asyncio
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from voiced.errors import VoicedError
from voiced.plugins.lane import in_thread, ordinary
from voiced.plugins.plugin import Hook


class Outcome(NamedTuple):
    hook: Hook
    value: Any = None
    error: Exception | None = None


@dataclass
class Relay:
    hooks: Sequence[Hook]
    arguments: Mapping[str, Any]
    seconds: float
    """For each hook."""
    returns: tuple[type, ...] = (object,)
    carried: str | None = None
    """The argument that each hook's result replaces for the next."""

    async def run(self) -> list[Outcome]:
        outcomes: list[Outcome] = []
        while len(outcomes) < len(self.hooks):
            outcomes = await self._leg(outcomes)
        return outcomes

    def final(self, outcomes: Sequence[Outcome]) -> Any:
        """The carried value after these."""
        values = [outcome.value for outcome in outcomes if outcome.value is not None]
        return values[-1] if values else self.arguments[self.carried or ""]

    async def _leg(self, earlier: list[Outcome]) -> list[Outcome]:
        leg = _Leg((earlier, time.monotonic() + self.seconds))
        done = asyncio.wrap_future(in_thread(lambda: self._work(leg)))
        try:
            while True:
                outcomes, deadline = leg.progress
                if len(outcomes) == len(self.hooks):
                    return outcomes
                if (left := deadline - time.monotonic()) <= 0:
                    return [*outcomes, self._overran(self.hooks[len(outcomes)])]
                await asyncio.wait([done], timeout=left)
        finally:
            leg.abandoned = True
            done.cancel()

    def _work(self, leg: "_Leg") -> None:
        outcomes, arguments = leg.progress[0], dict(self.arguments)
        if self.carried:
            arguments[self.carried] = self.final(outcomes)
        for hook in self.hooks[len(outcomes) :]:
            outcome = self._attempt(hook, arguments)
            if leg.abandoned:
                return
            if not outcome.error:
                hook.overruns = 0
            if self.carried and outcome.value is not None:
                arguments[self.carried] = outcome.value
            leg.progress = (outcomes := [*outcomes, outcome]), time.monotonic() + self.seconds

    def _attempt(self, hook: Hook, arguments: Mapping[str, Any]) -> Outcome:
        try:
            value = hook.run(arguments, self.seconds + 0.1)  # The leg's own deadline comes first.
            if value is not None and not isinstance(value, self.returns):
                raise VoicedError(f"it returned {type(value).__name__}, not {self.returns[0].__name__} or None")
        except BaseException as error:
            return Outcome(hook, error=ordinary(error))
        return Outcome(hook, value)

    def _overran(self, hook: Hook) -> Outcome:
        hook.overruns, hook.overran_at = hook.overruns + 1, time.monotonic()
        return Outcome(hook, error=VoicedError(f"it took more than {self.seconds:g} s (plugins.timeout_seconds)"))


@dataclass
class _Leg:
    progress: tuple[list[Outcome], float]
    """The outcomes so far and the next hook's deadline: one value, so that both threads see them together."""
    abandoned: bool = False
