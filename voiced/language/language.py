"""A language: a package with `language.toml`, `messages/`, `examples/`, and a module for each of its parts."""

import pkgutil
import tomllib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, cached_property
from importlib import import_module
from importlib.resources import files
from typing import TYPE_CHECKING, Any, Generic, TypeVar, cast

if TYPE_CHECKING:
    from voiced.language import agents, talk, understanding, voice  # noqa: F401
    from voiced.language.quantities import Quantities, Times  # noqa: F401

T = TypeVar("T")

DEFAULT = "en"
PACKAGE = "voiced.languages"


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
    dictation = Part["voice.Dictation"]()
    sayable = Part["talk.Sayable"]()
    speech = Part["voice.Speech"]()
    turn_cues = Part["talk.TurnCues"]()

    # Models and agents.
    addressing = Part["agents.Addressing"]()
    claims = Part["agents.Claims"]()
    conditions = Part["agents.Conditions"]()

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
def bundled() -> frozenset[str]:
    """The codes of the languages that have a folder."""
    return frozenset(module.name for module in pkgutil.iter_modules(import_module(PACKAGE).__path__) if module.ispkg)


@cache
def load(code: str) -> Language:
    if code not in bundled():
        raise LookupError(f"{PACKAGE} has no folder for {code!r}")
    return Language(code, f"{PACKAGE}.{code}")


def choose(spoken: Sequence[str], heard: str = "") -> Language:
    """The one that was `heard`, if the user speaks it, or else their first. English, if none has a folder."""
    codes = [heard, *spoken] if heard in spoken else spoken
    return load(next((code for code in codes if code in bundled()), DEFAULT))


def has_rules_for(spoken: Sequence[str]) -> bool:
    """Whether the user's first language has a folder. Another's rules would garble its numbers and dictation."""
    return spoken[0] in bundled()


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
