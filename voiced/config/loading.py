"""Reads the config file, the `.env` beside it and the environment, and says exactly where a mistake is."""

import io
import os
import re
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import platformdirs
from dotenv import dotenv_values
from pydantic import ValidationError

from voiced.config.schema import Config
from voiced.errors import VoicedError, nearest

KEYS = [f"{name}.{key}" for name, section in Config() for key, _ in section]


class Setting(NamedTuple):
    key: str
    value: Any
    source: str


def default_path() -> Path:
    return platformdirs.user_config_path("voiced") / "config.toml"


def load_config(path: Path | None = None) -> Config:
    """The environment wins over `.env`, and both over the file. Provider keys in `.env` join the environment."""
    file = path.expanduser() if path else default_path()
    settings = list(_from_file(file)) if path or file.exists() else []
    dotenv = file.parent / ".env"
    if dotenv.is_file():
        variables = {name: value for name, value in dotenv_values(stream=io.StringIO(_read(dotenv))).items() if value}
        settings += _from_variables(variables, str(dotenv))
        for name, value in variables.items():
            if not name.upper().startswith("VOICED_"):
                os.environ.setdefault(name.upper(), value)
    settings += _from_variables(dict(os.environ), "the environment")
    return _validate({setting.key: setting for setting in settings})


def _read(file: Path) -> str:
    try:
        return file.read_text("utf-8-sig")
    except OSError as error:
        raise VoicedError(f"Cannot read {file}: {error.strerror}. Check the path.") from error
    except UnicodeError as error:
        raise VoicedError(f"{file} is not UTF-8 text. Save it as UTF-8.") from error


def _from_file(file: Path) -> Iterator[Setting]:
    try:
        document = tomllib.loads(_read(file))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise VoicedError(f"{file} is not valid TOML: {error}. Compare it with config.example.toml.") from error
    for name, section in document.items():
        entries = (
            {f"{name}.{key}": value for key, value in section.items()} if isinstance(section, dict) else {name: section}
        )
        yield from (Setting(key.lower(), value, str(file)) for key, value in entries.items())


def _from_variables(variables: dict[str, str], source: str) -> Iterator[Setting]:
    for name, value in variables.items():
        if key := re.fullmatch(r"voiced_(\w+?)__(\w+)", name.lower()):
            yield Setting(f"{key[1]}.{key[2]}", value, f"{name} in {source}")


def _validate(settings: dict[str, Setting]) -> Config:
    sections: dict[str, dict[str, Any]] = {}
    for key, value, source in settings.values():
        if key not in KEYS:
            raise VoicedError(f"{source}: there is no setting {key}. Did you mean {_nearest_key(key)}?")
        section, name = key.split(".")
        sections.setdefault(section, {})[name] = value
    try:
        return Config.model_validate(sections)
    except ValidationError as error:
        raise VoicedError(_describe(error, settings)) from None  # The cause would quote the value, perhaps a key.


def _nearest_key(key: str) -> str:
    """A right name in the wrong section is nearer than a like name in the same one."""
    return nearest(key, [valid for valid in KEYS if valid.split(".")[1] == key.split(".")[-1]] or KEYS)


def _describe(error: ValidationError, settings: dict[str, Setting]) -> str:
    problems = error.errors()
    place = problems[0]["loc"][:2]
    key, value, source = settings[".".join(map(str, place))]
    rules = [
        re.sub(r"^(Input|Value error,|String|Tuple|Value) ", "", p["msg"]) for p in problems if p["loc"][:2] == place
    ]
    message = f"{source}: {key} {', or '.join(dict.fromkeys(rules))}."
    if len(problems) == 1 and problems[0]["type"] == "literal_error":
        choices = re.findall(r"'(\w+)'", problems[0]["msg"])
        message += f' Did you mean "{nearest(str(value), choices)}"?'
    return message
