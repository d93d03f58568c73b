"""Compares a language's folders with the English ones, and matches its test requests."""

import asyncio
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from importlib.resources.abc import Traversable
from pathlib import Path

from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor

from voiced.agent.understanding import read
from voiced.config import Config
from voiced.config.loading import with_settings
from voiced.errors import VoicedError
from voiced.language import Language, folders, load, speaking
from voiced.language.language import DEFAULT, table_in
from voiced.language.locale import translation
from voiced.language.messages import Messages
from voiced.runtime import Runtime
from voiced.tools.requests import requests_of

NO_TOOL = "-"
MODELS = ("de", "es", "fr")
OPTIONAL = {"optional_accents", "reply_rewrites", "stand_in_before"}
"""Entries of a grammar that only some languages need. It should have any other that all the `MODELS` have."""


@dataclass
class Report:
    gaps: list[str]
    """What is untranslated or broken."""
    mistakes: list[str] = field(default_factory=list)
    """The test requests that went wrong."""
    counts: Counter[str] = field(default_factory=Counter)

    @property
    def summary(self) -> str:
        right, wrong, missed, taken, left = (self.counts[one] for one in ("right", "wrong", "missed", "taken", "left"))
        gaps = f"Places with something to mend: {len(self.gaps)}." if self.gaps else "Everything is translated."
        if not self.counts:
            return f"{gaps} There are no test requests."
        return (
            f"{gaps} Of {right + wrong + missed} requests for a tool, {right} are right, {wrong} wrong and {missed}"
            f" missed. Of {taken + left} for none, {taken} are taken."
        )


def checked(config: Config, code: str, table: Path | None = None) -> Report:
    """Blocks while the examples are learnt."""
    if code not in folders():
        raise VoicedError(f'No folder is installed for "{code}". There is one for: {", ".join(sorted(folders()))}.')
    runtime = Runtime(with_settings(config, {"listen.languages": [code]}, "The language"))
    with speaking(language := load(code)), asyncio.Runner() as runner:
        try:
            report = Report([*runtime.plugins.errors, *gaps(language, runtime)])
            for tools, request in _rows(table or language.folder / "tests.tsv", is_needed=bool(table)):
                reading = runner.run(read(runtime.agent, request, without_model=True))
                tool = reading.intents[0].tool if reading and reading.intents else NO_TOOL
                outcomes = (
                    ("left", "taken") if NO_TOOL in tools else ("right", "missed" if tool == NO_TOOL else "wrong")
                )
                report.counts[outcome := outcomes[tool not in tools]] += 1
                report.mistakes += [f"{outcome}: {request} ({tool}, not {' or '.join(tools)})"] * (tool not in tools)
            return report
        finally:
            runner.run(runtime.close())


def gaps(language: Language, runtime: Runtime) -> Iterator[str]:
    """Each names a folder, and what it lacks."""
    code, english = language.code, load(DEFAULT)
    yield from _lacking(code, "", [name for name in ("name", "voices") if not language.data[name]])
    yield from _lacking(code, "the sentence encoder", [""] * (not language.data["models"]["encoder"]))
    if own := language.grammar.table.keys():
        grammars = [set(table) for other in MODELS if (table := load(other).grammar.table)]
        yield from _lacking(f"{code}/grammar.toml", "", set.intersection(*grammars) - own - OPTIONAL)
    yield from _lacking(code, "the topics", english.table("topics.toml").keys() - language.table("topics.toml").keys())
    kinds = (file.name for file in (english.folder / "examples").iterdir())
    yield from _lacking(f"{code}/examples", "", [k for k in kinds if not (language.folder / "examples" / k).is_file()])
    yield from _message_gaps(f"{code}/messages", code, language.folder / "messages", english.folder / "messages")
    yield from _request_gaps(code, language.folder, english.folder)
    for plugin in runtime.plugins.working:
        if not plugin.locale or not (original := plugin.locale / DEFAULT).is_dir():
            continue
        if not (folder := translation(plugin.locale, plugin.package, code)):
            yield f"The plugin {plugin.name} has only English."
            continue
        place = f"{plugin.package}/locale/{code}"
        yield from _message_gaps(place, code, folder, original)
        yield from _request_gaps(place, folder, original)
        yield from _lacking(f"{place}/words.toml", "", _keys(original, "words.toml") - _keys(folder, "words.toml"))
        yield from _lacking(
            place, "", ["rules.py"] * ((original / "rules.py").is_file() > (folder / "rules.py").is_file())
        )


def _lacking(place: str, kind: str, names: Iterable[str]) -> Iterator[str]:
    if names := sorted(names):
        yield " ".join(f"{place} lacks {kind} {', '.join(names)}".split()) + "."


def _keys(folder: Traversable, name: str) -> set[str]:
    return set(table_in(folder / name))


def _request_gaps(place: str, folder: Traversable, original: Traversable) -> Iterator[str]:
    by_tool = requests_of({"own": folder, DEFAULT: original})
    yield from _lacking(place, "requests for", [tool for tool, both in by_tool.items() if "own" not in both])
    pairs = ((tool, both["own"], both[DEFAULT]) for tool, both in by_tool.items() if len(both) == 2)
    asked = [
        f"{tool}.{name}" for tool, own, english in pairs for name in english.questions.keys() - own.questions.keys()
    ]
    yield from _lacking(place, "questions for", asked)
    yield from _lacking(
        place,
        "a title for",
        [tool for tool, both in by_tool.items() if "own" in both and not both["own"].title and tool != "any_routine"],
    )


def _message_gaps(place: str, code: str, folder: Traversable, original: Traversable) -> Iterator[str]:
    Messages(code, [folder] * folder.is_dir())  # It raises for a file that is not valid.
    own, english = _variables(folder), _variables(original)
    yield from _lacking(place, "the messages", english.keys() - own.keys())
    for message in sorted(own.keys() & english.keys()):
        if unknown := own[message].difference(*english.values()):
            yield f"{place}: the message {message} uses ${min(unknown)}, which it is not given."


class _Variables(Visitor):
    def __init__(self, message: ast.Message) -> None:
        self.names: set[str] = set()
        self.visit(message)

    def visit_VariableReference(self, node: ast.VariableReference) -> None:
        self.names.add(node.id.name)


def _variables(folder: Traversable) -> dict[str, set[str]]:
    """Those that each message uses, or that the comment above it names."""
    files = [file for file in folder.iterdir() if file.name.endswith(".ftl")] if folder.is_dir() else []
    entries = (entry for file in files for entry in parse(file.read_text("utf-8-sig")).body)
    return {
        one.id.name: _Variables(one).names
        | set(re.findall(r"\$([\w-]+)", one.comment.content or "" if one.comment else ""))
        for one in entries
        if isinstance(one, ast.Message)
    }


def _rows(table: Traversable, is_needed: bool) -> Iterator[tuple[list[str], str]]:
    try:
        lines = table.read_text("utf-8-sig").splitlines() if is_needed or table.is_file() else []
    except (OSError, UnicodeError) as error:
        raise VoicedError(f"Cannot read {table} as UTF-8 text: {error}.") from None
    for number, line in enumerate(lines[1:], 2):
        if line.strip():
            if "\t" not in line:
                raise VoicedError(f"Line {number} of {table} needs a tool's name, a tab and a request.")
            tools, request = line.split("\t")[-2:]
            yield tools.strip().split("|"), request
