"""Changes settings in the user's file, and leaves the rest of it as it was."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import dotenv
import tomlkit

from voiced.config.loading import read_text
from voiced.config.schema import plugin_key
from voiced.errors import VoicedError
from voiced.files import replacing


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
        with replacing(file) as write:
            write(tomlkit.dumps(document).encode())
        for name, secret in keys.items():
            with replacing(env := file.parent / ".env", private=True) as write:
                dotenv.set_key(write(read_text(env).encode() if env.exists() else b""), name, secret, encoding="utf-8")
    except OSError as error:
        raise VoicedError(f"Cannot write {error.filename or file}: {error.strerror}. Check the folder.") from error


def _as_spelt(name: str, table: Mapping[str, Any]) -> str:
    return next((key for key in table if plugin_key(key) == name), name)
