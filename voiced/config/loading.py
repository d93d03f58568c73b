"""Reads the config file, the `.env` beside it and the environment, and says exactly where a mistake is."""

import io
import json
import os
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import reduce
from pathlib import Path
from typing import Any, NamedTuple

from dotenv import dotenv_values
from pydantic import ValidationError

from voiced.common.limits import MAX_SETTINGS_BYTES
from voiced.common.text_files import text_in, toml
from voiced.config.schema import Config, Profile, Server, plugin_key
from voiced.errors import ConfigError, nearest
from voiced.paths import config_path

KEYS = [f"{name}.{key}" for name, section in Config() for key, _ in section]
NAMED = ("plugins", "mcp", "agents")
"""These sections hold a table for each plugin, server or agent."""

_exported: dict[str, str] = {}


class Setting(NamedTuple):
    """One key and its value, with where it was read from, for error messages."""

    key: str
    value: Any
    source: str


def config_file(path: Path | None) -> Path:
    return path.expanduser() if path else config_path()


def load_config(path: Path | None = None) -> Config:
    """The environment wins over `.env`, and both over the file. Provider keys in `.env` join the environment."""
    file = config_file(path)
    variables = dotenv_beside(file)
    settings = list(_from_file(file)) if path or file.exists() else []
    settings += _from_variables(variables, str(file.parent / ".env"))
    settings += _from_variables(dict(os.environ), "the environment")
    config = _validate({setting.key: setting for setting in settings})
    _export({name: value for name, value in variables.items() if not name.startswith("VOICED_")})
    return config


def dotenv_beside(file: Path) -> dict[str, str]:
    dotenv = file.parent / ".env"
    found = dotenv_values(stream=io.StringIO(read_text(dotenv))) if dotenv.is_file() else {}
    return {name.upper(): value for name, value in found.items() if value}


def exported() -> dict[str, str]:
    """The variables that the last load took from `.env` and put in the environment."""
    return dict(_exported)


@contextmanager
def keys_on_trial() -> Iterator[None]:
    """If the block fails, restore the provider keys that the previous load put in the environment."""
    before = exported()
    try:
        yield
    except BaseException:
        _export(before)
        raise


def _export(variables: dict[str, str]) -> None:
    """Put variables in the environment in place of the previous load's, so that a reload sees a changed key."""
    while _exported:
        name, value = _exported.popitem()
        if os.environ.get(name) == value:
            del os.environ[name]
    _exported.update({name: value for name, value in variables.items() if name not in os.environ})
    os.environ.update(_exported)


def read_text(file: Path) -> str:
    with suppress(OSError):  # Reading it says why.
        if file.stat().st_size > MAX_SETTINGS_BYTES:
            raise ConfigError(f"{file} is over the limit of {MAX_SETTINGS_BYTES // 1024} kB. Shorten it.")
    return text_in(file, ConfigError)


def _from_file(file: Path) -> Iterator[Setting]:
    for name, section in toml(read_text(file), file, ConfigError).items():
        yield from _flattened(name.lower(), section, str(file))


def _flattened(key: str, value: Any, source: str) -> Iterator[Setting]:
    if isinstance(value, dict) and key not in KEYS and key.count(".") < (2 if key.split(".")[0] in NAMED else 1):
        # An empty table is an agent too.
        unadorned = {"id": key.partition(".")[2]} if key.startswith("agents.") else {}
        for name, inner in (value or unadorned).items():
            yield from _flattened(f"{key}.{plugin_key(name)}", inner, source)
    else:
        yield Setting(key, value, source)


def _from_variables(variables: dict[str, str], source: str) -> Iterator[Setting]:
    for name, value in variables.items():
        if key := re.fullmatch(r"voiced_(\w+?__\w+)", name.lower()):
            of_a_plugin = key[1].startswith("plugins__") and key[1].count("__") > 1
            yield Setting(
                key[1].replace("__", "."), _structured(value) if of_a_plugin else value, f"{name} in {source}"
            )


def _structured(text: str) -> Any:
    """Parse a variable that holds a JSON list or table, which a plugin's own schema would not do."""
    with suppress(ValueError, RecursionError):
        return json.loads(text) if text.startswith(("[", "{")) else text
    return text


def with_settings(config: Config, settings: Mapping[str, Any], source: str) -> Config:
    """The config with some keys changed, each named as `section.key`."""
    touched = {key.partition(".")[0] for key in settings}
    current = [one for name in touched for one in _flattened(name, dict(getattr(config, name)), source)]
    changed = _validate({one.key: one for one in current} | {k: Setting(k, v, source) for k, v in settings.items()})
    return config.model_copy(update={name: getattr(changed, name) for name in touched})


def _validate(settings: dict[str, Setting]) -> Config:
    sections: dict[str, Any] = {}
    for key, value, source in settings.values():
        *tables, name = key.split(".")
        if key not in (valid := _valid_keys(key, tables)):
            raise ConfigError(f"{source}: there is no setting {key}. Did you mean {_nearest_key(key, valid)}?")
        reduce(lambda table, inner: table.setdefault(inner, {}), tables, sections)[name] = value
    try:
        return Config.model_validate(sections)
    except ValidationError as error:
        raise ConfigError(_describe(error, settings)) from None  # The cause would quote the value, perhaps a key.


def _valid_keys(key: str, tables: list[str]) -> list[str]:
    match tables:
        case ["plugins", name] if f"plugins.{name}" not in KEYS:
            return [key]  # The plugin checks its own.
        case ["mcp" | "agents" as section, *name]:
            fields = (Server if section == "mcp" else Profile).model_fields
            return [f"{section}.{name[0] if name else 'NAME'}.{field}" for field in fields]
    return KEYS


def _nearest_key(key: str, keys: list[str]) -> str:
    """The key to suggest: the same name in another section if there is one, or else the most similar."""
    moved = [valid for valid in keys if valid.split(".")[-1] == key.split(".")[-1]]
    return " or ".join(moved) or nearest(key, keys)


def _describe(error: ValidationError, settings: dict[str, Setting]) -> str:
    problems = error.errors()
    place = problems[0]["loc"][: 3 if problems[0]["loc"][0] in ("mcp", "agents") else 2]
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
