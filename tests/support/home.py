"""A user of one's own, for a test or a benchmark."""

import os
import tempfile
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch


@contextmanager
def private_home():
    """Hides the user's settings, keys, daemon, desktop and sound server. Only the model cache is shared."""
    kept = {k: v for k, v in os.environ.items() if not k.startswith("VOICED_") and not k.endswith("_API_KEY")}
    with tempfile.TemporaryDirectory(prefix="voiced-") as folder:  # Short: a socket's path has a limit.
        own = {"XDG_CONFIG_HOME": folder, "XDG_DATA_HOME": folder, "XDG_RUNTIME_DIR": folder}
        own |= {f"DBUS_{kind}_BUS_ADDRESS": f"unix:path={folder}/bus" for kind in ("SESSION", "SYSTEM")}
        own |= {"MPD_HOST": f"{folder}/mpd", "DISPLAY": "", "WAYLAND_DISPLAY": "", "SWAYSOCK": ""}
        own |= {"XDG_CURRENT_DESKTOP": "", "LANGUAGE": "en"}
        own |= {"VOICED_LOCK__ENABLED": "false"}  # The contributor's screen may lock while the tests run.
        with patch.dict(os.environ, kept | own, clear=True, PULSE_SERVER=f"unix:{folder}/sound"):
            yield Path(folder)
