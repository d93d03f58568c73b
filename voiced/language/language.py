"""A language: a package with `language.toml`, `grammar.toml`, `messages/` and `examples/`."""

import pkgutil
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, cached_property
from importlib import import_module
from importlib.metadata import entry_points
from importlib.resources import files
from importlib.resources.abc import Traversable
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any, Generic, TypeVar, cast

from voiced.common.text_files import toml, words_in
from voiced.errors import VoicedError

if TYPE_CHECKING:
    from voiced.language import agents, talk, understanding, voice  # noqa: F401
    from voiced.language.quantities import Quantities, Times  # noqa: F401
    from voiced.language.rules.grammar import Grammar

T = TypeVar("T")

DEFAULT, OTHER = "en", "other"
PACKAGE, RULES = "voiced.languages", "voiced.language.rules"


class Part(Generic[T]):
    """The language's own module of this attribute's name, or else the shared rules, which read its grammar."""

    def __init__(self, shared: str) -> None:
        self._shared = f"{RULES}.{shared}"

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, language: "Language", owner: type) -> T:
        own = f"{language.package}.{self._name}"
        part = import_module(own) if find_spec(own) else pkgutil.resolve_name(self._shared)
        vars(language)[self._name] = part = part(language) if isinstance(part, type) else part
        return cast(T, part)


class Language:
    """Everything that reads or writes one language's words."""

    # Understanding a request.
    moods = Part["understanding.Moods"]("requests:Moods")
    qualifiers = Part["understanding.Qualifiers"]("qualifiers")
    requests = Part["understanding.Requests"]("requests:Requests")
    templates = Part["understanding.Templates"]("requests:Templates")

    # Numbers and times.
    quantities = Part["Quantities"]("quantities:Quantities")
    times = Part["Times"]("times:Times")

    # Hearing, taking turns and speaking.
    basics = Part["talk.Basics"]("talk:Basics")
    choices = Part["talk.Choices"]("talk:Choices")
    dictation = Part["voice.Dictation"]("voice:Dictation")
    sayable = Part["talk.Sayable"]("talk:Sayable")
    speech = Part["voice.Speech"]("voice:Speech")
    turn_cues = Part["talk.TurnCues"]("talk:TurnCues")

    # Models and agents.
    addressing = Part["agents.Addressing"]("agents:Addressing")
    claims = Part["agents.Claims"]("agents:Claims")
    conditions = Part["agents.Conditions"]("agents:Conditions")

    def __init__(self, code: str, package: str) -> None:
        self.code, self.package, self.folder = code, package, files(package)

    @property
    def has_a_folder(self) -> bool:
        return self.package != f"{PACKAGE}.{OTHER}"

    @property
    def locale(self) -> str:
        """For Babel and plurals. With no folder, the replies are English."""
        return self.code if self.has_a_folder else DEFAULT

    @property
    def english_name(self) -> str:
        from babel import Locale

        return str(Locale(DEFAULT).languages.get(self.code, f'"{self.code}"'))

    @cached_property
    def data(self) -> dict[str, Any]:
        """Its `language.toml`, over that of the folder `other`."""
        usual, own = table_in(files(f"{PACKAGE}.{OTHER}") / "language.toml"), self.table("language.toml")
        data = usual | {key: usual.get(key, {}) | one if isinstance(one, dict) else one for key, one in own.items()}
        for table in (data["places"], data["ages"]):
            table |= {self.bare(word): place for word, place in table.items()}
        return data

    @cached_property
    def words(self) -> dict[str, frozenset[str]]:
        """The lists in its `[words]` table. One that it lacks is empty."""
        lists = self.data["words"].items()
        return defaultdict(frozenset, {name: frozenset([*listed, *map(self.bare, listed)]) for name, listed in lists})

    def bare(self, text: str) -> str:
        """Without its accents, if its people often leave them out."""
        if text.isascii() or not self.grammar.table.get("optional_accents"):
            return text
        return unicodedata.normalize(
            "NFC", re.sub(r"[\u0300-\u036f]", "", unicodedata.normalize("NFD", text.replace("œ", "oe")))
        )

    @cached_property
    def grammar(self) -> "Grammar":
        table = self.table("grammar.toml")
        table |= {key: f"{table[key]}|{own}" for key, own in self.table("answers.toml").get(self.code, {}).items()}
        return cast("Grammar", pkgutil.resolve_name(f"{RULES}.grammar:Grammar")(table))

    def check(self) -> None:
        """Raise for a mistake in its folder, which would otherwise be blamed on the first plugin to meet it."""
        import Stemmer

        if self.data["stemmer"] not in ("", *(known := Stemmer.algorithms())):
            raise VoicedError(f"The stemmer in {self.folder / 'language.toml'} must be one of: {', '.join(known)}.")
        self.grammar.pattern("%yes%|%no%|%stop%")

    def table(self, name: str) -> dict[str, Any]:
        """One of its TOML files. Empty if it lacks that."""
        return table_in(self.folder / name)


def table_in(file: Traversable) -> dict[str, Any]:
    return toml(words_in(file), file) if file.is_file() else {}


@cache
def folders() -> dict[str, str]:
    """The package of each language that has one: ours, and those that pip has installed."""
    ours = (module.name for module in pkgutil.iter_modules(import_module(PACKAGE).__path__) if module.name != OTHER)
    installed = {entry.name: entry.module for entry in entry_points(group=PACKAGE)}
    return {code: f"{PACKAGE}.{code}" for code in ours} | installed


@cache
def load(code: str) -> Language:
    return Language(code, folders().get(code, f"{PACKAGE}.{OTHER}"))


def candidates(spoken: Sequence[str]) -> tuple[str, ...]:
    """A user who has no language with a folder may still type to the skills in English."""
    return tuple(spoken) if any(code in folders() for code in spoken) else (*spoken, DEFAULT)


def choose(spoken: Sequence[str], heard: str = "") -> Language:
    """The one that was `heard`, if the user speaks it, or else their first."""
    return load(heard if heard in candidates(spoken) else spoken[0])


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
