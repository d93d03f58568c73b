"""Replaces a file so that neither a crash, a full disk nor a second writer can leave it in part."""

import fcntl
import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

__all__ = ["remove_drafts", "replacing"]

_DRAFTS = ".voiced-drafts"
"""A folder, so that a library which edits a draft leaves its own temporary files there too."""


@contextmanager
def replacing(file: Path, *, private: bool = False) -> Iterator[Callable[[bytes], Path]]:
    """Yields a function that writes a draft and returns its path. The draft replaces the file as the block ends.

    Other such writers to the folder wait. A link is followed. The file keeps its permissions, unless it is new or
    `private`: then only the user can read it. Raises `OSError`.
    """
    file = file.resolve()
    draft = file.parent / _DRAFTS / "draft"

    def write(content: bytes) -> Path:
        draft.write_bytes(content)
        _flush(draft)
        return draft

    with _locked(file.parent):
        shutil.rmtree(draft.parent, ignore_errors=True)
        draft.parent.mkdir(0o700)
        try:
            yield write
            if draft.exists():
                _flush(draft)  # It may have been edited since.
                draft.chmod(file.stat().st_mode if file.exists() and not private else 0o600)
                draft.replace(file)
        finally:
            shutil.rmtree(draft.parent, ignore_errors=True)
        with suppress(OSError):  # Some file systems cannot flush a folder.
            _flush(file.parent)


def remove_drafts(folder: Path) -> None:
    """Removes what a killed writer left, as the next write to the folder would."""
    with suppress(OSError), _locked(folder):
        shutil.rmtree(folder / _DRAFTS)


def _flush(path: Path) -> None:
    handle = os.open(path, os.O_RDONLY)
    try:
        os.fsync(handle)
    finally:
        os.close(handle)


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    """The folder itself is locked, because a lock file would be left among the user's, and synced with them."""
    handle = os.open(folder, os.O_RDONLY)
    try:
        with suppress(OSError):  # NFS cannot lock a folder.
            fcntl.flock(handle, fcntl.LOCK_EX)
        yield
    finally:
        os.close(handle)
