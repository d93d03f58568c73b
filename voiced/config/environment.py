"""The environment variables for another program, which must not inherit voiced's secrets or settings."""

import os
import re
from collections.abc import Mapping

from voiced import _LIBRARY_SETTINGS
from voiced.config.loading import exported

OURS = re.compile(r"VOICED_.*|.*_API_KEY|NOTIFY_SOCKET|WATCHDOG_.*|INVOCATION_ID")


def user_environment(defaults: Mapping[str, str] | None = None, *, keys: bool = False) -> dict[str, str]:
    """The variables that voiced was started with: none from `.env`, and none that it set for its libraries.

    `defaults` fill in what they lack. Without `keys`, API keys and the variables addressed to voiced are left out.
    """
    added = _LIBRARY_SETTINGS | exported()
    inherited = {name: value for name, value in os.environ.items() if added.get(name) != value}
    return {
        name: value for name, value in {**(defaults or {}), **inherited}.items() if keys or not OURS.fullmatch(name)
    }
