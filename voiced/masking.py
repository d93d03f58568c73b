"""Keeps secrets out of logs, traces and error messages."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from pydantic import BaseModel, SecretStr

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


class Masker:
    """Replaces known secrets, and text that looks like one, with `***`."""

    def __init__(self, *settings: object) -> None:
        self._secrets: list[str] = []
        self.learn(dict(os.environ), *settings)

    def learn(self, *settings: object) -> None:
        found = {secret for value in settings for secret in _secrets_in(value) if len(secret) >= SHORTEST}
        self._secrets = sorted(found.union(self._secrets), key=len, reverse=True)

    def __call__(self, text: str) -> str:
        for secret in self._secrets:
            text = text.replace(secret, MASK)
        return LABELLED.sub(rf"\1{MASK}", KEY_SHAPES.sub(MASK, text))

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


def _secrets_in(value: Any, name: str = "") -> Iterator[str]:
    if isinstance(value, SecretStr):
        yield value.get_secret_value()
        yield value.get_secret_value().removeprefix("Bearer ")
    elif isinstance(value, str) and SECRET_NAME.search(name):
        yield value
    elif isinstance(value, BaseModel | Mapping):
        for key, inner in dict(value).items():
            yield from _secrets_in(inner, str(key))
    elif isinstance(value, list | tuple):
        for label, inner in _labelled(value, name):
            yield from _secrets_in(inner, label)


def _labelled(values: Sequence[Any], name: str) -> Iterator[tuple[str, Any]]:
    """In a command line, each value is named by the flag before it."""
    for before, value in zip([None, *values], values, strict=False):
        yield before if isinstance(before, str) and before.startswith("-") else name, value
