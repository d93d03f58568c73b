"""`[plugins.commands]` in the config."""

import os
import re
from pathlib import Path
from typing import Annotated, Self

from pydantic import BaseModel, BeforeValidator, Field, SecretStr, field_validator, model_validator

from voiced import user_environment

VALUE = re.compile(r"\{([A-Za-z]\w*)\}")
RESERVED = ("command", "again", "context")
"""The tool's own parameters."""


class Command(BaseModel, extra="forbid"):
    command: list[str] = Field(min_length=1)
    """The program and its arguments. One that is `{name}` is a spoken value."""
    say: Annotated[list[str], BeforeValidator(lambda given: [given] if isinstance(given, str) else given)] = []
    folder: Path = Path("~")
    confirm: bool = False
    choices: dict[str, Annotated[list[str], Field(min_length=1)]] = {}
    """All that a value may be, by its name."""
    env: dict[str, SecretStr] = {}

    @property
    def values(self) -> list[str]:
        """The names of its spoken values."""
        return [*dict.fromkeys(found[1] for word in self.command if (found := VALUE.fullmatch(word)))]

    @property
    def place(self) -> Path:
        return Path.home() / self.folder.expanduser()

    @property
    def environment(self) -> dict[str, str]:
        """Without voiced's keys. In its own `env`, `${NAME}` is any variable, such as one in `.env`."""
        own = {name: os.path.expandvars(value.get_secret_value()) for name, value in self.env.items()}
        return user_environment() | own

    def line(self, values: dict[str, str]) -> list[str]:
        """With each value in its place. As no shell does so, a leading `~/` is spelt out here."""
        return [values[found[1]] if (found := VALUE.fullmatch(word)) else _at_home(word) for word in self.command]

    @field_validator("command", mode="before")
    @classmethod
    def _is_a_list(cls, given: object) -> object:
        if isinstance(given, str):
            raise ValueError('no shell reads it, so give a list, as in ["make", "test"]')
        return given

    @model_validator(mode="after")
    def _values_are_whole_arguments(self) -> Self:
        if VALUE.fullmatch(self.command[0]):
            raise ValueError("the program cannot be a spoken value")
        if taken := set(self.values).intersection(RESERVED):
            raise ValueError(f"a value cannot be called {min(taken)}. Rename it")
        spoken = {*VALUE.findall(" ".join(self.say)), *self.choices, *self.values}
        inside = {name for word in self.command if not VALUE.fullmatch(word) for name in VALUE.findall(word)}
        if wrong := (spoken - set(self.values)) | (spoken & inside):
            raise ValueError(f'"{{{min(wrong)}}}" must be one whole argument of the command')
        return self


class Settings(BaseModel):
    run: dict[str, Command] = {}
    """By name."""

    @field_validator("run")
    @classmethod
    def _named_as_spoken(cls, given: dict[str, Command]) -> dict[str, Command]:
        named = {spoken(name): command for name, command in given.items()}
        if "" in named or len(named) < len(given):
            raise ValueError("each command needs a name of its own")
        return named


def spoken(name: str) -> str:
    """Only its words: `unit_tests` is "unit tests"."""
    return " ".join(re.findall(r"[^\W_]+", name))


def _at_home(word: str) -> str:
    return f"{Path.home()}{word[1:]}" if word.startswith("~/") else word
