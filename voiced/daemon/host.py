"""What outlasts a reload: the conversation, the mute switch, and those who listen to events.

A reload builds a whole new assistant beside the old one, and changes over only once that has proved itself.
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
from voiced.config import Config, load_config
from voiced.config.loading import keys_on_trial
from voiced.conversation.commands import State
from voiced.daemon.assistant import Assistant
from voiced.daemon.lifetime import assemble, dismiss, keep_listening, plugins_started
from voiced.errors import VoicedError, explain
from voiced.mute import is_muted, remember_mute
from voiced.paths import database_path
from voiced.plugins.manager import Plugins
from voiced.store.database import Database

log = logging.getLogger(__name__)

GAP_PATIENCE = 30
"""Seconds that a reload waits for a gap in the conversation."""


class Host:
    assistant: Assistant

    def __init__(self, config_file: Path | None, project: Path | None = None) -> None:
        self.subscribers: list[Callable[[events.Event], object]] = []
        self.displays = 0
        """How many terminals and chat windows are showing the conversation."""
        self.after_reload: Callable[[], Awaitable[None]] | None = None
        self._config_file, self._project = config_file, project
        self._database = Database(database_path())
        self.history = StoredHistory(self._database)
        self._changing = asyncio.Lock()
        self._duty: asyncio.Task[None] | None = None
        self._ended: asyncio.Future[None] = asyncio.get_running_loop().create_future()

    @property
    def plugins(self) -> Plugins:
        return self.assistant.parts.actor.plugins

    @asynccontextmanager
    async def opened(self, config: Config) -> AsyncIterator[None]:
        """It answers text from here on. `run` makes it listen."""
        await self._adopt(await self._build(config), is_muted())
        try:
            await self.history.resume()
            yield
        finally:
            await dismiss(self.assistant)

    async def run(self) -> None:
        """Until cancelled."""
        loop = asyncio.get_running_loop()
        self._database.complain = lambda fault: loop.call_soon_threadsafe(self.publish, events.Failed(fault))
        await self.assistant.mute(is_muted())  # Again, as there was no socket to tell until now.
        self._begin_duty()
        try:
            await self._ended
        finally:
            await self._end_duty()

    def publish(self, event: events.Event) -> None:
        self.assistant.parts.actor.publish(event)

    def status(self) -> dict[str, Any]:
        assistant, microphone = self.assistant, self.assistant.microphone
        return {
            "state": assistant.state,
            "muted": assistant.muted,
            "ready": microphone.name is not None,
            "loading": not assistant.warm.is_set(),
            "microphone": microphone.name,
            "level": round(microphone.level, 5),
            "drops": microphone.drops,
            "model": assistant.parts.actor.models.pick().name,
            "faults": [
                *filter(None, [microphone.fault, self._database.fault]),
                *assistant.parts.faults,
                *(problem for plugin in self.plugins.working for problem in plugin.problems),
            ],
            "pid": os.getpid(),
        }

    async def mute(self, on: bool) -> None:
        try:
            remember_mute(on)
        finally:
            await self.assistant.mute(on)

    async def reload(self) -> None:
        async with self._changing:
            try:
                with keys_on_trial():
                    new = await self._proved()
            except Exception as error:
                self.publish(events.Failed(message := f"The old settings stay. {self.plugins.masker(explain(error))}"))
                raise VoicedError(message) from None
            with suppress(TimeoutError):
                async with asyncio.timeout(GAP_PATIENCE):
                    while self.assistant.state not in (State.IDLE, State.MUTED):
                        await asyncio.sleep(0.05)
            old = self.assistant
            new.board.background = new.background  # Its duty begins a moment after its first turn may.
            await self._adopt(new, old.muted)
            await self._end_duty()
            await dismiss(old)
            self._begin_duty()
            self.publish(events.StateChanged(new.state))
            if self.after_reload:
                await self.after_reload()
            log.info("The settings were reloaded.")

    async def _build(self, config: Config) -> Assistant:
        plugins = await asyncio.to_thread(Plugins, config, None, self._database, self._project)
        try:
            return assemble(plugins, history=self.history)
        except Exception:
            await asyncio.to_thread(plugins.close)
            raise

    async def _proved(self) -> Assistant:
        """A fault that the old one has too is not the new settings'."""
        new = await self._build(await asyncio.to_thread(load_config, self._config_file))
        await new.warm_up()
        known = self.assistant.parts.faults + self.plugins.errors
        if faults := [fault for fault in new.parts.faults + new.parts.actor.plugins.errors if fault not in known]:
            await dismiss(new)
            raise VoicedError(faults[0])
        return new

    async def _adopt(self, assistant: Assistant, muted: bool) -> None:
        self.assistant = assistant
        self.history.settings, self.history.masker = self.plugins.config.history, self.plugins.masker
        assistant.parts.actor.subscribers = self.subscribers
        assistant.is_displayed = lambda: self.displays > 0
        await assistant.mute(muted)

    def _begin_duty(self) -> None:
        async def serve(assistant: Assistant) -> None:
            try:
                async with plugins_started(assistant):
                    await keep_listening(assistant)
            except Exception as error:
                self._ended.set_exception(error)

        self._duty = asyncio.create_task(serve(self.assistant))

    async def _end_duty(self) -> None:
        if self._duty:
            self._duty.cancel()
            await asyncio.wait([self._duty])
