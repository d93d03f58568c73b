"""The daemon's side of Redis. It has a loop of its own, so that neither a fault nor a flood delays the conversation.

SQLite is the record, and Redis only a courier. So a watcher compares the two, and sends again whatever Redis lacks:
that covers a new task, a restart of either, and a server that has lost its data.
"""

import asyncio
import json
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from voiced.common.threads import LoopThread
from voiced.config import schema
from voiced.errors import VoicedError
from voiced.language import say
from voiced.multiagent import streams
from voiced.multiagent.requests import TaskRequest, TaskResult

T = TypeVar("T")

LOOK_EVERY, AUDIT_EVERY, RECONNECT = 0.02, 2, 1
"""Seconds. The polling interval grows with the number of tasks, and with their age."""
LEAST_WAIT, LONGEST_WAIT = 60, 86_400
"""After a long time away, the daemon still looks for a result before it gives up."""
PATIENCE = 3


@dataclass
class Wait:
    """A task whose result the daemon is waiting for."""

    request: TaskRequest
    started: float
    on_running: Callable[[], object]
    outcome: asyncio.Future[TaskResult]
    sent: bool = False
    running: bool = False


class Queue:
    """Sends tasks to workers through Redis, and collects their results."""

    def __init__(self, settings: schema.Queue) -> None:
        self._settings, self._thread = settings, LoopThread()
        self._links: dict[str, asyncio.Future[streams.Stream]] = {}
        self._holders: dict[str, asyncio.Task[None]] = {}
        self._waits: dict[str, dict[str, Wait]] = {}
        self._watchers: dict[str, tuple[asyncio.Task[None], asyncio.Event]] = {}
        self._aborts: dict[str, set[str]] = {}

    async def check(self, agent: str | None) -> None:
        """Raises unless a worker could take a task now. With no agent, any worker will do."""
        alive = await self._on_own_loop(self._using("", _workers))
        if not any(agent in (None, worker["agent"]) for worker in alive):
            whose = f" for {agent}" if agent else ""
            raise VoicedError(f"No worker is running{whose}. Start one with `voiced worker {agent or 'AGENT'}`.")

    async def census(self, agents: list[str]) -> dict[str, Any]:
        workers = await self._on_own_loop(self._using("", _workers))
        names = dict.fromkeys([*agents, *(worker["agent"] for worker in workers)])
        has_worker = {worker["agent"] for worker in workers}
        return {"workers": workers, "queues": [await self._on_own_loop(self._depth(n, n in has_worker)) for n in names]}

    async def outcome(
        self, key: str, request: TaskRequest, started: float, on_running: Callable[[], object]
    ) -> TaskResult:
        """Wait for a task's result, sending the task if need be. Cancelling only stops the waiting."""
        loop = asyncio.get_running_loop()
        return await self._on_own_loop(self._wait(key, request, started, lambda: loop.call_soon_threadsafe(on_running)))

    def abort(self, agent: str, key: str) -> None:
        self._thread.start(self._abort(agent, key))

    def forget(self, agent: str, key: str) -> None:
        """Delete a result from Redis once it is safely stored here. If this fails, the result expires."""
        self._thread.start(self._using(agent, lambda stream: stream.redis.delete([stream.results_key + key])))

    def close(self) -> None:
        self._thread.close(0.3)

    async def _on_own_loop(self, work: Awaitable[T]) -> T:
        return await asyncio.wrap_future(self._thread.start(work))

    async def _using(self, agent: str, work: Callable[[streams.Stream], Awaitable[T]]) -> T:
        if agent not in self._holders or self._holders[agent].done():
            self._links[agent] = asyncio.get_running_loop().create_future()
            self._holders[agent] = asyncio.create_task(self._hold(agent, self._links[agent]))
        holder = self._holders[agent]
        try:
            async with asyncio.timeout(PATIENCE):
                return await work(await asyncio.shield(self._links[agent]))
        except Exception as error:
            holder.cancel()
            if self._holders.get(agent) is holder:
                del self._holders[agent]
            raise streams.fault(self._settings, error) from None

    async def _hold(self, agent: str, link: asyncio.Future[streams.Stream]) -> None:
        """Hold a connection open, as it must be opened and closed by one task."""
        try:
            async with streams.stream(self._settings, agent) as stream:
                link.set_result(stream)
                await asyncio.Event().wait()
        except Exception as error:
            if not link.done():
                link.set_exception(error)

    async def _depth(self, agent: str, has_worker: bool) -> dict[str, Any]:
        total = await self._using(agent, lambda stream: stream.queue_size())
        running = await self._using(agent, lambda stream: stream.redis.scard(streams.running_set(stream)))
        running *= has_worker  # A dead worker's tasks keep their mark.
        return {"agent": agent, "waiting": max(0, total - running), "running": running}

    async def _wait(
        self, key: str, request: TaskRequest, started: float, on_running: Callable[[], object]
    ) -> TaskResult:
        waits = self._waits.setdefault(request.agent, {})
        waits[key] = wait = Wait(request, started, on_running, asyncio.get_running_loop().create_future())
        self._wake_watcher(request.agent)
        try:
            await asyncio.wait([wait.outcome], timeout=max(LEAST_WAIT, started + LONGEST_WAIT - time.time()))
            if wait.outcome.done():
                return wait.outcome.result()
            await self._abort(request.agent, key)
            return TaskResult(text=say("task-expired"), failed=True)
        finally:
            waits.pop(key, None)

    async def _abort(self, agent: str, key: str) -> None:
        self._waits.setdefault(agent, {}).pop(key, None)
        self._aborts.setdefault(agent, set()).add(key)
        self._wake_watcher(agent)

    def _wake_watcher(self, agent: str) -> None:
        if agent not in self._watchers or self._watchers[agent][0].done():
            changed = asyncio.Event()
            self._watchers[agent] = asyncio.create_task(self._watch(agent, changed)), changed
        self._watchers[agent][1].set()

    async def _watch(self, agent: str, changed: asyncio.Event) -> None:
        waits, aborts, audited = self._waits[agent], self._aborts.setdefault(agent, set()), time.monotonic()
        while waits or aborts:
            changed.clear()
            if audit := time.monotonic() > audited + AUDIT_EVERY:
                audited = time.monotonic()
            age = time.time() - max((wait.started for wait in waits.values()), default=0)
            pause = min(0.5, LOOK_EVERY + len(waits) / 2000 + max(0, age) / 100)
            try:
                for key in list(aborts):
                    await self._using(agent, partial(_abort, key))
                    aborts.discard(key)
                await self._using(agent, partial(_send, {k: w for k, w in waits.items() if audit or not w.sent}))
                await self._using(agent, partial(_collect, dict(waits)))
            except VoicedError:
                await asyncio.sleep(RECONNECT)
            with suppress(TimeoutError):
                async with asyncio.timeout(pause):
                    await changed.wait()


async def _workers(stream: streams.Stream) -> list[dict[str, Any]]:
    await stream.redis.zremrangebyscore(streams.WORKERS, 0, await streams.now(stream))
    found = [json.loads(str(member)) for member in await stream.redis.zrange(streams.WORKERS, 0, -1)]
    return sorted(found, key=lambda worker: (worker["agent"], worker["id"]))


async def _abort(key: str, stream: streams.Stream) -> None:
    if await stream.redis.exists([stream.task_key + key]):
        await stream.abort_by_id(key, timeout=0)


async def _send(waits: dict[str, Wait], stream: streams.Stream) -> None:
    """Send each task of which Redis has neither the entry nor the result. A worker swaps those atomically."""
    if not waits:
        return
    async with stream.redis.pipeline(transaction=False) as pipe:
        known = [pipe.exists([stream.task_key + key, stream.results_key + key]) for key in waits]
    tasks = []
    for (key, wait), found in zip(waits.items(), known, strict=True):
        if not await found:
            tasks.append(task := stream.enqueue_unsafe(streams.FUNCTION, wait.request.model_dump()))
            task.id = key
    await stream.enqueue_many(tasks)
    for wait in waits.values():
        wait.sent = True


async def _collect(waits: dict[str, Wait], stream: streams.Stream) -> None:
    if not waits:
        return
    running = await stream.redis.smembers(streams.running_set(stream))
    results = await stream.redis.mget([stream.results_key + key for key in waits])
    for (key, wait), result in zip(waits.items(), results, strict=True):
        if wait.outcome.done():
            continue
        if result:
            wait.outcome.set_result(_read(result))
        elif key in running and not wait.running:
            wait.running = True
            wait.on_running()


def _read(result: str) -> TaskResult:
    """Parse a result as streaq stores it: whether it succeeded, the value or the error, the tries, and the worker."""
    try:
        stored = json.loads(result)
        if stored["s"]:
            return TaskResult.model_validate(stored["r"] | {"tries": stored["t"], "worker": stored["w"]})
        kept_failing = say("task-kept-failing", tries=stored["t"] - 1)
        reason = kept_failing if "retry" in stored["r"] else say("worker-said", reason=stored["r"])
        return TaskResult(text=reason[:500], failed=True, tries=stored["t"], worker=stored["w"])
    except (ValueError, LookupError, TypeError):
        return TaskResult(
            text="The worker's answer could not be read. Give it the daemon's version of voiced.", failed=True
        )
