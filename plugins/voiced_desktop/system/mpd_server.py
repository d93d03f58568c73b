"""The user's MPD server, found as `mpc` finds it."""

import asyncio
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

from voiced import VoicedError
from voiced_desktop.system.programs import PATIENCE

CONNECTING = 1


class NoServer(VoicedError):
    """No MPD server answers."""


@asynccontextmanager
async def connected() -> AsyncIterator[Any]:
    from mpd import MPDError
    from mpd.asyncio import MPDClient

    variables, client = os.environ, MPDClient()
    socket = Path(variables.get("XDG_RUNTIME_DIR", "/run"), "mpd/socket")
    password, _, host = variables.get("MPD_HOST", str(socket) if socket.exists() else "localhost").rpartition("@")
    try:
        async with asyncio.timeout(CONNECTING):
            await client.connect(host, int(variables.get("MPD_PORT", 6600)))
    except (OSError, ValueError, MPDError):
        raise NoServer("No MPD server answers. Start one, or set MPD_HOST.") from None
    try:
        async with asyncio.timeout(2 * PATIENCE):
            if password:
                await client.password(password)
            yield client
    except (OSError, MPDError) as error:
        raise VoicedError(f"MPD said: {str(error).rpartition('} ')[2].rstrip('.') or 'nothing'}.") from None
    finally:
        client.disconnect()
