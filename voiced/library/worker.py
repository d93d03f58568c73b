"""A process that carries out one agent's tasks from Redis. It loads no audio library."""

import asyncio
import json
import logging
import os
import socket
import uuid
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from fnmatch import fnmatchcase
from pathlib import Path
from typing import TYPE_CHECKING, Any

from voiced import events
from voiced.config import Config, load_config
from voiced.errors import ConfigError, VoicedError
from voiced.language import say, speaking
from voiced.multiagent.requests import TaskRequest, TaskResult, carry_out
from voiced.plugins.sources import given_sources
from voiced.runtime import Runtime
from voiced.store.database import Database

if TYPE_CHECKING:
    from voiced.multiagent.streams import Stream

log = logging.getLogger(__name__)

KEEP_RESULTS = timedelta(days=7)


@dataclass(frozen=True)
class Unattended:
    """The audience of a worker's tasks. There is nobody to ask, so it agrees only to the tools in `queue.allow`."""

    allowed: Sequence[str]

    def tell(self, line: str) -> None:
        pass

    async def ask(self, question: str, confirming: events.ConfirmationAsked | None = None) -> str | None:
        allowed = confirming and any(fnmatchcase(confirming.name, name) for name in self.allowed)
        return say("answer", agrees=True) if allowed else None


class Worker:
    """Takes one agent's tasks from the Redis queue, and carries them out."""

    def __init__(
        self,
        agent: str,
        *,
        config: Config | None = None,
        plugins: Sequence[object] | None = None,
        database: str | Path | None = None,
    ) -> None:
        """
        Args:
            agent: Its id or name, in the config or a plugin.
            config: By default, the one that the daemon would read.
            plugins: Modules or objects with hooks. By default, the installed ones.
            database: A file for plugins' state, which is otherwise kept in memory.
        """
        self._config = config = config or load_config()
        if not config.queue.url.get_secret_value():
            raise ConfigError('A worker needs queue.url, such as "redis://localhost:6379". Set it in the config.')
        stored = Database(Path(database) if database else None)
        self._runtime = Runtime(config, given_sources(config, plugins), stored, is_worker=True)
        try:
            self._agent = self._runtime.registry.find(agent)
        except VoicedError as error:
            raise ConfigError(str(error)) from None
        self._audience = Unattended(config.queue.allow)
        self._id, self._stopping, self._fault = uuid.uuid4().hex[:8], asyncio.Event(), "not yet connected"

    async def run(self) -> None:
        """Take tasks until cancelled, then return unfinished ones to the queue. It waits for a Redis that is down."""
        from voiced.multiagent import streams

        try:
            await asyncio.gather(self._agent.models.first.backend(), self._runtime.plugins.connect())
            while True:
                try:
                    await self._serve(streams.stream(self._config.queue, self._agent.profile.id, self._id))
                except Exception as error:
                    if self._fault != (fault := str(streams.fault(self._config.queue, error))):
                        log.warning("%s", fault)
                    self._fault = fault
                await asyncio.sleep(1)
        finally:
            await self._runtime.close()

    async def _serve(self, stream: "Stream") -> None:
        import anyio

        from voiced.multiagent import streams

        self._stopping = asyncio.Event()
        options: dict[str, Any] = {"max_tries": self._config.queue.max_tries, "ttl": KEEP_RESULTS, "silent": True}
        self._registered = stream.task(name=streams.FUNCTION, **options)(self._take)
        profile = self._agent.profile
        listing = json.dumps({"id": self._id, "agent": profile.id, "host": socket.gethostname(), "pid": os.getpid()})
        async with anyio.create_task_group() as tasks:
            await tasks.start(stream.run_async)
            try:
                await streams.beat(stream, listing)  # The daemon refuses tasks until a worker is listed.
                log.info("Worker %s is taking tasks for %s.", self._id, profile.id)
                self._fault = ""
                while True:
                    await asyncio.sleep(streams.BEAT)
                    await streams.beat(stream, listing)
            finally:
                self._stopping.set()  # streaq shields its tasks, so they must be told.
                with anyio.move_on_after(1, shield=True), suppress(Exception):
                    await stream.redis.zrem(streams.WORKERS, [listing])

    async def _take(self, payload: Any) -> dict[str, Any]:
        from streaq import StreaqRetry

        from voiced.multiagent import streams

        try:
            request = TaskRequest.model_validate(payload)
        except ValueError:
            raise VoicedError("It could not read the task. Give it the daemon's version of voiced.") from None
        with speaking(self._runtime.language):
            work = asyncio.create_task(carry_out(self._agent, request, self._audience))
        stop = asyncio.create_task(self._stopping.wait())
        try:
            await asyncio.wait([work, stop], return_when=asyncio.FIRST_COMPLETED)
        finally:
            work.cancel()
            stop.cancel()
        if not work.done():
            await streams.refund(self._registered.worker, self._registered.context.task_id)
            raise StreaqRetry(delay=0)
        outcome: TaskResult = work.result()
        if outcome.worth_retrying and self._registered.context.tries < self._config.queue.max_tries:
            raise StreaqRetry
        log.info("A task %s.", "failed" if outcome.failed else "is done")
        return outcome.model_dump()
