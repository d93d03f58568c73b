"""An `.ics` file, or a folder of them such as vdirsyncer keeps."""

import os
from collections.abc import Callable, Iterator
from pathlib import Path

from voiced import VoicedError, files
from voiced_calendar import ics
from voiced_calendar.sources.base import Conflict, Source, Trouble

MOST_WATCHED = 200
"""Folders and files. A file beyond these is still seen to change if it is replaced, as sync programs do it."""


class Files(Source):
    def __init__(self, path: Path) -> None:
        self._path, self.name = path, path.name
        self._read: dict[str, tuple[tuple[int, ...], bytes]] = {}
        """Each file's stamp, and its bytes."""
        self._watched: dict[str, tuple[int, ...]] = {}
        """The stamps of its folders and first files, from just before they were read."""

    def has_changed(self) -> bool:
        return not self._watched or any(_stamp(name) != stamp for name, stamp in self._watched.items())

    def read(self) -> dict[str, bytes]:
        found, faults, size = {}, list[OSError](), 0
        names = [*self._files(faults.append)]
        watched = [*dict.fromkeys([str(self._path), *(name.rpartition("/")[0] for name in names), *names])]
        self._watched = {name: _stamp(name) for name in watched[: MOST_WATCHED if self._path.is_dir() else 1]}
        for name in names:
            try:
                stamp = (stat := os.stat(name)).st_ino, stat.st_mtime_ns, stat.st_size  # noqa: PTH116
                self.check_size(size := size + stat.st_size)
                old = self._read.get(name)
                found[name] = old if old and old[0] == stamp else (stamp, Path(name).read_bytes())
            except OSError as error:
                faults.append(error)
        if faults and not found:
            raise VoicedError(f"I cannot read the calendar {self.name}: {faults[0].strerror}. Check its path.")
        self._read, self.missed = found, [Path(fault.filename or self.name).name for fault in faults]
        documents = {name: document for name, (_, document) in found.items()}
        if (single := documents.get(str(self._path))) and not ics.is_calendar(single):
            raise VoicedError(
                f"{self.name} is not an iCalendar file in UTF-8. Export it as .ics, and unpack it if it is zipped."
            )
        return documents

    def can_write(self, document: str | None = None) -> bool:
        file = Path(document or self.place_for("new")).resolve()
        return all(os.access(one, os.W_OK) for one in (file, file.parent) if one.exists())

    def shortened(self, document: str) -> str:
        return str(Path(document).relative_to(self._path))

    def lengthened(self, document: str) -> str:
        return str(self._path / document)

    def place_for(self, uid: str) -> str:
        if not self._path.is_dir():
            return str(self._path)
        folders = sorted({name.rpartition("/")[0] for name in self._read})  # It may hold a folder for each calendar.
        return f"{next((one for one in folders if os.access(one, os.W_OK)), self._path)}/{uid}.ics"

    def edit(self, document: str, change: Callable[[bytes], bytes]) -> bytes:
        def now() -> bytes:
            return file.read_bytes() if file.exists() else b""

        file = Path(document).resolve()
        try:
            with files.replacing(file) as write:
                after = change(before := now())
                is_spent = self._path.is_dir() and ics.is_empty(after) and not Path(document).is_symlink()
                if not is_spent:
                    write(after)
                if now() != before:  # Other programs do not take the lock.
                    raise Conflict
                if is_spent:
                    file.unlink()
        except OSError as error:
            raise Trouble("unwritable", self, reason=error.strerror) from None
        return after

    def _files(self, report: Callable[[OSError], None]) -> Iterator[str]:
        """As plain text, since `Path` is slow for a folder of thousands."""
        if not self._path.is_dir():
            yield str(self._path)
            return
        seen = set()
        for folder, inner, names in os.walk(self._path, onerror=report, followlinks=True):
            if (real := os.path.realpath(folder)) in seen:
                inner.clear()
                continue
            seen.add(real)
            inner[:] = sorted(name for name in inner if name[0] != ".")  # Sync programs keep old versions in those.
            yield from (f"{folder}/{name}" for name in names if name[0] != "." and name.lower().endswith(".ics"))


def _stamp(name: str) -> tuple[int, ...]:
    try:
        return (stat := os.stat(name)).st_ino, stat.st_mtime_ns, stat.st_size  # noqa: PTH116
    except OSError:
        return ()
