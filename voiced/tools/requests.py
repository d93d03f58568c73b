"""The sentences and examples that a plugin keeps in `locale/CODE/requests.toml`."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from voiced.common.text_files import files_in, toml, words_in
from voiced.errors import VoicedError
from voiced.language.language import DEFAULT
from voiced.language.locale import translation
from voiced.tools.signature import mistakes

RULE = re.compile(r"<(\w+)>")
DEEPEST = 10


class Paired(BaseModel, extra="forbid"):
    """A wording, with the arguments that it stands for."""

    say: str
    arguments: dict[str, Any] = Field({}, alias="with")


class Requests(BaseModel):
    """How one tool is asked for, in one language."""

    model_config = ConfigDict(extra="forbid")

    title: str = ""
    """What a question calls it, such as "set a timer". By default, its name."""
    sentences: list[str | Paired] = []
    examples: list[str | Paired] = []
    questions: dict[str, str] = {}
    """What to ask for each argument that is missing."""


class File(BaseModel, extra="forbid"):
    rules: dict[str, str] = {}
    """Pieces of sentence, each used as `<name>`."""
    tools: dict[str, Requests] = {}


def requests_in(locale: Path, package: str, codes: Iterable[str]) -> dict[str, dict[str, Requests]]:
    """A plugin's, in these languages and in English."""
    return requests_of({code: found for code in {*codes, DEFAULT} if (found := translation(locale, package, code))})


def requests_of(folders: Mapping[str, Traversable]) -> dict[str, dict[str, Requests]]:
    """By tool, and then by language. A language may spread them over `requests/*.toml` instead."""
    found = defaultdict[str, dict[str, Requests]](dict)
    for code, folder in folders.items():
        paths = [*files_in(folder / "requests", ".toml"), folder / "requests.toml"]
        files = [_read(path) for path in paths if path.is_file()]
        rules = {name: rule for file in files for name, rule in file.rules.items()}
        for tool, requests in (pair for file in files for pair in file.tools.items()):
            requests.sentences = [
                Paired.model_validate({"say": _written_out(text, rules), "with": arguments})
                for text, arguments in pairs(requests.sentences)
            ]
            found[tool][code] = requests
    return found


def pairs(wordings: list[str | Paired]) -> list[tuple[str, Mapping[str, Any]]]:
    return [(one, {}) if isinstance(one, str) else (one.say, one.arguments) for one in wordings]


def _read(path: Traversable) -> File:
    try:
        return File.model_validate(toml(words_in(path), path))
    except ValidationError as error:
        raise VoicedError(f"Check {path}: {mistakes(error)}") from None


def _written_out(sentence: str, rules: Mapping[str, str]) -> str:
    text = sentence
    for _ in range(DEEPEST):
        if not (used := set(RULE.findall(text))):
            return text
        if unknown := used - rules.keys():
            raise VoicedError(f'The sentence "{sentence}" uses <{min(unknown)}>, which is not among its [rules].')
        text = RULE.sub(lambda rule: rules[rule[1]], text)
    raise VoicedError(f'The rules in the sentence "{sentence}" go round in a circle.')
