"""A plugin's `locale` package, which has a folder for each of its languages."""

import tomllib
from functools import cache
from importlib import import_module
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any, Generic, TypeVar, cast

from voiced.errors import VoicedError
from voiced.language.language import DEFAULT, current
from voiced.language.messages import Messages

R = TypeVar("R")


class Locale(Generic[R]):
    """Gives a plugin's words in the turn's language, or in English where it has no folder for that."""

    def __init__(self, package: str) -> None:
        """`package` is the name of the package that holds the folders."""
        self._package = package
        self._catalogue, self._table = cache(self._messages), cache(self._read)

    def say(self, message: str, /, **values: object) -> str:
        """A message from its `.ftl` files, with these values worded."""
        return self._catalogue(self.code).worded(message, values)

    @property
    def words(self) -> dict[str, Any]:
        """Its `words.toml`."""
        return self._table(self.code, "words.toml")

    @property
    def rules(self) -> R:
        """Its module `rules.py`, for what data cannot hold."""
        return cast(R, import_module(f"{self._package}.{self.code}.rules"))

    @property
    def folder(self) -> Traversable:
        """For any other files."""
        return files(self._package) / self.code

    @property
    def code(self) -> str:
        """That of the language whose folder is in use."""
        return code if (code := current().code) == DEFAULT or (files(self._package) / code).is_dir() else DEFAULT

    def _messages(self, code: str) -> Messages:
        folders = (files(self._package) / name for name in dict.fromkeys([code, DEFAULT]))
        return Messages(code, [folder for folder in folders if folder.is_dir()])

    def _read(self, code: str, name: str) -> dict[str, Any]:
        try:
            return tomllib.loads((file := files(self._package) / code / name).read_text("utf-8-sig"))
        except ValueError as error:
            raise VoicedError(f"{file} is not valid TOML in UTF-8: {error}") from None
