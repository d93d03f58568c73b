"""A language: a package with `language.toml`, `messages/`, `examples/`, and a module for each of its parts."""

import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, cached_property
from importlib import import_module
from importlib.resources import files
from typing import TYPE_CHECKING, Any, Generic, TypeVar, cast

if TYPE_CHECKING:
    from voiced.language import talk, understanding  # noqa: F401
    from voiced.language.quantities import Quantities, Times  # noqa: F401

T = TypeVar("T")

DEFAULT = "en"


class Part(Generic[T]):
    """The language's module that has this attribute's name. It is imported on first use."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, language: "Language", owner: type) -> T:
        vars(language)[self._name] = module = import_module(f"{language.package}.{self._name}")
        return cast(T, module)


class Language:
    """Everything that reads or writes one language's words."""

    # Understanding a request.
    moods = Part["understanding.Moods"]()
    qualifiers = Part["understanding.Qualifiers"]()
    requests = Part["understanding.Requests"]()
    templates = Part["understanding.Templates"]()

    # Numbers and times.
    quantities = Part["Quantities"]()
    times = Part["Times"]()

    # Hearing, taking turns and speaking.
    basics = Part["talk.Basics"]()
    choices = Part["talk.Choices"]()
    sayable = Part["talk.Sayable"]()
    turn_cues = Part["talk.TurnCues"]()

    def __init__(self, code: str, package: str) -> None:
        self.code, self.package, self.folder = code, package, files(package)

    @cached_property
    def data(self) -> dict[str, Any]:
        """Its `language.toml`."""
        return tomllib.loads((self.folder / "language.toml").read_text("utf-8-sig"))

    @cached_property
    def words(self) -> dict[str, frozenset[str]]:
        """The lists in its `[words]` table."""
        return {name: frozenset(listed) for name, listed in self.data["words"].items()}


@cache
def load(code: str) -> Language:
    return Language(code, f"voiced.languages.{code}")


_current = ContextVar[Language]("language")


def current() -> Language:
    """The language of the turn that is under way. Tasks and plugins' threads inherit it."""
    return _current.get(None) or load(DEFAULT)


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    token = _current.set(language)
    try:
        yield
    finally:
        _current.reset(token)
