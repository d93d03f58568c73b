"""An `.ics` file, or a folder of them such as vdirsyncer keeps."""

import os
import shutil
from collections.abc import Callable
from pathlib import Path

from voiced import TransientError, VoicedError
from voiced_calendar import ics
from voiced_calendar.sources.base import Conflict, Source


class Files(Source):
    def __init__(self, path: Path) -> None:
        self._path, self.name = path, path.name
        self._read: dict[str, tuple[tuple[int, int], bytes]] = {}
        """Each file's time and size, and its bytes."""

    def read(self) -> dict[str, bytes]:
        try:
            stamps = {name: ((stat := os.stat(name)).st_mtime_ns, stat.st_size) for name in self._files()}  # noqa: PTH116
            self.check_size(sum(size for _, size in stamps.values()))
            self._read = {
                name: old if (old := self._read.get(name)) and old[0] == stamp else (stamp, Path(name).read_bytes())
                for name, stamp in stamps.items()
            }
        except OSError as error:
            raise VoicedError(f"I cannot read the calendar {self.name}: {error.strerror}. Check its path.") from None
        documents = {name: document for name, (_, document) in self._read.items()}
        if (single := documents.get(str(self._path))) and not ics.is_calendar(single):
            raise VoicedError(
                f"{self.name} is not an iCalendar file. Export it as .ics, and unpack it if it is zipped."
            )
        return documents

    def can_write(self) -> bool:
        return os.access(self._path, os.W_OK)

    def place_for(self, uid: str) -> str:
        if not self._path.is_dir():
            return str(self._path)
        folders = sorted(
            {Path(name).parent for name in self._read}
        )  # A folder may only hold a folder for each calendar.
        return str((folders[0] if folders else self._path) / f"{uid}.ics")

    def edit(self, document: str, change: Callable[[bytes], bytes]) -> bytes:
        def now() -> bytes:
            return file.read_bytes() if file.exists() else b""

        draft = (file := Path(document).resolve()).with_name(f".{file.name}.voiced")
        try:
            draft.write_bytes(after := change(before := now()))
            if before:
                shutil.copymode(file, draft)
            if now() != before:
                raise Conflict
            draft.replace(file)
            if self._path.is_dir() and ics.is_empty(after):
                file.unlink()
        except OSError as error:
            raise TransientError(f"I cannot write to the calendar {self.name}: {error.strerror}.") from None
        finally:
            draft.unlink(missing_ok=True)
        return after

    def _files(self) -> list[str]:
        """As plain text, since `Path` is slow for a folder of thousands."""
        if not self._path.is_dir():
            return [str(self._path)]
        found = (f"{folder}/{name}" for folder, _, names in os.walk(self._path) for name in names if name[0] != ".")
        return [name for name in found if name.lower().endswith(".ics")]
