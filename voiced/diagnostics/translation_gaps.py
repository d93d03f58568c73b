"""Finds what a language's folders lack, by comparing them with the English ones."""

import re
from collections.abc import Iterable, Iterator
from importlib.resources.abc import Traversable

from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor

from voiced.common.text_files import files_in, words_in
from voiced.language import Language, load
from voiced.language.language import DEFAULT, table_in
from voiced.language.locale import translation
from voiced.language.messages import Messages
from voiced.runtime import Runtime
from voiced.tools.requests import requests_of

EXEMPLARS = ("de", "es", "fr")
OPTIONAL = {"optional_accents", "reply_rewrites", "stand_in_before"}
"""Entries of a grammar that only some languages need. It should have any other that all the `EXEMPLARS` have."""


def gaps(language: Language, runtime: Runtime) -> Iterator[str]:
    """Each names a folder, and what it lacks."""
    code, english = language.code, load(DEFAULT)
    yield from _lacking(code, "", [name for name in ("name", "voices") if not language.data[name]])
    yield from _lacking(code, "the sentence encoder", [""] * (not language.data["models"]["encoder"]))
    if own := language.grammar.table.keys():
        grammars = [set(table) for other in EXEMPLARS if (table := load(other).grammar.table)]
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
    files = files_in(folder, ".ftl")
    entries = (entry for file in files for entry in parse(words_in(file)).body)
    return {
        one.id.name: _Variables(one).names
        | set(re.findall(r"\$([\w-]+)", one.comment.content or "" if one.comment else ""))
        for one in entries
        if isinstance(one, ast.Message)
    }
