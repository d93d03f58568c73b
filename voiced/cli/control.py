"""The commands for hotkeys and status bars. They import nothing heavy, not even Typer."""

import json
from collections.abc import Callable
from typing import Any

from voiced.cli.client import NOT_RUNNING, Client, running_daemon
from voiced.paths import socket_path
from voiced.store.mute import is_muted, remember_mute

TIMEOUT_SECONDS = 10


def status(as_json: bool) -> None:
    if not (daemon := Client(socket_path(), TIMEOUT_SECONDS)).reachable():
        print(
            json.dumps({"state": "stopped", "muted": is_muted(), "faults": [NOT_RUNNING]}) if as_json else NOT_RUNNING
        )
        raise SystemExit(1)
    facts = daemon.get("/status")
    print(json.dumps(facts) if as_json else "\n".join(_status_lines(facts)))


def listen() -> None:
    """Start a turn, or end the one under way. Bind this to a hotkey."""
    running_daemon(TIMEOUT_SECONDS).call("/listen")


def dictate(action: str = "") -> None:
    running_daemon(TIMEOUT_SECONDS).call("/typing", action=action)


def stop() -> None:
    """Stop the reply under way."""
    running_daemon(TIMEOUT_SECONDS).call("/stop")


def mute() -> None:
    """Close the microphone and keep silent, even after a restart. Typing still works."""
    _set_muted(on=True)


def unmute() -> None:
    """Open the microphone again."""
    _set_muted(on=False)


def events() -> None:
    """Print each event as a line of JSON, until voiced stops."""
    for line in running_daemon().events():
        print(line)


def reload() -> None:
    """Read the settings again. If they have a mistake, the old ones stay."""
    running_daemon().call("/reload")
    print("Reloaded.")


PLAIN = listen, stop, mute, unmute, events, reload
SHORT_CUTS: dict[tuple[str, ...], Callable[[], None]] = {
    **{(command.__name__,): command for command in PLAIN},
    ("dictate",): dictate,
    ("dictate", "--start"): lambda: dictate("start"),
    ("dictate", "--stop"): lambda: dictate("stop"),
    ("status",): lambda: status(as_json=False),
    ("status", "--json"): lambda: status(as_json=True),
}
"""The command lines that skip Typer, whose parsing would take longer than the command."""


def _set_muted(on: bool) -> None:
    try:
        remember_mute(on)  # First, for a daemon that is starting, or hung and about to be restarted.
    finally:
        if running := (daemon := Client(socket_path(), TIMEOUT_SECONDS)).reachable():
            daemon.call("/mute" if on else "/unmute")
    if not running:
        print(f"voiced is not running. It will start {'muted' if on else 'unmuted'}.")


def _status_lines(facts: dict[str, Any]) -> list[str]:
    drops = f" (sound was dropped {facts['drops']:,} times)" if facts["drops"] else ""
    return [
        facts["state"] + ", recording" * facts.get("recording", False) + ", still loading" * facts["loading"],
        f"microphone: {facts['microphone'] or 'closed'}{drops}",
        f"model: {facts['model']}",
        *(f"fault: {fault}" for fault in facts["faults"]),
    ]
