"""Reads the config file, the `.env` beside it and the environment, and says exactly where a mistake is."""

import io
import os
import re
import tomllib
from collections.abc import Iterator, Mapping
from functools import reduce
from pathlib import Path
from typing import Any, NamedTuple

import platformdirs
from dotenv import dotenv_values
from pydantic import ValidationError

from voiced.config.schema import Config, Server, plugin_key
from voiced.errors import VoicedError, nearest

KEYS = [f"{name}.{key}" for name, section in Config() for key, _ in section]
NAMED = ("plugins", "mcp")
"""These sections hold a table for each plugin or server."""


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
        yield from _flattened(name.lower(), section, str(file))


def _flattened(key: str, value: Any, source: str) -> Iterator[Setting]:
    if isinstance(value, dict) and key not in KEYS and key.count(".") < (2 if key.split(".")[0] in NAMED else 1):
        for name, inner in value.items():
            yield from _flattened(f"{key}.{plugin_key(name)}", inner, source)
    else:
        yield Setting(key, value, source)


def _from_variables(variables: dict[str, str], source: str) -> Iterator[Setting]:
    for name, value in variables.items():
        if key := re.fullmatch(r"voiced_(\w+?__\w+)", name.lower()):
            yield Setting(key[1].replace("__", "."), value, f"{name} in {source}")


def with_agent(config: Config, settings: Mapping[str, Any]) -> Config:
    """The config with `[agent]` keys that were given in code."""
    given = {f"agent.{key}": value for key, value in (config.agent.model_dump() | dict(settings)).items()}
    agent = _validate({key: Setting(key, value, "Agent()") for key, value in given.items()}).agent
    return config.model_copy(update={"agent": agent})


def _validate(settings: dict[str, Setting]) -> Config:
    sections: dict[str, Any] = {}
    for key, value, source in settings.values():
        *tables, name = key.split(".")
        if key not in (valid := _valid_keys(key, tables)):
            raise VoicedError(f"{source}: there is no setting {key}. Did you mean {_nearest_key(key, valid)}?")
        reduce(lambda table, inner: table.setdefault(inner, {}), tables, sections)[name] = value
    try:
        return Config.model_validate(sections)
    except ValidationError as error:
        raise VoicedError(_describe(error, settings)) from None  # The cause would quote the value, perhaps a key.


def _valid_keys(key: str, tables: list[str]) -> list[str]:
    match tables:
        case ["plugins", name] if f"plugins.{name}" not in KEYS:
            return [key]  # The plugin checks its own.
        case ["mcp", *name]:
            return [f"mcp.{name[0] if name else 'NAME'}.{field}" for field in Server.model_fields]
    return KEYS


def _nearest_key(key: str, keys: list[str]) -> str:
    """A right name in the wrong section is nearer than a like name in the same one."""
    moved = [valid for valid in keys if valid.split(".")[-1] == key.split(".")[-1]]
    return " or ".join(moved) or nearest(key, keys)


def _describe(error: ValidationError, settings: dict[str, Setting]) -> str:
    problems = error.errors()
    place = problems[0]["loc"][: 3 if problems[0]["loc"][0] == "mcp" else 2]
    key = ".".join(map(str, place))
    _, value, source = next(setting for name, setting in settings.items() if f"{name}.".startswith(f"{key}."))
    rules = [
        re.sub(r"^(Input|Value error,|String|Tuple|Value) ", "", problem["msg"])
        for problem in problems
        if problem["loc"][: len(place)] == place
    ]
    message = f"{source}: {key} {', or '.join(dict.fromkeys(rules))}."
    if len(problems) == 1 and problems[0]["type"] == "literal_error":
        choices = re.findall(r"'(\w+)'", problems[0]["msg"])
        message += f' Did you mean "{nearest(str(value), choices)}"?'
    return message
