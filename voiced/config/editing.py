"""Changes settings in the user's file, and leaves the rest of it as it was."""

import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import dotenv
import tomlkit

from voiced.config.loading import read_text
from voiced.config.schema import plugin_key
from voiced.errors import VoicedError


def save(file: Path, settings: Mapping[str, Any], keys: Mapping[str, str]) -> None:
    """Provider `keys` go to the `.env` beside it."""
    document = tomlkit.parse(read_text(file) if file.exists() else "")
    for key, value in settings.items():
        section, name = key.split(".")
        if (section := _as_spelt(section, document)) not in document:
            document[section] = tomlkit.table()
        table: Any = document[section]
        table[_as_spelt(name, table)] = value
    try:
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        _replace(file.resolve(), tomlkit.dumps(document))  # It may be a link into a folder of dotfiles.
        for name, secret in keys.items():
            (env := (file.parent / ".env").resolve()).touch(0o600)
            env.chmod(0o600)
            dotenv.set_key(env, name, secret, encoding="utf-8")
    except OSError as error:
        raise VoicedError(f"Cannot write {error.filename or file}: {error.strerror}. Check the folder.") from error


def _as_spelt(name: str, table: Mapping[str, Any]) -> str:
    return next((key for key in table if plugin_key(key) == name), name)


def _replace(file: Path, text: str) -> None:
    """In one rename, so that a full disk cannot leave half of it."""
    with tempfile.TemporaryDirectory(dir=file.parent) as folder:
        (new := Path(folder, file.name)).write_text(text, "utf-8")
        new.chmod(file.stat().st_mode if file.exists() else 0o600)
        new.replace(file)
