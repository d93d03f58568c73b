"""Opens applications, files and addresses on the desktop."""

import os
import re
import shutil
import socket
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from voiced import VoicedError
from voiced_desktop import desktops
from voiced_desktop.system.programs import PATIENCE, Command, environment, installed

SECONDS_TO_FAIL = 1.5
"""xdg-open tries one program after another before it gives up, and may stay for as long as the one that works."""


def launch(commands: Sequence[Command], purpose: str) -> None:
    """For a program that stays. It must outlive the service, and be free of the service's restrictions."""
    variables = environment()
    # A launcher reports success before the application has looked for a screen.
    desktops.current()
    sockets = _wayland_sockets(variables) if variables.get("WAYLAND_DISPLAY") else _x11_sockets(variables)
    if sockets and not any(map(_answers, sockets)):
        raise VoicedError(f"I could not {purpose}, as the desktop is not running. Log in to it, and ask again.")
    line = list(command := installed(commands, purpose)[0])
    if "INVOCATION_ID" in os.environ and shutil.which("systemd-run"):
        unit = ["systemd-run", "--user", "--quiet", "--collect", "--property=KillMode=process", "--wait", "--"]
        line = [*unit, *(word.replace("$", "$$") for word in command)]
    quiet = subprocess.DEVNULL
    process = subprocess.Popen(line, stdin=quiet, stdout=quiet, stderr=quiet, env=variables, start_new_session=True)
    with suppress(subprocess.TimeoutExpired):
        if status := process.wait(SECONDS_TO_FAIL):
            raise VoicedError(f"I could not {purpose}: {command[0]} ended with error {status}.")


def open_with_its_application(file_or_address: str, purpose: str) -> None:
    launch([["open" if sys.platform == "darwin" else "xdg-open", file_or_address]], purpose)


def launch_entry(file: Path) -> None:
    launch(
        [["kioclient5", "exec", str(file)], ["kioclient", "exec", str(file)], ["gio", "launch", str(file)]], "open it"
    )


def _wayland_sockets(variables: dict[str, str]) -> list[str]:
    return [str(Path(variables.get("XDG_RUNTIME_DIR", ""), variables.get("WAYLAND_DISPLAY", "")))]


def _x11_sockets(variables: dict[str, str]) -> list[str]:
    """A file and an abstract socket. A display on another machine has neither."""
    local = re.match(r"(?:unix)?:(\d+)", variables.get("DISPLAY", ""))
    return [f"{start}/tmp/.X11-unix/X{local[1]}" for start in ("", "\0")] if local else []


def _answers(address: str) -> bool:
    with socket.socket(socket.AF_UNIX) as connection:
        connection.settimeout(PATIENCE)
        return not connection.connect_ex(address)
