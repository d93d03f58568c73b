"""A plugin's `locale` package, which has a folder for each of its languages."""

from functools import cache
from importlib import import_module
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any, Generic, TypeVar, cast

from voiced.language.language import DEFAULT, current, load, table_in
from voiced.language.messages import Messages

R = TypeVar("R")


def translation(locale: Traversable, package: str, code: str) -> Traversable | None:
    """A plugin's folder for a language: in its own `locale`, or else in the language's `plugins/PACKAGE`."""
    places = (locale / code, load(code).folder / "plugins" / package.partition(".")[0])
    return next((folder for folder in places if folder.is_dir()), None)


class Locale(Generic[R]):
    """Gives a plugin's words in the turn's language, or in English where it has none in that."""

    def __init__(self, package: str) -> None:
        """`package` is the name of the package that holds the folders."""
        self._package = package
        self._folder = cache(lambda code: translation(files(package), package, code))
        self._catalogue, self._words, self._rules = cache(self._messages), cache(self._table), cache(self._module)

    def say(self, message: str, /, **values: object) -> str:
        """A message from its `.ftl` files, with these values worded."""
        return self._catalogue(self.code).worded(message, values)

    @property
    def words(self) -> dict[str, Any]:
        """Its `words.toml`."""
        return self._words(self.code)

    @property
    def rules(self) -> R:
        """Its module `rules.py`, for what data cannot hold."""
        return cast(R, self._rules(self.code))

    @property
    def folder(self) -> Traversable:
        """For any other files."""
        return self._folder(current().code) or files(self._package) / DEFAULT

    @property
    def code(self) -> str:
        """That of the language whose folder is in use."""
        return code if self._folder(code := current().code) else DEFAULT

    def _folders(self, code: str) -> list[Traversable]:
        return [folder for name in dict.fromkeys([code, DEFAULT]) if (folder := self._folder(name))]

    def _messages(self, code: str) -> Messages:
        return Messages(code, self._folders(code))

    def _table(self, code: str) -> dict[str, Any]:
        return {
            key: one for folder in self._folders(code)[::-1] for key, one in table_in(folder / "words.toml").items()
        }

    def _module(self, code: str) -> object:
        if not (self.folder / "rules.py").is_file():
            code = DEFAULT
        if (files(self._package) / code).is_dir():
            return import_module(f"{self._package}.{code}.rules")
        return import_module(f"{load(code).package}.plugins.{self._package.partition('.')[0]}.rules")
