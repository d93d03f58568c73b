"""Delegated tasks, from the moment they are accepted."""

import time
from typing import Any, Literal

from pydantic import BaseModel

from voiced.config import Config
from voiced.errors import VoicedError
from voiced.store.announcements import Announcements
from voiced.store.database import Database

LIVE = "status IN ('queued', 'running')"

Status = Literal["queued", "running", "done", "failed", "cancelled"]


class Row(BaseModel):
    """One task as it is stored."""

    id: int = 0
    key: str
    """Its id in the queue."""
    started: float
    status: Status = "queued"
    request: str
    order: dict[str, Any]
    """The `TaskRequest` for the plan's step that is under way."""
    routed: bool = True
    rest: list[tuple[str, str]] = []
    """The agents and prompts of a plan that are still to come."""
    answers: list[tuple[str, str]] = []
    announce: bool = True
    """Whether to announce the result, as no turn is waiting for it."""
    tries: int = 0
    text: str = ""
    worker: str = ""
    ended: float | None = None


class TaskRows:
    """Reads and writes the table of tasks."""

    def __init__(self, database: Database, announcements: Announcements, config: Config) -> None:
        self._database, self._run, self._announcements = database, database.run, announcements
        self._keep_days = config.trace.keep_days
        self._left_out = None if config.history.enabled else {"order": {"earlier"}}
        """With the history off, no part of the conversation is stored here either."""

    def add(self, row: Row) -> int:
        self._run(f"DELETE FROM tasks WHERE started < ? AND NOT {LIVE}", time.time() - self._keep_days * 86_400)
        statement = "INSERT INTO tasks VALUES (NULL, ?, ?, ?) RETURNING id"
        [[number]] = self._run(statement, row.started, row.status, row.model_dump_json(exclude=self._left_out))
        return int(number)

    def save(self, row: Row, announcement: str = "") -> None:
        """Update a task unless it has ended. Its end and its announcement are one write, so it is announced once."""
        announce = f"INSERT INTO announcements SELECT NULL, 'voiced', ?, ?, 1 FROM tasks WHERE id = ? AND {LIVE}"
        update = f"UPDATE tasks SET status = ?, task = ? WHERE id = ? AND {LIVE}"
        statements: list[tuple[Any, ...]] = [(announce, time.time(), announcement, row.id)] * bool(announcement)
        self._database.together(*statements, (update, row.status, row.model_dump_json(exclude=self._left_out), row.id))
        if announcement:
            self._announcements.look_again()

    def live(self) -> list[Row]:
        return self._read(f"WHERE {LIVE} ORDER BY id")

    def cancelled_since(self, moment: float) -> list[Row]:
        return self._read("WHERE started > ? AND status = 'cancelled'", moment)

    def latest(self, count: int) -> list[Row]:
        return self._read("ORDER BY id DESC LIMIT ?", count)[::-1]

    def get(self, number: int) -> Row:
        if not (found := self._read("WHERE id = ?", number)):
            raise VoicedError(f"There is no task {number}. `voiced tasks` lists them.")
        return found[0]

    def _read(self, clause: str, *values: object) -> list[Row]:
        rows = self._run(f"SELECT id, task FROM tasks {clause}", *values)
        try:
            return [Row.model_validate_json(task).model_copy(update={"id": number}) for number, task in rows]
        except ValueError:
            raise VoicedError("A task's record is damaged. `voiced history delete --all` clears them.") from None
