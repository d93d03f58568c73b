"""Where the daemon and its files can be found."""

import warnings
from pathlib import Path

import platformdirs


def socket_path() -> Path:
    with warnings.catch_warnings(action="ignore"):  # Without XDG_RUNTIME_DIR it warns, and picks a private folder.
        return platformdirs.user_runtime_path("voiced") / "voiced.sock"


def database_path() -> Path:
    return platformdirs.user_data_path("voiced") / "voiced.db"


def hooks_path() -> Path:
    return platformdirs.user_config_path("voiced") / "hooks"


def routines_path() -> Path:
    return platformdirs.user_config_path("voiced") / "routines"


def config_path() -> Path:
    return platformdirs.user_config_path("voiced") / "config.toml"


def models_path() -> Path:
    return platformdirs.user_cache_path("voiced") / "models"


def ducked_path() -> Path:
    return platformdirs.user_data_path("voiced") / "ducked.json"


def raised_path() -> Path:
    return platformdirs.user_data_path("voiced") / "raised.json"
