"""Changes settings in the user's file, and leaves the rest of it as it was."""

import fcntl
import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import dotenv
import tomlkit

from voiced.config.loading import read_text
from voiced.config.schema import plugin_key
from voiced.errors import VoicedError

DRAFTS = ".voiced-drafts"


def save(file: Path, settings: Mapping[str, Any], keys: Mapping[str, str]) -> None:
    """Write the settings to the config file, and the providers' `keys` to the `.env` beside it."""
    document = tomlkit.parse(read_text(file) if file.exists() else "")
    for key, value in settings.items():
        *sections, name = key.split(".")
        table: Any = document
        for section in sections:
            if (section := _as_spelt(section, table)) not in table:
                table[section] = tomlkit.table(is_super_table=(len(sections) > 1 and table is document) or None)
            table = table[section]
        table[_as_spelt(name, table)] = value
    try:
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with _replacing(file) as draft:
            draft.write_text(tomlkit.dumps(document), "utf-8")
        for name, secret in keys.items():
            with _replacing(file.parent / ".env", private=True) as draft:
                dotenv.set_key(draft, name, secret, encoding="utf-8")
    except OSError as error:
        raise VoicedError(f"Cannot write {error.filename or file}: {error.strerror}. Check the folder.") from error


def _as_spelt(name: str, table: Mapping[str, Any]) -> str:
    return next((key for key in table if plugin_key(key) == name), name)


@contextmanager
def _replacing(file: Path, private: bool = False) -> Iterator[Path]:
    """Yields a copy to edit, which then replaces the file in one rename, so a crash cannot leave half of it."""
    file = file.resolve()  # It may be a link into a folder of dotfiles.
    drafts = file.with_name(DRAFTS)  # A folder, as dotenv puts a temporary file of its own beside the copy.
    with _locked(file.parent):
        shutil.rmtree(drafts, ignore_errors=True)  # A crash may have left one.
        drafts.mkdir(0o700)
        try:
            (draft := drafts / file.name).write_text(read_text(file) if file.exists() else "", "utf-8")
            draft.chmod(0o600)
            yield draft
            if file.exists() and not private:
                shutil.copymode(file, draft)
            draft.replace(file)
        finally:
            shutil.rmtree(drafts, ignore_errors=True)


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
