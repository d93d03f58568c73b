"""The cache's folders. One appears in a single rename, and is made again if it is damaged or out of date."""

import logging
import os
import re
import shutil
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout

from voiced.errors import VoicedError
from voiced.paths import models_path
from voiced.weights import DownloadError
from voiced.weights.inspection import readable
from voiced.weights.integrity import CHECKS, RECORD, intact, record_of, seal

log = logging.getLogger(__name__)

Build = Callable[[Path, Path], None]

FIRST_VERSION = "1"
UNRECORDED_CONVERSION = re.compile(r"(local|onnx|aligned|onnxruntime-[^-]+)--.+-[0-9a-f]{12}")
"""How releases up to 0.2 named their converted copies."""


def cached(
    name: str,
    build: Build,
    version: str = FIRST_VERSION,
    source: Path | None = None,
    adopt: Callable[[Path], bool] = lambda _: False,
) -> Path:
    """The folder called `name`, made by `build(scratch, target)` unless it is there, intact and of this version.

    `scratch` is for downloads. It outlasts a broken download, a full disk or a kill, so that the next try can resume.
    `source` is what `build` converts, if it downloads nothing. `adopt` says whether a folder with no record is whole.
    """
    root, folder = models_path(), folder_of(name)
    if version_of(folder) == version:
        return folder
    if not record_of(folder) and folder.is_dir() and adopt(folder):
        with suppress(OSError):  # The cache may be read-only.
            seal(folder, version, source)
        return folder
    try:
        with lock_of(folder):
            if (held := version_of(folder)) != version:
                _renew(folder, build, version, source, outdated=held is not None)
    except OSError as error:
        raise VoicedError(f"Could not store {name} in {root}: {error}. Check its space and permissions.") from error
    return folder


def folder_of(name: str) -> Path:
    return models_path() / name.replace("/", "--")


def scratch_of(folder: Path) -> Path:
    return folder.parent / ".downloads" / folder.name


def lock_of(folder: Path) -> FileLock:
    """Held while it is made. Each has its own, so that a long download holds no other model up."""
    (locks := folder.parent / ".locks").mkdir(parents=True, exist_ok=True)
    return FileLock(locks / folder.name)


def is_being_made(folder: Path) -> bool:
    if not scratch_of(folder).exists():
        return False
    try:
        with lock_of(folder).acquire(timeout=0):
            return False
    except Timeout:
        return True


def size_of(folder: Path) -> int:
    """In bytes. A download may come and go meanwhile."""
    with suppress(OSError):
        return sum(file.lstat().st_size for file in folder.rglob("*") if not file.is_dir())
    return 0


def remove(folder: Path) -> None:
    """With any unfinished download of it. The record goes first, so that what is left is never taken for whole."""
    try:
        with lock_of(folder).acquire(timeout=0):
            (folder / RECORD).unlink(missing_ok=True)
            for one in filter(Path.exists, (folder, scratch_of(folder))):
                shutil.rmtree(one)
    except Timeout:
        raise VoicedError(f"{folder.name} is being downloaded. Stop that, or wait for it.") from None
    except OSError as error:
        raise VoicedError(f"Could not remove {folder}: {error.strerror}. Check its permissions.") from error


def earlier_download(name: str, needed: Iterable[str]) -> Path | None:
    """What releases up to 0.2 kept beside its converted copy, if it is whole. It saves downloading it again."""
    return folder if readable(folder := folder_of(name), needed) else None


def remove_earlier_download(name: str) -> None:
    """With the copies that were converted from it, once its successor is made."""
    if (folder := folder_of(name)).exists():
        shutil.rmtree(folder, ignore_errors=True)
        _remove_orphans(folder.parent)


def forget_checks() -> None:
    """Have every folder read in full at its next use."""
    shutil.rmtree(models_path() / CHECKS, ignore_errors=True)


def version_of(folder: Path) -> str | None:
    """None if it is absent or damaged."""
    return record.version if (record := record_of(folder)) and intact(folder, record) else None


def _renew(folder: Path, build: Build, version: str, source: Path | None, outdated: bool) -> None:
    if damaged := folder.exists() and not outdated:
        log.warning("%s is damaged or from an earlier release, so it is made again.", folder)
    _remove_orphans(folder.parent)
    try:
        _build(folder, build, version, source)
        _remove_copies(folder)
    except VoicedError as error:
        if outdated and not source:
            log.warning("%s stays as an earlier release made it. %s", folder.name, error)
        elif damaged:
            raise type(error)(f"{folder} is damaged, and could not be made again. {error}") from error
        else:
            raise


def _build(folder: Path, build: Build, version: str, source: Path | None) -> None:
    """What was there stays until its successor is whole."""
    scratch, staging = scratch_of(folder), folder.parent / ".staging" / folder.name
    shutil.rmtree(staging, ignore_errors=True)  # What a killed process left.
    (target := staging / "new").mkdir(parents=True)
    try:
        build(scratch, target)
        seal(target, version, source)
        with suppress(FileNotFoundError):
            folder.rename(staging / "old")
        target.rename(folder)
    except VoicedError as error:
        if not isinstance(error, DownloadError):  # The wrong model: its files are of no use.
            shutil.rmtree(scratch, ignore_errors=True)
        raise
    finally:
        shutil.rmtree(staging, ignore_errors=True)
    shutil.rmtree(scratch, ignore_errors=True)


def _remove_orphans(root: Path) -> None:
    """Converted copies that nothing will ask for again. No download is ever removed."""
    for folder in root.iterdir():
        if _is_an_orphan(folder):
            shutil.rmtree(folder, ignore_errors=True)


def _remove_copies(source: Path) -> None:
    """What was converted from the folder's earlier contents."""
    for folder in source.parent.iterdir():
        if (record := record_of(folder)) and record.source == str(source.resolve()):
            shutil.rmtree(folder, ignore_errors=True)


def _is_an_orphan(folder: Path) -> bool:
    if record := record_of(folder):
        return record.source is not None and not os.path.exists(record.source)  # noqa: PTH110  Never raises.
    return bool(UNRECORDED_CONVERSION.fullmatch(folder.name))
