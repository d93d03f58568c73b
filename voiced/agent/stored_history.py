"""A history that outlives the process, and starts afresh after a long silence.

A turn is stored as soon as its reply is written, and corrected if it is then cut off. So by the time that anyone
sees it finish, a crash can no longer lose it.
"""

import asyncio
import json
import math
import time
from contextlib import suppress
from dataclasses import replace
from typing import Any

from pydantic import BaseModel

from voiced.agent.history import MOST_TURNS, History, Message
from voiced.agent.recent import Change, Recent
from voiced.config import schema
from voiced.errors import VoicedError
from voiced.masking import Masker
from voiced.store.conversations import Conversations, Record
from voiced.store.database import Database


class StoredHistory(History):
    """A history that also writes each turn to the database, with secrets masked."""

    def __init__(self, database: Database) -> None:
        super().__init__()
        self.configure(schema.History(), Masker())
        self._database, self._store = database, Conversations(database)
        self._last_active = math.inf
        self._kept: Record | None = None

    def configure(self, settings: schema.History, masker: Masker) -> None:
        """The conversation outlasts a reload, and takes on the new settings."""
        self._settings, self._masker = settings, masker

    async def resume(self) -> None:
        await asyncio.wrap_future(self._database.later(lambda: self._store.expire(self._settings.keep_days)))
        try:
            records = await asyncio.to_thread(self._store.latest_turns, MOST_TURNS * self._settings.enabled)
            stored = await asyncio.to_thread(self._store.recent)
        except VoicedError as error:
            return self._database.note_fault(error)
        for record in records:
            super().add(record)
        with suppress(ValueError):  # There is none, or it is damaged.
            self.recent = Recent.model_validate_json(stored if records else "")
        if self.recent.question:  # Only the very next request can answer it.
            self._save_recent(self.recent.model_copy(update={"question": None}))
        self._last_active = records[-1].started if records else -math.inf
        return self.begin_turn()

    async def before(self, moment: float, count: int) -> list[Record]:
        if not self._settings.enabled:
            return await super().before(moment, count)
        return await asyncio.to_thread(self._store.before, moment, count)

    def remember(self, **fields: Any) -> None:
        super().remember(**fields)
        self._save_recent(self.recent)

    def begin_turn(self) -> None:
        if time.time() - self._last_active > self._settings.idle_minutes * 60:  # The wall clock counts a suspend.
            self.clear()

    async def keep(self, record: Record) -> None:
        self._kept = record
        self._database.later(lambda: self._save(record))
        await self._database.flush()

    def withdraw(self, key: str) -> None:
        if self._kept and self._kept.key == key:
            self._database.later(lambda: self._store.withdraw(key))

    def add(self, record: Record) -> None:
        super().add(record)
        self._last_active = time.time()
        if record != self._kept:
            self._database.later(lambda: self._save(record))

    def clear(self) -> None:
        super().clear()
        self._last_active = math.inf
        self._database.later(self._store.close)

    async def delete(self) -> None:
        def delete_current() -> None:
            if number := self._store.current():
                self._store.delete(number)

        self.deleted_at = time.time()
        self._database.discard_unwritten()
        deleting = self._database.later(delete_current)
        self.clear()
        await asyncio.wrap_future(deleting)

    def _save(self, record: Record) -> None:
        if self._settings.enabled:
            mask, steps = self._masker, [self._masked(step) for step in record.steps]
            self._store.save(replace(record, request=mask(record.request), steps=steps, reply=mask(record.reply)))
        self._store.expire(self._settings.keep_days)

    def _save_recent(self, recent: Recent) -> None:
        """What holds a secret is left out, and so cannot be undone or answered after a restart."""

        def safe(value: BaseModel) -> bool:
            return bool(self._masker.within(plain := value.model_dump(mode="json")) == plain)

        if self._settings.enabled:
            changes = [
                one if safe(one) and not one.ephemeral else Change(id=one.id, tool=one.tool) for one in recent.changes
            ]
            stored = Recent(
                changes=changes,
                mention=recent.mention if self._masker(said := str(recent.mention)) == said else ("", []),
                question=recent.question if recent.question and safe(recent.question) else None,
            )
            self._database.later(lambda: self._store.save_recent(stored.model_dump_json()))

    def _masked(self, message: Message) -> Message:
        masked: Message = self._masker.within(message)
        for call, original in zip(masked.get("tool_calls", ()), message.get("tool_calls", ()), strict=True):
            arguments = json.loads(original["function"]["arguments"])  # Masked as text, they would not stay JSON.
            call["function"]["arguments"] = json.dumps(self._masker.within(arguments))
        return masked
