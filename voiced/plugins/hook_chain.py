"""Runs one hook of many plugins in turn.

A switch of threads costs more than most hooks do. So each hook hands on to the next from where it ran, and a run of
sync hooks shares one thread. The conversation's loop only watches the clock: if a hook overruns, its thread is left to
it, and the rest go on in a new attempt.
"""

import asyncio
import time
from collections.abc import Mapping, Sequence
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

from voiced.common.threads import in_thread, ordinary
from voiced.errors import VoicedError
from voiced.plugins.plugin import Hook


class HookResult(NamedTuple):
    """What one plugin's hook returned, or how it failed."""

    hook: Hook
    value: Any = None
    error: Exception | None = None


@dataclass(frozen=True)
class HookChain:
    """One call of a hook across the plugins, with a time limit for each."""

    hooks: Sequence[Hook]
    arguments: Mapping[str, Any]
    seconds: float
    """The time limit for each hook."""
    returns: tuple[type, ...] = (object,)
    carried: str | None = None
    """The argument that each hook's result replaces for the next."""

    async def run(self) -> list[HookResult]:
        results: list[HookResult] = []
        while len(results) < len(self.hooks):
            results = await _Attempt(self, results).run()
        return results

    def final(self, results: Sequence[HookResult]) -> Any:
        """The carried argument's value after these results."""
        values = [result.value for result in results if result.value is not None]
        return values[-1] if values else self.arguments[self.carried or ""]


class _Attempt:
    """Runs a chain's remaining hooks, until they are done or one overruns."""

    def __init__(self, chain: HookChain, earlier: list[HookResult]) -> None:
        self._chain, self._loop = chain, asyncio.get_running_loop()
        self._arguments = dict(chain.arguments) | ({chain.carried: chain.final(earlier)} if chain.carried else {})
        self._progress = earlier, time.monotonic() + chain.seconds
        """The outcomes so far and the next hook's deadline: one value, so that every thread sees them together."""
        self._finished = asyncio.Event()
        self._abandoned = False
        self._awaited: dict[int, Future[None]] = {}

    async def run(self) -> list[HookResult]:
        hooks = self._chain.hooks
        self._hand_on()
        try:
            while True:
                results, deadline = self._progress
                if len(results) == len(hooks):
                    return results
                if (left := deadline - time.monotonic()) <= 0:
                    return [*results, self._overran(hooks[len(results)])]
                with suppress(TimeoutError):
                    async with asyncio.timeout(left):
                        await self._finished.wait()
        finally:
            self._abandoned = True
            if awaited := self._awaited.get(len(self._progress[0])):
                awaited.cancel()

    @property
    def _next(self) -> Hook | None:
        hooks, done = self._chain.hooks, len(self._progress[0])
        return hooks[done] if done < len(hooks) and not self._abandoned else None

    def _hand_on(self) -> None:
        if (hook := self._next) and hook.is_async:
            place = len(self._progress[0])
            self._awaited[place] = hook.plugin.thread.start(self._run_async(hook))
        elif hook:
            in_thread(self._run_sync)
        elif not self._abandoned:
            self._loop.call_soon_threadsafe(self._finished.set)

    def _run_sync(self) -> None:
        while (hook := self._next) and not hook.is_async:
            try:
                self._record(hook, hook.run(self._arguments, self._chain.seconds + 0.1))  # Our deadline comes first.
            except BaseException as error:
                self._record(hook, error=ordinary(error))
        self._hand_on()

    async def _run_async(self, hook: Hook) -> None:
        try:
            self._record(hook, await hook.run_async(self._arguments))
        except BaseException as error:
            self._record(hook, error=ordinary(error))
        self._hand_on()

    def _record(self, hook: Hook, value: Any = None, error: Exception | None = None) -> None:
        chain = self._chain
        if self._abandoned:
            return
        if value is not None and not isinstance(value, chain.returns):
            raise VoicedError(f"it returned {type(value).__name__}, not {chain.returns[0].__name__} or None")
        if not error:
            hook.overruns = 0
        if chain.carried and value is not None:
            self._arguments[chain.carried] = value
        self._progress = [*self._progress[0], HookResult(hook, value, error)], time.monotonic() + chain.seconds

    def _overran(self, hook: Hook) -> HookResult:
        hook.overruns, hook.overran_at = hook.overruns + 1, time.monotonic()
        return HookResult(
            hook, error=VoicedError(f"it took more than {self._chain.seconds:g} s (plugins.timeout_seconds)")
        )
