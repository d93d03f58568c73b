"""Prints the conversation and the list of plugins in a terminal."""

import json
from collections.abc import Iterator
from typing import Any

from rich.console import Console
from rich.control import Control
from rich.segment import ControlType

from voiced import events
from voiced.cli.terminal import printable, progress_line


def plugin_lines(rows: list[dict[str, Any]]) -> Iterator[str]:
    if not rows:
        yield "No plugin is installed. `voiced new NAME` starts one."
    for row in rows:
        faults = f", {row['faults']} so far" if row["health"] == "faulty" else ""
        yield printable(f"{row['name']} {row['version']}".strip() + f": {row['health']}{faults}")
        for key in filter(row.get, ("tools", "hooks", "commands")):
            yield f"  {key}: {', '.join(row[key])}"
            schemas = row.get("parameters", {}) if key == "tools" else {}
            yield from (printable(f"    {name}({_listed(one)})") for name, one in schemas.items() if one["properties"])
        if row["error"]:
            yield printable(f"  error: {row['error']}")


def _listed(schema: dict[str, Any]) -> str:
    """A tool's parameters, with those that may be left out in brackets."""
    typed = {name: f"{name}: {_kind(one)}" for name, one in schema["properties"].items()}
    return ", ".join(one if name in schema.get("required", ()) else f"[{one}]" for name, one in typed.items())


def _kind(schema: Any) -> str:
    match schema:
        case {"enum": values}:
            return " | ".join(map(json.dumps, values))
        case {"const": value}:
            return json.dumps(value)
        case {"anyOf": options} | {"oneOf": options}:
            return " | ".join(dict.fromkeys(map(_kind, options)))
        case {"type": "array", "items": item}:
            return f"list of {_kind(item)}"
        case {"type": kinds}:
            return kinds if isinstance(kinds, str) else " | ".join(kinds)
    return "any"


def ending(interrupted: bool, stages: dict[str, int]) -> str:
    notes = [f"{name.replace('_', ' ')} {ms} ms" for name, ms in sorted(stages.items(), key=lambda stage: stage[1])]
    return ", ".join(["interrupted"] * interrupted + notes or ["over"])


class Display:
    """Prints each event as a coloured line."""

    def __init__(self) -> None:
        self._console = Console(markup=False, emoji=False, highlight=False, soft_wrap=True)
        self._mid_reply = False
        self._state_shown = ""

    def __call__(self, event: events.Event) -> None:
        match event:
            case events.StateChanged(state) if not self._mid_reply:
                self._state(state)
            case events.UserMessage(text):
                waiting = self._state_shown
                self.line(f"you: {text}", "bold")
                if waiting:
                    self._state(waiting)
            case events.ReplyDelta(text):
                self._write(text if self._mid_reply else f"voiced: {text}", "cyan")
                self._mid_reply = not text.endswith("\n")
            case events.Replied(_, interrupted, stages):
                self.line(f"  ({ending(interrupted, stages)})", "dim")
            case events.ToolStarted(_, name, arguments):
                self.line(f"  {name}({', '.join(arguments)})", "dim")
            case events.ToolEnded(_, name, _, str()):
                self.line(f"  {name} gave no result", "dim")
            case events.AgentChanged(_, name):
                self.line(f"  {name}:", "dim")
            case events.TaskChanged(number, agent, status):
                self.line(f"  task {number}, for {agent}: {status}", "dim")
            case events.RoutineProgress():
                self.line(f"  {progress_line(event.to_json())}", "dim")
            case events.MicrophoneChanged(str() as name, None):
                self.line(f"Listening on {name}.", "dim")
            case events.Failed(message):
                self.line(message, "red")

    def line(self, text: str, style: str = "") -> None:
        self._write(("\n" if self._mid_reply else "") + text + "\n", style)
        self._mid_reply = False

    def _state(self, state: str) -> None:
        """Show the state. In a terminal, the next output replaces it."""
        self._write(f"[{state}]" + (" " if self._console.is_terminal else "\n"), "dim")
        self._state_shown = state if self._console.is_terminal else ""

    def _write(self, text: str, style: str) -> None:
        if self._state_shown:
            self._console.control(Control(ControlType.CARRIAGE_RETURN, (ControlType.ERASE_IN_LINE, 2)))
            self._state_shown = ""
        self._console.print(printable(text), style=style, end="")
