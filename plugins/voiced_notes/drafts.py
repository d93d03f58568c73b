"""Replaces a file in one step, and removes the drafts that a killed process left."""

import fcntl
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

DRAFT = ".voiced-draft"


def replace(file: Path, content: bytes) -> None:
    """Neither a full disk nor a crash can leave half of the file."""
    with _locked(file.parent):
        (draft := file.with_name(DRAFT)).unlink(missing_ok=True)
        try:
            draft.touch(0o600, exist_ok=False)
            with draft.open("wb") as stream:
                stream.write(content)
                stream.flush()
                os.fsync(stream.fileno())
            if file.exists():
                draft.chmod(file.stat().st_mode)
            draft.replace(file)
        finally:
            draft.unlink(missing_ok=True)


def sweep(folder: Path) -> None:
    """Removes an abandoned draft, if the folder exists and allows it."""
    with suppress(OSError), _locked(folder):
        (folder / DRAFT).unlink(missing_ok=True)


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    """Keeps other writers out, so that any draft in the folder is an abandoned one."""
    handle = os.open(folder, os.O_RDONLY)
    try:
        with suppress(OSError):  # NFS cannot lock a folder.
            fcntl.flock(handle, fcntl.LOCK_EX)
        yield
    finally:
        os.close(handle)
