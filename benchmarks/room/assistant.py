"""The program that is measured."""

import time
from contextlib import ExitStack
from pathlib import Path

from processes import running, usage

LISTENING = b"Listening on "
"""What voiced logs when its microphone opens."""


class Assistant:
    """Runs a command, with its output in a log, for the length of a `with` block."""

    def __init__(self, command: list[str], env: dict[str, str], log: Path) -> None:
        self._command, self._env, self._log = command, env, log
        self._run = ExitStack()

    def __enter__(self) -> "Assistant":
        self._log.write_bytes(b"")
        self._start()
        return self

    def __exit__(self, *error: object) -> None:
        self._run.close()

    def _start(self) -> None:
        log = self._run.enter_context(self._log.open("ab"))
        self._process = self._run.enter_context(running(self._command, env=self._env, stdout=log, stderr=log))

    def has_ended(self) -> bool:
        return self._process.poll() is not None

    def usage(self) -> tuple[float, float]:
        """CPU seconds and resident MB, child processes included."""
        return usage(self._process.pid)

    def restart(self, timeout: float = 60) -> float:
        """Stop it and start it again; return the seconds from that start until its log says that it listens."""
        self._run.close()
        earlier, began = self._log.stat().st_size, time.monotonic()
        self._start()
        while LISTENING not in self._log.read_bytes()[earlier:]:
            if self.has_ended() or time.monotonic() > began + timeout:
                raise SystemExit("The assistant never logged that it listens: give --log a file, and read it.")
            time.sleep(0.01)
        return time.monotonic() - began
