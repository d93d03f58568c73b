"""Conversations, turn by turn. A turn joins the one that is open, so nobody need hold its number."""

import json
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from voiced.store.database import Database

OPEN = "(SELECT max(id) FROM conversations WHERE NOT closed)"
COLUMNS = "key, started, request, steps, reply, interrupted, untrusted, fixed_reply, ephemeral, conversation"
RECENT = "plugin = 'voiced.conversation' AND key = 'recent'"
PAGE = 1000


@dataclass(frozen=True)
class Record:
    """One turn as it is stored."""

    key: str
    started: float
    request: str
    steps: list[dict[str, Any]]
    """Tool calls and their results, in OpenAI's chat format."""
    reply: str
    """What reached the user: empty if they cut in before its first word."""
    interrupted: bool = False
    untrusted: bool = False
    fixed_reply: bool = False
    """The reply is a tool's or voiced's own, such as a refusal, and not a model's."""
    ephemeral: bool = False
    """Its calls' arguments and results, and its reply, were not kept."""
    conversation: int | None = field(default=None, compare=False)
    """Known once it has been read back."""

    @property
    def tools(self) -> tuple[str, ...]:
        return tuple(call["function"]["name"] for step in self.steps for call in step.get("tool_calls", ()))


class Summary(NamedTuple):
    """One conversation as `voiced history` lists it."""

    conversation: int
    started: float
    turns: int
    opening: str


class Conversations:
    """Reads and writes the tables of conversations and turns."""

    def __init__(self, database: Database) -> None:
        self._run = database.run

    def save(self, turn: Record) -> None:
        """Store a turn, replacing any earlier version of it."""
        self._run(f"INSERT INTO conversations SELECT NULL, 0 WHERE {OPEN} IS NULL")
        request, reply = (text.encode(errors="replace").decode() for text in (turn.request, turn.reply))
        self._run(
            f"INSERT INTO turns ({COLUMNS}) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, {OPEN})"
            " ON CONFLICT (key) DO UPDATE SET (request, steps, reply, interrupted, untrusted, fixed_reply, ephemeral)"
            " = (?3, ?4, ?5, ?6, ?7, ?8, ?9)",
            *(turn.key, turn.started, request, json.dumps(turn.steps), reply),
            *(turn.interrupted, turn.untrusted, turn.fixed_reply, turn.ephemeral),
        )

    def withdraw(self, key: str) -> None:
        self._run("DELETE FROM turns WHERE key = ?", key)

    def close(self) -> None:
        """The next turn starts a new conversation."""
        self._run("UPDATE conversations SET closed = 1 WHERE NOT closed")

    def recent(self) -> str:
        """The open conversation's changes to undo, what "it" means and any open question, as JSON. It may be empty."""
        rows = self._run(f"SELECT value FROM plugin_state WHERE {RECENT}")
        return str(rows[0][0]) if rows else ""

    def save_recent(self, text: str) -> None:
        """Store what the open conversation remembers besides its turns."""
        self._run("REPLACE INTO plugin_state VALUES ('voiced.conversation', 'recent', ?)", text)

    def expire(self, days: float) -> None:
        if days:
            self._run("DELETE FROM turns WHERE started < ?", time.time() - days * 86_400)
            self._run(f"DELETE FROM plugin_state WHERE {RECENT} AND NOT EXISTS (SELECT 1 FROM turns)")

    def current(self) -> int | None:
        number: int | None = self._run(f"SELECT {OPEN}")[0][0]
        return number

    def latest_turns(self, count: int) -> list[Record]:
        """The last turns of the open conversation."""
        return self._read(f"conversation = {OPEN} ORDER BY id DESC LIMIT ?", count)[::-1]

    def before(self, moment: float, count: int) -> list[Record]:
        """The last turns, of any conversation, that began before then."""
        return self._read("started < ? ORDER BY id DESC LIMIT ?", moment, count)[::-1]

    def summaries(self, count: int) -> list[Summary]:
        # Beside min(), SQLite takes the other columns from the row that holds it.
        rows = self._run(
            "SELECT conversation, min(started), count(*), request FROM turns"
            " GROUP BY conversation ORDER BY conversation DESC LIMIT ?",
            count,
        )
        return [Summary(*row) for row in reversed(rows)]

    def turns(self, conversation: int | None) -> Iterator[Record]:
        """The turns of one conversation, or of all."""
        clause, last = "id > ?1" if conversation is None else "id > ?1 AND conversation = ?2", 0
        values = [] if conversation is None else [conversation]
        while rows := self._run(
            f"SELECT id, {COLUMNS} FROM turns WHERE {clause} ORDER BY id LIMIT {PAGE}", last, *values
        ):
            yield from (_record(*row[1:]) for row in rows)
            last = rows[-1][0]

    def search(self, text: str, count: int) -> list[Record]:
        """The latest turns that hold every word of it, in any letter case."""
        absent = "SELECT 1 FROM json_each(?) WHERE NOT instr(casefold(request || ' ' || reply), value)"
        words = json.dumps(text.casefold().split())
        return self._read(f"NOT EXISTS ({absent}) ORDER BY id DESC LIMIT ?", words, count)[::-1]

    def delete(self, conversation: int | None) -> int:
        """Delete one conversation or all, with the traces and tasks of that time. Returns how many turns went."""
        chosen = "?1 IS NULL OR conversation = ?1"
        began = "(SELECT min(started) FROM turns WHERE conversation = ?1)"
        next_began = "coalesce((SELECT min(started) FROM turns WHERE conversation > ?1), 1e18)"
        for table in ("traces", "tasks"):
            self._run(
                f"DELETE FROM {table} WHERE ?1 IS NULL OR (started >= {began} AND started < {next_began})", conversation
            )
        gone = self._run(f"DELETE FROM turns WHERE {chosen} RETURNING 1", conversation)
        self._run("DELETE FROM conversations WHERE ?1 IS NULL OR id = ?1", conversation)
        self._run(f"DELETE FROM plugin_state WHERE {RECENT}")
        self._run("PRAGMA wal_checkpoint(TRUNCATE)")  # Or the words would linger in the log of writes.
        return len(gone)

    def _read(self, clause: str, *values: object) -> list[Record]:
        return [_record(*row) for row in self._run(f"SELECT {COLUMNS} FROM turns WHERE {clause}", *values)]


def _record(key: str, started: float, request: str, steps: str, reply: str, *rest: int) -> Record:
    interrupted, untrusted, fixed_reply, ephemeral = map(bool, rest[:-1])
    return Record(
        key, started, request, json.loads(steps), reply, interrupted, untrusted, fixed_reply, ephemeral, rest[-1]
    )
