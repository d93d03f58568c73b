"""What commands and their runs are called."""

import re
from collections.abc import Sequence
from itertools import takewhile
from pathlib import Path
from typing import Annotated

from voiced import Context, Slot, Thing, parse
from voiced_commands import runs
from voiced_commands.locale import locale, say
from voiced_commands.runs import Run
from voiced_commands.settings import Settings, spoken

KIND = "command"
USUAL = {
    "tests": re.compile(r"(?i)tests?\b|\b(jest|tox|rspec|mocha)\b"),
    "build": re.compile(r"(?i)build|compile|^make$"),
}
"""By its name a command may be the tests or the build, for which each language has its words."""


def _usual_name(text: str) -> str | None:
    return text if any(text.lower() in map(str.lower, locale.words[sort]) for sort in USUAL) else None


Name = Annotated[str, Slot(_usual_name, kind=KIND)]


def thing(name: str) -> Thing:
    aliases = tuple(word for sort, pattern in USUAL.items() if pattern.search(name) for word in locale.words[sort])
    return Thing(KIND, name, aliases=aliases, called=say("called", name="{}"), whole_name=True)


def things(settings: Settings) -> list[Thing]:
    return [thing(name) for name in dict.fromkeys([*settings.run, *(run.name for run in reversed(runs.every()))])]


def meant(words: str, names: Sequence[str]) -> list[str]:
    return [one.name for one in parse.named(words, map(thing, names))]


def runs_of(words: str) -> list[Run]:
    """Those that the words may mean, the latest first. With no words, that is all."""
    every = runs.every()
    names = meant(words, [run.name for run in every])
    own = [run for run in every if run.name == words and words not in locale.words["tests"] + locale.words["build"]]
    return own or [run for run in every if not words or run.name in names]


def mention(context: Context, *names: str) -> None:
    context.mention(*map(thing, names))


def of_line(line: Sequence[str], settings: Settings) -> str:
    """A configured command's name, or else the line's opening words. Later ones may be secret."""
    for name, command in settings.run.items():
        if command.command == list(line) and command.place.resolve() == Path.cwd():
            return name
    program, *rest = line[2:] if line[2:] and line[1] == "-m" and "python" in line[0] else line
    words = takewhile(lambda word: re.fullmatch(r"[a-z][a-z:-]*", word), rest[:2])
    return spoken(" ".join([Path(program).stem, *words])) or KIND
