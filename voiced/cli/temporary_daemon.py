"""A daemon with no microphone, on a private socket, for a command that finds none running."""

import asyncio
import tempfile
import threading
from collections.abc import Iterator
from contextlib import AsyncExitStack, contextmanager
from pathlib import Path

from voiced.config import load_config
from voiced.daemon.daemon import Daemon
from voiced.server.api import serving


@contextmanager
def temporary_daemon(config_file: Path | None) -> Iterator[Path]:
    config = load_config(config_file)
    loop, resources = asyncio.new_event_loop(), AsyncExitStack()

    async def serve(path: Path) -> None:
        daemon = Daemon(config_file, temporary=True)
        await resources.enter_async_context(daemon.opened(config))
        await resources.enter_async_context(serving(daemon, path))

    threading.Thread(target=loop.run_forever, daemon=True).start()
    with tempfile.TemporaryDirectory(prefix="voiced-") as folder:
        try:
            asyncio.run_coroutine_threadsafe(serve(path := Path(folder, "sock")), loop).result()
            yield path
        finally:
            asyncio.run_coroutine_threadsafe(resources.aclose(), loop).result()
