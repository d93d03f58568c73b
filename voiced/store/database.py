"""One private SQLite file, opened on first use. Every call blocks, so none is made on the conversation's loop."""

import asyncio
import logging
import sqlite3
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from voiced.errors import VoicedError

log = logging.getLogger(__name__)

MOST_UNWRITTEN = 1000
FLUSH_SECONDS = 2
"""Seconds that `flush` waits."""
MIGRATIONS = (
    """
    CREATE TABLE traces (id INTEGER PRIMARY KEY AUTOINCREMENT, started REAL NOT NULL, turn TEXT NOT NULL);
    CREATE INDEX traces_by_age ON traces (started);
    CREATE TABLE plugin_state (plugin TEXT, key TEXT, value TEXT NOT NULL, PRIMARY KEY (plugin, key));
    CREATE TABLE announcements (
        id INTEGER PRIMARY KEY AUTOINCREMENT, plugin TEXT NOT NULL, due REAL NOT NULL, text TEXT NOT NULL
    );
    """,
    """
    CREATE TABLE conversations (id INTEGER PRIMARY KEY AUTOINCREMENT, closed INTEGER NOT NULL);
    CREATE TABLE turns (
        id INTEGER PRIMARY KEY, conversation INTEGER NOT NULL, key TEXT NOT NULL UNIQUE, started REAL NOT NULL,
        request TEXT NOT NULL, steps TEXT NOT NULL, reply TEXT NOT NULL,
        interrupted INTEGER NOT NULL, untrusted INTEGER NOT NULL
    );
    CREATE INDEX turns_by_conversation ON turns (conversation);
    CREATE INDEX turns_by_age ON turns (started);
    """,
    "CREATE TABLE runs (key TEXT PRIMARY KEY, checkpoint TEXT NOT NULL)",
    """
    CREATE TABLE tasks (
        id INTEGER PRIMARY KEY AUTOINCREMENT, started REAL NOT NULL, status TEXT NOT NULL, task TEXT NOT NULL
    );
    CREATE INDEX tasks_by_age ON tasks (started);
    """,
    "CREATE INDEX open_conversations ON conversations (id) WHERE NOT closed",
    "ALTER TABLE announcements ADD COLUMN private INTEGER NOT NULL DEFAULT 1",
    """
    ALTER TABLE turns ADD COLUMN fixed_reply INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE turns ADD COLUMN ephemeral INTEGER NOT NULL DEFAULT 0;
    """,
)
"""`PRAGMA user_version` counts how many have been applied. A released one never changes."""


class Database:
    """The connection, its migrations, and a thread for writes that nobody waits for."""

    def __init__(self, path: Path | None = None, on_fault: Callable[[str], object] = log.warning) -> None:
        """With no path, it lives in memory. `on_fault` is told, from any thread, when writes begin to fail."""
        self.fault = ""
        """Why what was left for `later` is not being written."""
        self._path, self._on_fault = path, on_fault
        self._connection: sqlite3.Connection | None = None
        self._lock = threading.Lock()
        self._writer = ThreadPoolExecutor(1, "database")
        self._unwritten: deque[Callable[[], object]] = deque(maxlen=MOST_UNWRITTEN)

    def run(self, statement: str, *values: object) -> list[Any]:
        try:
            with self._connected() as connection:
                return connection.execute(statement, values).fetchall()
        except VoicedError as error:
            if self._path and statement.startswith("SELECT") and _takes_no_writes(error.__cause__):
                with suppress(sqlite3.Error, OSError), self._lock, closing(_read_only(self._path)) as connection:
                    return connection.execute(statement, values).fetchall()
            raise

    def together(self, *statements: Sequence[Any]) -> None:
        """Run statements, each followed by its values, in one transaction."""
        with self._connected() as connection, connection:
            connection.execute("BEGIN IMMEDIATE")
            for statement, *values in statements:
                connection.execute(statement, values)

    @contextmanager
    def _connected(self) -> Iterator[sqlite3.Connection]:
        with self._lock:
            try:
                self._connection = self._connection or self._open()
                yield self._connection
            except (sqlite3.Error, OSError) as error:
                if self._path:  # The next try may find another file there.
                    self._disconnect()
                raise VoicedError(f"Cannot use {self._path}: {error}. {_advice(error)}") from error

    def later(self, write: Callable[[], object]) -> Future[None]:
        """Queue a write. One that fails is tried again before the next, so it must be safe to repeat."""
        return self._writer.submit(self._catch_up, write)

    async def flush(self) -> None:
        """Wait for the writes in hand, but not for a disk that is stuck."""
        await asyncio.wait([asyncio.wrap_future(self._writer.submit(object))], timeout=FLUSH_SECONDS)

    def discard_unwritten(self) -> None:
        self._writer.submit(self._unwritten.clear)

    def note_fault(self, error: VoicedError) -> None:
        if self.fault != (fault := f"Conversations are not being stored. {error}"):
            self.fault = fault
            self._on_fault(fault)

    def close(self) -> None:
        """Finish the queued writes, and disconnect. It opens again if it is used."""
        self._writer.submit(self._catch_up).result()
        with self._lock:
            self._disconnect()

    def _catch_up(self, *writes: Callable[[], object]) -> None:
        self._unwritten += writes
        while self._unwritten:
            write = self._unwritten.popleft()
            try:
                write()
            except VoicedError as error:
                self._unwritten.appendleft(write)
                return self.note_fault(error)
        self.fault = ""
        return None

    def _disconnect(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def _open(self) -> sqlite3.Connection:
        if self._path:
            self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._path.touch(0o600)
        connection = sqlite3.connect(self._path or ":memory:", isolation_level=None, check_same_thread=False)
        try:
            self._migrate(connection)
            connection.executescript("PRAGMA journal_mode = WAL; PRAGMA secure_delete = ON")
            connection.create_function("casefold", 1, str.casefold, deterministic=True)
        except BaseException:
            connection.close()
            raise
        return connection

    def _migrate(self, connection: sqlite3.Connection) -> None:
        connection.execute("BEGIN IMMEDIATE")  # Two processes may find the file new at once.
        [version] = connection.execute("PRAGMA user_version").fetchone()
        if version > len(MIGRATIONS):
            raise VoicedError(f"{self._path} was written by a newer voiced. Upgrade voiced to use it.")
        for number, migration in enumerate(MIGRATIONS[version:], version + 1):
            for statement in [*migration.split(";"), f"PRAGMA user_version = {number}"]:
                connection.execute(statement)
        connection.execute("COMMIT")


def _takes_no_writes(error: BaseException | None) -> bool:
    """Whether the fault is a full or read-only disk."""
    kinds = "SQLITE_FULL", "SQLITE_IOERR", "SQLITE_READONLY", "SQLITE_CANTOPEN"
    return isinstance(error, OSError) or getattr(error, "sqlite_errorname", "").startswith(kinds)


def _read_only(path: Path) -> sqlite3.Connection:
    """A connection that makes no file. An ordinary one needs two beside the database: a log, and its index."""
    has_log = Path(f"{path}-wal").exists()  # A crash leaves the latest writes there.
    options = "mode=ro&vfs=unix-none" if has_log else "immutable=1"
    connection = sqlite3.connect(f"{path.absolute().as_uri()}?{options}", uri=True)
    connection.execute("PRAGMA locking_mode = EXCLUSIVE")  # The index is then kept in memory.
    connection.create_function("casefold", 1, str.casefold, deterministic=True)
    return connection


def _advice(error: Exception) -> str:
    name = getattr(error, "sqlite_errorname", "")
    if name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
        return "It is damaged, and has been kept. Move it away to start afresh."
    if name.startswith("SQLITE_BUSY"):
        return "Close the program that is holding it."
    return "Check the disk's free space, and the file's permissions."
