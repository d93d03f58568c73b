"""A systemd user unit, and the daemon's side of `Type=notify`."""

import asyncio
import os
import re
import shlex
import socket
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import platformdirs

from voiced.errors import VoicedError
from voiced.service.manager import TEMPLATES, Manager, run

UNIT = "voiced.service"
LONGEST_BEAT = 5
ESCAPES = {"%%": "%", "%h": str(Path.home()), "\\n": "\n"}


class Systemd(Manager):
    """Installs and controls the service on Linux."""

    def __init__(self) -> None:
        self.file = platformdirs.user_config_path("systemd") / "user" / UNIT

    def render(self, command: list[str], environment: dict[str, str]) -> bytes:
        if re.search(r"[\"'\\]", command[0]):  # systemd refuses these in a program's path, but not in an argument.
            if "=" in command[0]:
                raise VoicedError(f"systemd cannot start {command[0]}. Install voiced under a plainer path.")
            command = ["env", *command]
        command = [f":{command[0]}", *command[1:]]  # The colon keeps a $ from being read as a variable.
        lines = [f"ExecStart={' '.join(map(_quoted, command))}"]
        lines += [f"Environment={_quoted(f'{name}={value}')}" for name, value in environment.items()]
        return os.fsencode(re.sub(r"(?m)^ExecStart=.*", lambda _: "\n".join(lines), (TEMPLATES / UNIT).read_text()))

    def command(self, text: bytes) -> list[str]:
        line = re.findall(r"(?m)^ExecStart=(.*)", os.fsdecode(text))[-1]
        return shlex.split(re.sub(r"%[%h]|\\.", lambda escape: ESCAPES.get(escape[0], escape[0]), line))

    def reread(self) -> None:
        _systemctl("daemon-reload")

    def enable(self) -> None:
        self.reread()
        _systemctl("enable", str(self.file))
        _systemctl("restart", UNIT)

    def disable(self) -> None:
        _systemctl("disable", "--now", UNIT)

    def uninstall(self) -> None:
        super().uninstall()
        self.reread()

    def start(self) -> None:
        _systemctl("start", UNIT)

    def stop(self) -> None:
        _systemctl("stop", UNIT)

    def state(self) -> str:
        shown = _systemctl("show", UNIT, "--property=ActiveState,StatusText")
        facts = dict(line.split("=", 1) for line in shown.splitlines())
        state = {"active": "running", "inactive": "stopped", "activating": "starting"}.get(facts["ActiveState"])
        return f"running: {facts['StatusText']}" if state == "running" else state or facts["ActiveState"]

    def log_command(self, lines: int, follow: bool) -> list[str]:
        return ["journalctl", f"--user-unit={UNIT}", "--no-pager", f"--lines={lines}", *["--follow"] * follow]


class Notifier:
    """Tells systemd that the daemon is alive. Make it before any child process, which must not inherit the socket."""

    def __init__(self) -> None:
        self._address = re.sub("^@", "\0", os.environ.pop("NOTIFY_SOCKET", ""))
        self._beat = min(int(os.environ.pop("WATCHDOG_USEC", "0")) / 4e6 or LONGEST_BEAT, LONGEST_BEAT)

    def send(self, message: str) -> None:
        """Does nothing outside a systemd unit."""
        if self._address:
            with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as channel, suppress(OSError):
                channel.sendto(message.encode(errors="replace"), socket.MSG_DONTWAIT, self._address)

    async def keep_alive(self, status: Callable[[], str]) -> None:
        """Run on the conversation's own loop, so that systemd notices if that hangs."""
        self.send("READY=1")
        while self._address:
            self.send(f"WATCHDOG=1\nSTATUS={' '.join(status().split())}")
            await asyncio.sleep(self._beat)


def _systemctl(*arguments: str) -> str:
    return run("systemctl", "--user", *arguments).stdout


def _quoted(word: str) -> str:
    escaped = word.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n").replace("%", "%%")
    return f'"{escaped}"'
