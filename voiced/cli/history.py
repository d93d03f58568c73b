"""`voiced history`."""

import json
import re
import sys
import textwrap
from collections.abc import Iterable, Iterator
from datetime import datetime
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from voiced.cli import files
from voiced.cli.client import Client
from voiced.cli.options import AsJson, Count
from voiced.cli.terminal import printable, shortened
from voiced.errors import VoicedError
from voiced.paths import database_path, socket_path

if TYPE_CHECKING:
    from voiced.store.conversations import Conversations, Record

NUMBER = "A conversation's number, from `voiced history`."
Number = Annotated[int, typer.Argument(min=1, max=10**18, help=NUMBER, show_default=False)]
AnyNumber = Annotated[int | None, typer.Argument(min=1, max=10**18, help=NUMBER, show_default=False)]

app = typer.Typer(rich_markup_mode=None)


@app.callback(invoke_without_command=True)
def history(context: typer.Context, count: Count = 20, as_json: AsJson = False) -> None:
    """List, search, export and delete conversations."""
    if not context.invoked_subcommand:
        list_(count, as_json)


@app.command("list")
def list_(count: Count = 20, as_json: AsJson = False) -> None:
    """List the latest conversations."""
    summaries = _store().summaries(count)
    for row in summaries:
        line = f"{row.conversation:>5}  {_when(row.started)}  {row.turns:>3} turn{'s' if row.turns > 1 else ' '}"
        print(json.dumps(row._asdict()) if as_json else printable(f"{line}  {shortened(row.opening, 60)}"))
    if not summaries and not as_json:
        print("No conversation has been stored.")


@app.command()
def show(number: Number) -> None:
    """Print one conversation."""
    print("".join(_markdown(_store(number).turns(number))), end="")


@app.command()
def search(
    words: Annotated[list[str], typer.Argument(help="All must appear.", show_default=False)],
    count: Count = 20,
    as_json: AsJson = False,
) -> None:
    """List the latest turns that hold these words."""
    found = _store().search(" ".join(words), count)
    for turn in found:
        said = f"{shortened(turn.request, 50)} -> {shortened(turn.reply, 50)}"
        print(_json(turn) if as_json else printable(f"{turn.conversation:>5}  {_when(turn.started)}  {said}"))
    if not found and not as_json:
        print("Nothing was found.")


@app.command()
def export(
    number: AnyNumber = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write to this file, which only you can read.")
    ] = None,
    markdown: Annotated[bool, typer.Option("--markdown", help="Write Markdown.")] = False,
) -> None:
    """Write one conversation, or all, as a line of JSON for each turn."""
    turns = _store(number).turns(number)
    text = "".join(_markdown(turns)) if markdown else "".join(f"{_json(turn)}\n" for turn in turns)
    if out:
        files.write(out, text.encode(), private=True)
    else:
        sys.stdout.write(text)


@app.command()
def delete(
    number: AnyNumber = None, everything: Annotated[bool, typer.Option("--all", help="Delete them all.")] = False
) -> None:
    """Delete one conversation, or all, and their traces."""
    if everything == bool(number):
        raise VoicedError("Give either a conversation's number or --all. `voiced history` lists the numbers.")
    store = _store(number)
    current, count = store.current(), store.delete(number)
    if number in (None, current) and (daemon := Client(socket_path())).reachable():
        daemon.request("DELETE", "/conversation")
    print(f"Deleted {count} turn{'s' * (count != 1)}.")


@app.command()
def new() -> None:
    """End the current conversation. The next request starts another."""
    if (daemon := Client(socket_path())).reachable():
        daemon.call("/conversation")
    else:
        _store().close()


def _store(holding: int | None = None) -> "Conversations":
    from voiced.store.conversations import Conversations
    from voiced.store.database import Database

    store = Conversations(Database(database_path()))
    if holding and not next(store.turns(holding), None):
        raise VoicedError(f"There is no conversation {holding}. `voiced history` lists them.")
    return store


def _when(moment: float) -> str:
    return f"{datetime.fromtimestamp(moment):%Y-%m-%d %H:%M}"


def _json(turn: "Record") -> str:
    fields: dict[str, Any] = {"conversation": turn.conversation, "started": turn.started, "request": turn.request}
    return json.dumps(fields | {"steps": turn.steps, "reply": turn.reply, "interrupted": turn.interrupted})


def _markdown(turns: Iterable["Record"]) -> Iterator[str]:
    for number, conversation in groupby(turns, lambda turn: turn.conversation):
        for place, turn in enumerate(conversation):
            if not place:
                yield f"# Conversation {number}, {_when(turn.started)}\n\n"
            yield _entry("You", turn.request)
            yield _entry("voiced (interrupted)" if turn.interrupted else "voiced", turn.reply)


def _entry(label: str, text: str) -> str:
    """Text with several lines or any markup goes in an indented block, where it cannot pass for another entry."""
    text = "\n".join(map(printable, text.strip().splitlines()))
    if re.search(r"[\n\\<\[]|&\w+;|&#|([`*_~])(?!\1).+\1", text):  # A mark without a partner does nothing.
        return f"**{label}:**\n\n{textwrap.indent(text, '    ')}\n\n"
    return f"**{label}:** {text}\n\n"
