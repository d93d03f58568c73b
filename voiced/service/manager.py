"""What systemd and launchd have in common."""

import os
import subprocess
import sys
from abc import ABC, abstractmethod
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from xml.parsers.expat import ExpatError

from voiced.errors import VoicedError
from voiced.files import replacing

TEMPLATES = Path(__file__).with_name("templates")
CARRIED = ("PATH", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "LD_LIBRARY_PATH", "CUDA_VISIBLE_DEVICES")
"""The service must find the same programs, files, libraries and GPU as the shell that installed it."""


class Manager(ABC):
    """Installs and controls voiced as a service of the user's."""

    file: Path

    @abstractmethod
    def render(self, command: list[str], environment: dict[str, str]) -> bytes: ...

    @abstractmethod
    def command(self, text: bytes) -> list[str]:
        """The command line in a file that `render` made."""

    @abstractmethod
    def reread(self) -> None:
        """Make the next start use the file as it is now."""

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
        """The service's state in words, which begin with "running" if it runs."""

    @abstractmethod
    def log_command(self, lines: int, follow: bool) -> list[str]: ...

    def config(self) -> Path | None:
        """The config file that it was installed with, if one was named."""
        try:
            command = self.command(self._read())
        except (ValueError, LookupError, ExpatError) as error:
            raise VoicedError(f"{self.file} is damaged. Run `voiced service install` again.") from error
        return next((Path(value) for flag, value in pairwise(command) if flag == "--config"), None)

    def install(self, config: Path | None) -> None:
        """Write the file and start the service. After a failure, what was installed before is put back."""
        # Without -P, a folder called voiced in the home folder would be imported in our place.
        command = [sys.executable, "-P", "-m", "voiced", "run"]
        command += ["--config", str(config.expanduser().absolute())] if config else []
        text = self.render(command, {name: os.environ[name] for name in CARRIED if os.environ.get(name)})
        earlier = self._read() if self.file.exists() else None
        was_running = earlier is not None and self.state().startswith(("running", "starting"))
        self._write(text)
        try:
            self.enable()
        except (VoicedError, KeyboardInterrupt):
            with suppress(VoicedError):  # The first failure is the one to report.
                if earlier is None:
                    self.uninstall()
                else:
                    self._restore(earlier, was_running)
            raise

    def uninstall(self) -> None:
        try:
            self.disable()
        finally:
            self.file.unlink()

    def _restore(self, text: bytes, running: bool) -> None:
        self._write(text)
        self.reread()
        self.stop()  # The new one may be failing and restarting still.
        if running:
            self.start()

    def _read(self) -> bytes:
        try:
            return self.file.read_bytes()
        except OSError as error:
            raise VoicedError(f"Cannot read {self.file}: {error.strerror}. Check its permissions.") from error

    def _write(self, text: bytes) -> None:
        try:
            self.file.resolve().parent.mkdir(parents=True, exist_ok=True)
            with replacing(self.file) as write:
                write(text)
        except OSError as error:
            raise VoicedError(f"Cannot write {self.file}: {error.strerror}. Check the folder.") from error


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
