"""Runs the desktop's usual programs. No shell is involved, so text stays text."""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from voiced import VoicedError, user_environment

PATIENCE = 5
DISPLAY = ("WAYLAND_DISPLAY", "DISPLAY", "XAUTHORITY", "XDG_CURRENT_DESKTOP", "XDG_DATA_DIRS", "SWAYSOCK")
"""These change from one login to the next, so the desktop's values come before our own."""
READERS = ("wl-paste", "xclip", "xsel", "pbpaste", "osascript", "tesseract", Path(sys.executable).name)
LONGEST_TEXT, LONGEST_COMPLAINT = 2**20, 300

Command = Sequence[str]


def environment() -> dict[str, str]:
    """The variables that the desktop's own programs have, without voiced's keys."""
    session = _session_variables() if "INVOCATION_ID" in os.environ else {}
    return user_environment(session) | {name: session[name] for name in DISPLAY if name in session}


def _session_variables() -> dict[str, str]:
    """A service may have started before the desktop, which tells systemd its variables.

    They only work as a set: with XDG_CURRENT_DESKTOP and no KDE_SESSION_VERSION, xdg-utils look for KDE 3.
    """
    try:
        lines = subprocess.check_output(["systemctl", "--user", "show-environment"], text=True, timeout=PATIENCE)
    except (OSError, subprocess.SubprocessError):
        return {}
    return {name: _unquoted(value) for name, _, value in (line.partition("=") for line in lines.splitlines()) if name}


def _unquoted(value: str) -> str:
    """systemctl writes a value with a space or a quote in it as $'...', with C's escapes."""
    if not value.startswith("$'"):
        return value
    return os.fsdecode(os.fsencode(value[2:-1]).decode("unicode_escape").encode("latin-1"))


def seconds_for(keys: int) -> float:
    """The time allowed for pressing so many. The slowest program, ydotool, needs 0.04 s for each."""
    return PATIENCE + keys / 10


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
    output = run_with_bytes(commands, purpose, text.encode(), seconds, locale)[:LONGEST_TEXT].decode(errors="replace")
    return output if exact else output.strip()


def run_with_bytes(
    commands: Sequence[Command], purpose: str, data: bytes = b"", seconds: float = PATIENCE, locale: str = ""
) -> bytes:
    """As `run`, for input and output that need not be text."""
    complaint, variables = "", environment() | ({"LC_ALL": locale} if locale else {})
    for command in installed(commands, purpose):
        name = Path(command[0]).name
        # Files, as a clipboard program stays behind and would hold a pipe open.
        with tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as errors:
            try:
                status = subprocess.run(
                    command, input=data, stdout=output, stderr=errors, env=variables, timeout=seconds
                ).returncode
            except subprocess.TimeoutExpired:
                raise VoicedError(f"I could not {purpose}: {name} did not answer.") from None
            output.seek(0)
            errors.seek(0)
            if not status:
                return output.read()
            # Some give their advice on standard output, where a clipboard's reader has put the user's data.
            said = errors.read(LONGEST_COMPLAINT) + b" " + (b"" if name in READERS else output.read(LONGEST_COMPLAINT))
        words = " ".join(said.decode(errors="replace").split()).rstrip(".")
        complaint = complaint or f"{name} said: {words or f'error {status}'}."
    raise VoicedError(f"I could not {purpose}. {complaint}")


def output_of(command: Command) -> str | None:
    """All that it prints, or None if it is missing or fails."""
    try:
        return run([command], "run it", exact=True)
    except VoicedError:
        return None


def applescript(body: str, *arguments: str) -> Command:
    return ["osascript", "-e", f"on run argv\n{body}\nend run", "--", *arguments]
