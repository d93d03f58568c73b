"""A launchd agent."""

import os
import plistlib
import re
import time
from pathlib import Path

from voiced.service.manager import TEMPLATES, Manager, run

LABEL = "voiced"


class Launchd(Manager):
    """Installs and controls the service on macOS."""

    def __init__(self) -> None:
        self.file = Path.home() / "Library/LaunchAgents" / f"{LABEL}.plist"
        self._log = Path.home() / "Library/Logs/voiced.log"
        self._domain = f"gui/{os.getuid()}"
        self._target = f"{self._domain}/{LABEL}"

    def render(self, command: list[str], environment: dict[str, str]) -> bytes:
        agent = plistlib.loads((TEMPLATES / self.file.name).read_bytes())
        agent |= {"ProgramArguments": command, "EnvironmentVariables": environment}
        return plistlib.dumps(agent | dict.fromkeys(("StandardOutPath", "StandardErrorPath"), str(self._log)))

    def command(self, text: bytes) -> list[str]:
        return list(plistlib.loads(text)["ProgramArguments"])

    def reread(self) -> None:
        self.stop()  # launchd reads the file only as it loads the agent.

    def enable(self) -> None:
        self.reread()
        self.start()

    def disable(self) -> None:
        self.stop()

    def start(self) -> None:
        run("launchctl", *("kickstart", self._target) if self._facts() else ("bootstrap", self._domain, str(self.file)))

    def stop(self) -> None:
        run("launchctl", "bootout", self._target, check=False)
        for _ in range(50):  # It returns before the agent is gone, and until then it cannot be loaded again.
            if not self._facts():
                break
            time.sleep(0.1)

    def state(self) -> str:
        facts = self._facts()
        if re.search(r"state = running", facts):
            return "running"
        return "failed" if re.search(r"last exit code = [1-9]", facts) else "stopped"

    def log_command(self, lines: int, follow: bool) -> list[str]:
        return ["tail", "-n", str(lines), *["-F"] * follow, str(self._log)]

    def _facts(self) -> str:
        """What `launchctl print` says of the service. Empty if it is not loaded."""
        done = run("launchctl", "print", self._target, check=False)
        return "" if done.returncode else done.stdout
