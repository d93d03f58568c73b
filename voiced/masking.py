"""Keeps secrets out of logs, traces and error messages."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

from pydantic import BaseModel, Secret, SecretBytes, SecretStr

MASK = "***"
SHORTEST = 6
"""A shorter value is a flag or a placeholder, and hiding it would riddle the text."""
NAMES = r"api[_ -]?key|(?<![a-z])(?:access|private|secret)[_-]?key|_key|secret|token|passw(?:or)?d|authorization"
SECRET_NAME = re.compile(rf"(?i)(?:{NAMES})$")
KEY_SHAPES = re.compile(
    r"\b(?:sk|gsk|hf|gh[pousr]|github_pat|xox[a-z])[-_][\w-]{16,}|\bAKIA\w{16}|\bAIza[\w-]{30,}"
    r"|\beyJ(?:[\w-]{8,}\.[\w.-]+|[\w-]{40,})"
    r"|(?<=Bearer )[\w.~+/=-]{8,}|(?<=://)[^\s/:@]+:[^\s/@]+(?=@)|(?<=[?&]key=)[^\s&]+"
)
LABELLED = re.compile(rf"""(?i)((?:{NAMES})["']?(?: ?[:=] ?)|pass(?:word|code) is )("[^"]*"|'[^']*'|[^\s&]+)""")
VARIABLE = re.compile(r"\$\{(\w+)\}")


class Masker:
    """Replaces known secrets, and text that looks like one, with `***`."""

    def __init__(self, *settings: object) -> None:
        self._secrets: list[str] = []
        self._unvouched: dict[str, list[str]] = {}
        self.learn(dict(os.environ), *settings)

    def learn(self, *settings: object) -> None:
        found = _spellings(secret for value in settings for secret in _secrets_in(value))
        self._secrets = list({*self._secrets, *found})

    def withhold(self, plugin: str, table: Mapping[str, Any], checked: BaseModel | None = None) -> None:
        """Keep a plugin's settings out of reports, apart from those that its schema has `checked` and found plain."""
        self._unvouched[plugin] = _spellings({*_values_in(table)} - {*_values_in(vouched(table, checked))})

    def __call__(self, text: str) -> str:
        return _without(self._secrets, text)

    def for_report(self, text: str) -> str:
        """Mask an error or a line of the log, which also loses the settings that are withheld.

        A conversation keeps those, as one may be an everyday word, such as a town.
        """
        withheld = [value for values in [*self._unvouched.values()] for value in values]
        return _without([*self._secrets, *withheld], text)

    def knows_any(self, text: str) -> bool:
        return any(secret in text for secret in self._secrets)

    def within(self, value: Any, name: str = "") -> Any:
        """A masked copy of JSON data, with its shape kept."""
        if value and isinstance(value, str | int) and value is not True and SECRET_NAME.search(name):
            return MASK
        if isinstance(value, dict):
            label = "secret" if name.endswith("headers") else ""
            return {key: self.within(inner, label or str(key)) for key, inner in value.items()}
        if isinstance(value, list):
            return [self.within(inner, label) for label, inner in _labelled(value, name)]
        return self(value) if isinstance(value, str) else value


def vouched(given: Any, checked: Any) -> Any:
    """Settings as they were given, masked except where `checked`, their validated form, holds no secret."""
    if isinstance(checked, BaseModel):
        checked = {field.alias or name: getattr(checked, name) for name, field in type(checked).model_fields.items()}
    if isinstance(given, Mapping):
        known = checked if isinstance(checked, Mapping) else {}
        return {key: vouched(inner, known.get(key)) for key, inner in given.items()}
    if isinstance(given, list):
        paired = isinstance(checked, list | tuple) and len(checked) == len(given)
        return [vouched(inner, checked[place] if paired else checked) for place, inner in enumerate(given)]
    plain = isinstance(given, bool) or given == "" or (checked is not None and not any(_secrets_in(checked)))
    return given if plain and given is not None else MASK


def _without(secrets: Iterable[str], text: str) -> str:
    for secret in sorted(secrets, key=len, reverse=True):
        text = text.replace(secret, MASK)
    return LABELLED.sub(rf"\1{MASK}", KEY_SHAPES.sub(MASK, text))


def _spellings(secrets: Iterable[str]) -> list[str]:
    """The ways in which an error may quote them: with `${NAME}` filled in, escaped, or as part of an address."""
    found: set[str] = set()
    for secret in secrets:
        filled = VARIABLE.sub(lambda name: os.getenv(name[1]) or os.getenv(name[1].upper(), ""), secret).strip()
        found.update((secret, filled, repr(filled)[1:-1], filled.removeprefix("Bearer ")))
        with suppress(ValueError):
            if (address := urlsplit(filled)).netloc:
                found.update((address.path, address.query, address.password or ""))
    return [spelling for spelling in found if len(spelling) >= SHORTEST]


def _values_in(value: Any) -> Iterator[str]:
    if isinstance(value, Mapping | list | tuple):
        for inner in value.values() if isinstance(value, Mapping) else value:
            yield from _values_in(inner)
    else:
        yield value.decode(errors="replace") if isinstance(value, bytes) else str(value)


def _secrets_in(value: Any, name: str = "") -> Iterator[str]:
    if isinstance(value, SecretStr | SecretBytes | Secret):
        yield from _values_in(value.get_secret_value())
    elif isinstance(value, str) and SECRET_NAME.search(name):
        yield value
    elif isinstance(value, BaseModel | Mapping):
        for key, inner in dict(value).items():
            yield from _secrets_in(inner, str(key))
    elif isinstance(value, list | tuple | set | frozenset):
        for label, inner in _labelled([*value], name):
            yield from _secrets_in(inner, label)


def _labelled(values: Sequence[Any], name: str) -> Iterator[tuple[str, Any]]:
    """In a command line, each value is named by the flag before it."""
    for before, value in zip([None, *values], values, strict=False):
        yield before if isinstance(before, str) and before.startswith("-") else name, value
