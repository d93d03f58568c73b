"""What commands and their runs are called."""

import re
import time
from collections.abc import Iterable, Sequence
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
    "tests": r"tests?\b|\b(jest|tox|rspec|mocha)\b",
    "build": r"build|compile|^make$",
    "lint": r"lint|\b(ruff|clippy)\b",
    "deploy": r"deploy",
}
"""The sorts of command that a name gives away. Each language has its words for them."""
LATELY = 600


def _usual_name(text: str) -> str | None:
    return text if any(_is_among(text, sort) for sort in USUAL) else None


def _name_or_pronoun(text: str) -> str | None:
    """ "They" is the latest run only while that is on the user's mind."""
    if _is_among(text, "pronouns"):
        lately = any(run.outcome == "running" or time.time() < run.ended + LATELY for run in runs.every())
        return "" if lately else None
    return _usual_name(text)


def _is_among(text: str, words: str) -> bool:
    return text.lower() in map(str.lower, locale.words[words])


Name = Annotated[str, Slot(_usual_name, kind=KIND)]
NameOrPronoun = Annotated[str, Slot(_name_or_pronoun, kind=KIND)]


def thing(name: str, is_runnable: bool = False) -> Thing:
    """Any run of tests is "the tests". But "run the tests" must not start a command called "wipe test data"."""
    fits = re.fullmatch if is_runnable else re.search
    sorts = [sort for sort, pattern in USUAL.items() if fits(pattern, name.lower())]
    aliases = tuple(word for sort in sorts for word in locale.words[sort])
    return Thing(KIND, name, aliases=aliases, called=say("called", name="{}"), whole_name=True)


def things(settings: Settings) -> list[Thing]:
    every = dict.fromkeys([*settings.run, *(run.name for run in reversed(runs.every()))])
    return [thing(name, is_runnable=name in settings.run) for name in every]


def meant(words: str, names: Iterable[str], is_runnable: bool = False) -> list[str]:
    return [one.name for one in parse.named(words, (thing(name, is_runnable) for name in names))]


def is_whole(words: str, name: str) -> bool:
    """Whether the words are all of a runnable command's name."""
    return words.lower() in map(str.lower, [name, *thing(name, is_runnable=True).aliases])


def runs_of(words: str) -> list[Run]:
    """Those that the words may mean, the latest first. With no words, that is all."""
    every = runs.every()
    names = meant(words, [run.name for run in every])
    own = [run for run in every if run.name == words and not _usual_name(words)]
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
