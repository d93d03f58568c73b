"""`voiced trace`: the list of turns, and one turn as a waterfall."""

import json
from datetime import datetime
from pathlib import Path
from typing import Any

from voiced.cli.terminal import printable, shortened
from voiced.config import load_config
from voiced.errors import VoicedError
from voiced.masking import Masker
from voiced.paths import database_path
from voiced.store.database import Database
from voiced.store.traces import Traces

WIDTH = 40
"""The waterfall's width, in characters."""


def show(config: Path | None, which: str | None, count: int, as_json: bool) -> None:
    settings = load_config(config).trace
    traces = Traces(Database(database_path()), settings, Masker())
    if which not in (None, "last") and not (which and which.isdecimal() and len(which) < 19):
        raise VoicedError(f'"{which}" is not a turn. Give a number from `voiced trace`, or "last".')
    turns = [traces.get(int(which))] if which and which != "last" else traces.latest(1 if which else count)
    if as_json:
        lines = [json.dumps(turn) for turn in turns]
    elif not turns:
        lines = ["No turn has been traced yet." + ("" if settings.enabled else " Set trace.enabled = true.")]
    else:
        lines = _waterfall(turns[0]) if which else [*map(_summary, turns)]
    for line in lines:
        print(printable(line))


def _summary(turn: dict[str, Any]) -> str:
    note = "error" if turn["error"] else turn["limit"] or ("interrupted" if turn["interrupted"] else "")
    when = datetime.fromtimestamp(turn["started"])
    words = f"{shortened(turn['input'], 36)} -> {shortened(turn['reply'], 36)}"
    return f"{turn['id']:>5}  {when:%m-%d %H:%M:%S}  {turn['route']:<7} {_length(turn):>6} ms  {words}  {note}".rstrip()


def _waterfall(turn: dict[str, Any]) -> list[str]:
    endings = [f"voiced: {turn['reply']}" + " (interrupted)" * turn["interrupted"], turn["error"]]
    opening = [f"Turn {turn['id']}, by {turn['route']}", f"you: {turn['input']}", ""]
    return [*opening, *step_lines(turn), "", *filter(None, endings)]


def step_lines(turn: dict[str, Any]) -> list[str]:
    stages = [
        {"kind": name.replace("_", " "), "name": "", "start": ms, "end": ms} for name, ms in turn["stages"].items()
    ]
    scale = (WIDTH - 1) / max(1, _length(turn))
    lines = []
    for row in sorted([*stages, *turn["steps"]], key=lambda row: row["start"]):
        start, end = round(row["start"] * scale), round(row["end"] * scale)
        bar = " " * start + ("█" * max(1, end - start) if row["name"] else "|")
        times = f"{row['start']:>6} ms" + (f" +{row['end'] - row['start']}" if row["name"] else "")
        label = shortened(f"{row['kind']} {row['name']}", 28)
        lines.append(f"{label:<28} {bar:<{WIDTH}} {times}")
        lines += [f"    {detail}" for detail in _details(row)]
    return lines


def _details(step: dict[str, Any]) -> list[str]:
    details = [
        f"{key}: {shortened(value if isinstance(value, str) else json.dumps(value, ensure_ascii=False), 100)}"
        for key in ("reason", "candidates", "arguments", "text", "result", "error")
        if (value := step.get(key))
    ]
    if tokens := step.get("tokens"):
        details.append(f"tokens: {tokens['input']} in, {tokens['output']} out")
    return details


def _length(turn: dict[str, Any]) -> int:
    return int(max([0, *turn["stages"].values(), *(step["end"] for step in turn["steps"])]))
