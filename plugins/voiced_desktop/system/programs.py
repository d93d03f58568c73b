"""Runs the desktop's usual programs. No shell is involved, so text stays text."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from typing import TypeVar

from voiced import VoicedError

PATIENCE = 5
DISPLAY = ("WAYLAND_DISPLAY", "DISPLAY", "XAUTHORITY", "XDG_CURRENT_DESKTOP", "XDG_DATA_DIRS", "SWAYSOCK")

Command = Sequence[str]
T = TypeVar("T")


def environment() -> dict[str, str]:
    """Without voiced's keys. A service may have started before the desktop did, and then waits for systemd's word."""
    found = {
        name: value
        for name, value in os.environ.items()
        if not re.fullmatch(r"VOICED_.*|.*_API_KEY|NOTIFY_SOCKET|WATCHDOG_.*", name)
    }
    if "INVOCATION_ID" in found:
        with suppress(OSError, subprocess.SubprocessError):
            lines = subprocess.check_output(["systemctl", "--user", "show-environment"], text=True, timeout=PATIENCE)
            found |= {
                name: value
                for name, _, value in (line.partition("=") for line in lines.splitlines())
                if name in DISPLAY
            }
    return found


def on_screen(*, wayland: T, x11: T, mac: T) -> T:
    """Whichever is for this kind of desktop."""
    if sys.platform == "darwin":
        return mac
    if (found := environment()).get("WAYLAND_DISPLAY"):
        return wayland
    if found.get("DISPLAY"):
        return x11
    raise VoicedError("I cannot find the desktop: neither WAYLAND_DISPLAY nor DISPLAY is set. Start voiced from it.")


def installed(commands: Sequence[Command], purpose: str) -> list[Command]:
    if not (found := [command for command in commands if shutil.which(command[0])]):
        raise VoicedError(f"To {purpose} I need {' or '.join(command[0] for command in commands)}. Please install it.")
    return found


def run(
    commands: Sequence[Command],
    purpose: str,
    text: str = "",
    seconds: float = PATIENCE,
    exact: bool = False,
    locale: str = "",
) -> str:
    """The output of the first that is installed and works. `text` is its input. `exact` keeps outer spaces."""
    complaint, variables = "", environment() | ({"LC_ALL": locale} if locale else {})
    for command in installed(commands, purpose):
        # Files, as a clipboard program stays behind and would hold a pipe open.
        with tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as errors:
            try:
                status = subprocess.run(
                    command, input=text.encode(), stdout=output, stderr=errors, env=variables, timeout=seconds
                ).returncode
            except subprocess.TimeoutExpired:
                raise VoicedError(f"I could not {purpose}: {command[0]} did not answer.") from None
            (said := errors if status else output).seek(0)
            result = said.read(2**20).decode(errors="replace")
        if not status:
            return result if exact else result.strip()
        complaint = complaint or f"{command[0]} said: {result.strip()[:200].rstrip('.') or f'error {status}'}."
    raise VoicedError(f"I could not {purpose}. {complaint}")


def output_of(command: Command) -> str | None:
    """All that it prints, or None if it is missing or fails."""
    try:
        return run([command], "run it", exact=True)
    except VoicedError:
        return None


def launch(commands: Sequence[Command], purpose: str) -> None:
    """For a program that stays. It must outlive the service, and be free of the service's restrictions."""
    command, variables = installed(commands, purpose)[0], environment()
    line = list(command)
    if "INVOCATION_ID" in variables and shutil.which("systemd-run"):
        unit = ["systemd-run", "--user", "--quiet", "--collect", "--property=KillMode=process", "--wait", "--"]
        line = [*unit, *(word.replace("$", "$$") for word in command)]
    quiet = subprocess.DEVNULL
    process = subprocess.Popen(line, stdin=quiet, stdout=quiet, stderr=quiet, env=variables, start_new_session=True)
    with suppress(subprocess.TimeoutExpired):
        if status := process.wait(0.3):
            raise VoicedError(f"I could not {purpose}: {command[0]} ended with error {status}.")


def open_with_its_application(file_or_address: str, purpose: str) -> None:
    launch([["open" if sys.platform == "darwin" else "xdg-open", file_or_address]], purpose)


def applescript(body: str, *arguments: str) -> Command:
    return ["osascript", "-e", f"on run argv\n{body}\nend run", "--", *arguments]
