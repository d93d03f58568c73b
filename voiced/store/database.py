"""One private SQLite file, opened on first use. Every call blocks, so none is made on the conversation's loop."""

import sqlite3
import threading
from pathlib import Path
from typing import Any

from voiced.errors import VoicedError

MIGRATIONS = (
    """
    CREATE TABLE traces (id INTEGER PRIMARY KEY AUTOINCREMENT, started REAL NOT NULL, turn TEXT NOT NULL);
    CREATE INDEX traces_by_age ON traces (started);
    CREATE TABLE plugin_state (plugin TEXT, key TEXT, value TEXT NOT NULL, PRIMARY KEY (plugin, key));
    CREATE TABLE announcements (
        id INTEGER PRIMARY KEY AUTOINCREMENT, plugin TEXT NOT NULL, due REAL NOT NULL, text TEXT NOT NULL
    );
    """,
)
"""`PRAGMA user_version` counts how many have been applied. A released one never changes."""


class Database:
    def __init__(self, path: Path | None = None) -> None:
        """With no path, it lives in memory."""
        self._path = path
        self._connection: sqlite3.Connection | None = None
        self._lock = threading.Lock()

    def run(self, statement: str, *values: object) -> list[Any]:
        with self._lock:
            try:
                self._connection = self._connection or self._open()
                return self._connection.execute(statement, values).fetchall()
            except (sqlite3.Error, OSError) as error:
                raise VoicedError(
                    f"Cannot use {self._path}: {error}. Check the disk, or move the file away to start afresh."
                ) from error

    def close(self) -> None:
        with self._lock:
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
