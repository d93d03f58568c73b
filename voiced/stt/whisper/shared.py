"""One engine for all its users, and the threads that it runs on."""

import threading
from functools import lru_cache

from voiced.common.inference import Workers
from voiced.config import Config
from voiced.stt.whisper.engine import Engine
from voiced.stt.whisper.loading import WORKERS

workers = Workers("whisper", WORKERS)

_engine = lru_cache(1)(Engine)  # One that a reload has replaced is let go.
_loading = threading.Lock()


async def load_engine(config: Config) -> Engine:
    def load() -> Engine:
        with _loading:
            return _engine(config.whisper, config.listen.languages)

    return await workers.run(load)
