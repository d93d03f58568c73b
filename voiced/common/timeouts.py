"""A time limit that does not run while the user is being waited for."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

DAY = 86_400


@contextmanager
def suspended(limit: asyncio.Timeout) -> Iterator[None]:
    """Stop the limit's clock during the block. It shifts the deadline and shifts it back, so two waits can overlap."""
    loop = asyncio.get_running_loop()
    began = loop.time()
    _move(limit, DAY)
    try:
        yield
    finally:
        _move(limit, loop.time() - began - DAY)


def _move(limit: asyncio.Timeout, seconds: float) -> None:
    with suppress(RuntimeError):  # It has already expired or ended.
        if (when := limit.when()) is not None:
            limit.reschedule(when + seconds)
