"""Replaces a file so that neither a crash nor a second writer can leave it in part."""

import fcntl
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keep other writers out, and at the end put the folder's changes on disk.

    The folder itself is locked, because a lock file would be left among the user's, and synced with them.
    """
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        with suppress(OSError):  # NFS cannot lock a folder.
            fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


@contextmanager
def drafted(file: Path, content: bytes) -> Iterator[Path]:
    """A file beside that one, with its permissions and the new content, which is on disk and ready to replace it."""
    descriptor, name = tempfile.mkstemp(".draft", ".voiced-", file.parent)
    try:
        with os.fdopen(descriptor, "wb") as stream:
            stream.write(content)
            stream.flush()
            os.fsync(descriptor)
        if file.exists():
            shutil.copymode(file, name)
        yield Path(name)
    finally:
        Path(name).unlink(missing_ok=True)
