"""Holds the runtime, and what outlasts a reload: the conversation, the mute switch and the subscribers to events.

A reload builds a whole new runtime beside the old one, and changes over only once that has proved itself.
"""

import asyncio
import logging
import os
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any

from voiced import events
from voiced.agent.stored_history import StoredHistory
from voiced.common.event_bus import EventBus
from voiced.config import Config, load_config
from voiced.config.loading import keys_on_trial
from voiced.daemon.lifetime import close_quickly, keep_listening
from voiced.errors import VoicedError, explain
from voiced.language import speaking
from voiced.paths import database_path
from voiced.runtime import Runtime, SessionOptions
from voiced.store.database import Database
from voiced.store.mute import is_muted, remember_mute
from voiced.turn_taking.commands import State

log = logging.getLogger(__name__)

GAP_WAIT_SECONDS = 30
"""Seconds that a reload waits for a gap in the conversation."""


class Daemon:
    """Runs the current runtime, and replaces it on a reload."""

    runtime: Runtime
    """The current runtime. `opened` sets it."""

    def __init__(self, config_file: Path | None, project: Path | None = None, temporary: bool = False) -> None:
        """A `temporary` one serves a single command. It is opened, and never run."""
        self._loop, self._config_file, self._project = asyncio.get_running_loop(), config_file, project
        self._options = SessionOptions(self._loop, background=not temporary, is_displayed=lambda: self.displays > 0)
        self._database = Database(database_path(), log.warning if temporary else self._report_from_any_thread)
        self.history, self.events = StoredHistory(self._database), EventBus(lambda text: self.runtime.masker(text))
        self.displays = 0
        """How many terminals and chat windows are showing the conversation."""
        self._after_reload: list[Callable[[], Awaitable[None]]] = []
        self._changing = asyncio.Lock()
        self._serving: asyncio.Task[None] | None = None
        self._ended: asyncio.Future[None] = self._loop.create_future()

    @asynccontextmanager
    async def opened(self, config: Config) -> AsyncIterator[None]:
        """Build the runtime, which answers text for the length of the block. `run` makes it listen."""
        await self._adopt(await self._build(config), is_muted())
        try:
            await self.history.resume()
            yield
        finally:
            await close_quickly(self.runtime)

    async def run(self) -> None:
        """Listen and answer until cancelled."""
        if self._database.fault:  # It arose before anyone was subscribed.
            self.runtime.events.publish(events.Failed(self._database.fault))
        await self.runtime.session.mute(is_muted())  # Again, as there was no socket to tell until now.
        self._start_serving()
        try:
            await self._ended
        finally:
            await self._stop_serving()

    def status(self) -> dict[str, Any]:
        runtime, session = self.runtime, self.runtime.session
        microphone, problems = (
            session.microphone,
            [one for plugin in runtime.plugins.working for one in plugin.problems],
        )
        return {
            "state": session.state,
            "muted": session.muted,
            "recording": session.minutes.on,
            "ready": microphone.name is not None,
            "loading": not runtime.warm.is_set(),
            "microphone": microphone.name,
            "level": round(microphone.level, 5),
            "drops": microphone.drops,
            "model": runtime.agent.models.pick().name,
            "faults": [*filter(None, [microphone.fault, self._database.fault]), *runtime.faults, *problems],
            "pid": os.getpid(),
        }

    async def mute(self, on: bool) -> None:
        try:
            remember_mute(on)
        finally:
            await self.runtime.session.mute(on)

    def after_reload(self, action: Callable[[], Awaitable[None]]) -> None:
        """Have each reload await `action` before it returns."""
        self._after_reload.append(action)

    async def reload(self) -> None:
        async with self._changing:
            old = self.runtime
            try:
                with keys_on_trial():
                    new = await self._build_and_try()
            except Exception as error:
                old.report(refusal := VoicedError(f"The old settings stay. {old.masker(explain(error))}"))
                raise refusal from None
            with suppress(TimeoutError):
                async with asyncio.timeout(GAP_WAIT_SECONDS):
                    while old.session.state not in (State.IDLE, State.MUTED):
                        await asyncio.sleep(0.05)
            await self._adopt(new, old.session.muted)
            await self._stop_serving()
            await close_quickly(old)
            self._start_serving()
            new.events.publish(events.StateChanged(new.session.state))
            for action in self._after_reload:
                await action()
            log.info("The settings were reloaded.")

    async def _build(self, config: Config) -> Runtime:
        return await asyncio.to_thread(
            Runtime, config, None, self._database, session=self._options, history=self.history, project=self._project
        )

    async def _build_and_try(self) -> Runtime:
        """Raises if the new settings bring a fault that the old ones do not have."""
        new = await self._build(await asyncio.to_thread(load_config, self._config_file))
        await new.warm_up()
        known = self.runtime.faults + self.runtime.plugins.errors
        if faults := [fault for fault in new.faults + new.plugins.errors if fault not in known]:
            await close_quickly(new)
            raise VoicedError(faults[0])
        return new

    async def _adopt(self, runtime: Runtime, muted: bool) -> None:
        self.runtime = runtime
        self.history.configure(runtime.config.history, runtime.masker)
        runtime.events.subscribe(self.events.publish)
        await runtime.session.mute(muted)

    def _report_from_any_thread(self, fault: str) -> None:
        self._loop.call_soon_threadsafe(lambda: self.runtime.events.publish(events.Failed(fault)))

    def _start_serving(self) -> None:
        async def serve(runtime: Runtime) -> None:
            try:
                async with runtime.started():
                    await keep_listening(runtime)
            except Exception as error:
                self._ended.set_exception(error)

        with speaking(self.runtime.language):  # For plugins' own tasks, announcements and schedules.
            self._serving = asyncio.create_task(serve(self.runtime))

    async def _stop_serving(self) -> None:
        if self._serving:
            self._serving.cancel()
            await asyncio.wait([self._serving])
