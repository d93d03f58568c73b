"""The variables that a command gets."""

import os
import re
from contextlib import suppress
from pathlib import Path

from voiced_commands.settings import Command

OURS = re.compile(r"VOICED_.*|.*_API_KEY|NOTIFY_SOCKET|WATCHDOG_.*|INVOCATION_ID")


def inherited() -> dict[str, str]:
    """As this process was started. voiced has since added the keys in `.env`, and settings such as one BLAS thread."""
    with suppress(OSError):
        entries = os.fsdecode(Path("/proc/self/environ").read_bytes()).split("\0")
        return {name: value for name, _, value in (entry.partition("=") for entry in entries) if name}
    return dict(os.environ)


def for_background(command: Command) -> dict[str, str]:
    """Without voiced's keys. In the command's own `env`, `${NAME}` is any variable, such as one in `.env`."""
    own = {name: os.path.expandvars(value.get_secret_value()) for name, value in command.env.items()}
    return {name: value for name, value in inherited().items() if not OURS.fullmatch(name)} | own
