"""What systemd and launchd have in common."""

import os
import subprocess
import sys
from abc import ABC, abstractmethod
from pathlib import Path

from voiced.errors import VoicedError

TEMPLATES = Path(__file__).with_name("templates")
CARRIED = ("PATH", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME")
"""The service must find the same programs and files as the shell that installed it. Nothing else is copied."""


class Manager(ABC):
    file: Path

    @abstractmethod
    def render(self, command: list[str], environment: dict[str, str]) -> bytes: ...

    @abstractmethod
    def enable(self) -> None:
        """Start it afresh now, and at every login."""

    @abstractmethod
    def disable(self) -> None: ...

    @abstractmethod
    def start(self) -> None: ...

    @abstractmethod
    def stop(self) -> None: ...

    @abstractmethod
    def state(self) -> str:
        """It begins with "running" if the service is."""

    @abstractmethod
    def log_command(self, lines: int, follow: bool) -> list[str]: ...

    def install(self, config: Path | None) -> None:
        # Without -P, a folder called voiced in the home folder would be imported in our place.
        command = [sys.executable, "-P", "-m", "voiced", "run"]
        command += ["--config", str(config.expanduser().absolute())] if config else []
        text = self.render(command, {name: os.environ[name] for name in CARRIED if os.environ.get(name)})
        try:
            self.file.parent.mkdir(parents=True, exist_ok=True)
            self.file.write_bytes(text)
        except OSError as error:
            raise VoicedError(f"Cannot write {self.file}: {error.strerror}. Check the folder.") from error
        self.enable()

    def uninstall(self) -> None:
        try:
            self.disable()
        finally:
            self.file.unlink()


def run(*command: str, check: bool = True) -> subprocess.CompletedProcess[str]:
    try:
        done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    except OSError as error:
        raise VoicedError(f"Cannot run {command[0]}. Have your desktop start `voiced run` at login instead.") from error
    if check and done.returncode:
        reason = done.stderr.strip().partition("\n")[0].rstrip(".")
        advice = "Run this from your desktop, without sudo" if " bus" in reason else "See `voiced service logs`"
        raise VoicedError(f"`{' '.join(command)}` failed: {reason}. {advice}.")
    return done
