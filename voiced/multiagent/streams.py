"""What the daemon and the workers must agree on in Redis: the queues, the payloads, and who is alive."""

import json
import logging
from typing import Any

from voiced.config import schema
from voiced.errors import VoicedError
from voiced.extras import require_extra

try:
    import streaq
    from streaq.constants import REDIS_RETRY, REDIS_RUNNING_SET
except ImportError:
    require_extra("queue")
    raise

FUNCTION = "carry_out"
WORKERS = "voiced:workers"
"""A sorted set. Each member describes a worker, and its score is when that stops counting as alive."""
BEAT, LAPSE = 1, 5
"""Seconds."""
CONNECT_SECONDS = 2

Stream = streaq.Worker[None]

for _name in ("streaq", "coredis"):  # They would log results, and a traceback for each lost connection.
    logging.getLogger(_name).setLevel(logging.CRITICAL + 1)


class _Stream(streaq.Worker[None]):
    """A streaq worker that leaves the process's signals alone."""

    async def signal_handler(self, scope: Any) -> None:
        """streaq takes the process's signals even when it is told not to."""


def stream(settings: schema.Queue, agent: str, name: str | None = None) -> Stream:
    made = _Stream(
        settings.url.get_secret_value(),
        redis_kwargs={"connect_timeout": CONNECT_SECONDS},
        concurrency=settings.concurrency,
        queue_name=f"voiced-{agent}",
        serializer=lambda data: json.dumps(data, default=str),
        deserializer=json.loads,
        idle_timeout=settings.redeliver_seconds,
        id=name,
    )
    made.prefetch = settings.concurrency  # Or a busy worker would hoard tasks that an idle one could run.
    return made


def running_set(stream: Stream) -> str:
    return stream.prefix + REDIS_RUNNING_SET


async def refund(stream: Stream, key: str) -> None:
    """Take back one try, as a try that an orderly stop cut off does not count."""
    await stream.redis.decr(stream.prefix + REDIS_RETRY + key)


async def now(stream: Stream) -> float:
    """The time by Redis's clock, which all the machines share."""
    return (await stream.redis.time()).timestamp()


async def beat(stream: Stream, description: str) -> None:
    await stream.redis.zadd(WORKERS, {description: await now(stream) + LAPSE})


def fault(settings: schema.Queue, error: BaseException) -> VoicedError:
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    if isinstance(error, VoicedError):
        return error
    address = settings.url.get_secret_value().partition("://")[2].rpartition("@")[2].partition("?")[0]
    place, kind = f"Redis at {address}", type(error).__name__
    if "Auth" in kind:
        return VoicedError(f"{place} refused the password. Check queue.url.")
    if "UnknownCommand" in kind:
        return VoicedError(f"{place} is too old. Workers need Redis 7 or later.")
    return VoicedError(f"Cannot reach {place} ({kind}). Check that it is running, and queue.url.")
