"""Where the daemon can be found."""

import warnings
from pathlib import Path

import platformdirs


def socket_path() -> Path:
    with warnings.catch_warnings(action="ignore"):  # Without XDG_RUNTIME_DIR it warns, and picks a private folder.
        return platformdirs.user_runtime_path("voiced") / "voiced.sock"
