"""Tells whether a cached folder still holds what was put there."""

import os
import time
import zlib
from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel

RECORD = ".record.json"
CHECKS = ".checks"
"""Beside the folders: how each one's files stood when they were last read in full."""
WEEK = 7 * 86_400


class Record(BaseModel):
    """How a folder was made, and what it then held."""

    version: str
    source: str | None
    """The file or folder that it was converted from. None if it was downloaded."""
    checksums: dict[str, tuple[int, int]]
    """The size and the CRC-32 of each file."""


def files_in(folder: Path) -> list[Path]:
    """Those of its top level, without the record."""
    return sorted(file for file in folder.iterdir() if file.name != RECORD)


def seal(folder: Path, version: str, source: Path | None) -> None:
    """Record what the folder holds. Its files are put on the disk first, so that a power cut cannot empty them."""
    record = Record(version=version, source=str(source) if source else None, checksums=_checksums(folder))
    for file in _contents(folder):
        _flush(file)
    (folder / RECORD).write_text(record.model_dump_json())
    _flush(folder / RECORD)


def record_of(folder: Path) -> Record | None:
    with suppress(OSError, ValueError):
        return Record.model_validate_json((folder / RECORD).read_bytes())
    return None


def intact(folder: Path, record: Record) -> bool:
    """The files are read only if one has been touched since they last were, and once a week for a failing disk."""
    check = folder.parent / CHECKS / folder.name
    try:
        stats = [(folder / name).stat() for name in (RECORD, *record.checksums)]
        state = repr((time.time() // WEEK, [(s.st_ino, s.st_size, s.st_mtime_ns, s.st_ctime_ns) for s in stats]))
        with suppress(OSError, ValueError):
            # Files' times are coarse, so a check vouches for none that was written in the same tick.
            if check.read_text() == state and check.stat().st_ctime_ns > max(s.st_ctime_ns for s in stats):
                return True
        if any(_checksum(folder / name) != checksum for name, checksum in record.checksums.items()):
            return False
    except OSError:
        return False
    with suppress(OSError):  # A cache that is read-only is read in full each time.
        check.parent.mkdir(exist_ok=True)
        check.write_text(state)
    return True


def _contents(folder: Path) -> list[Path]:
    return [file for file in folder.rglob("*") if file.is_file() and file.name != RECORD]


def _checksums(folder: Path) -> dict[str, tuple[int, int]]:
    return {str(file.relative_to(folder)): _checksum(file) for file in _contents(folder)}


def _checksum(file: Path) -> tuple[int, int]:
    with file.open("rb") as content:
        crc = 0
        while block := content.read(1 << 20):
            crc = zlib.crc32(block, crc)
        return content.tell(), crc


def _flush(file: Path) -> None:
    with file.open("rb") as content:
        os.fsync(content.fileno())
