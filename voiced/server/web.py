"""What the control API's routes share."""

import json
from collections.abc import Mapping
from typing import Any

from aiohttp import web

from voiced.common.limits import checked_text
from voiced.daemon.daemon import Daemon
from voiced.errors import VoicedError
from voiced.runtime import Runtime

MAX_JSON_BYTES = 2**18
"""Room for the longest text, with every character escaped."""

DAEMON = web.AppKey("daemon", Daemon)


def runtime_of(request: web.Request) -> Runtime:
    return request.app[DAEMON].runtime


async def body(request: web.Request, limit: int) -> bytes:
    if (request.content_length or 0) > limit:  # Or all that fits would be read first.
        raise web.HTTPRequestEntityTooLarge(limit, request.content_length or 0)
    return await request.clone(client_max_size=limit).read()


async def fields(request: web.Request, example: Mapping[str, object]) -> list[Any]:
    """Read the example's keys from a JSON body, checking their types. A key that is empty there is optional."""
    try:
        given = json.loads(await body(request, MAX_JSON_BYTES) or "{}")
        found = [given.get(key, None if like else like) for key, like in example.items()]
        if all(isinstance(value, type(like)) for value, like in zip(found, example.values(), strict=True)):
            return found
    except (ValueError, AttributeError, RecursionError):
        pass
    raise VoicedError(f"The body must be JSON, as in {json.dumps(example)}.")


async def text_of(request: web.Request) -> str:
    [text] = await fields(request, {"text": "Hello"})
    return checked_text(text)


async def event_stream(request: web.Request) -> web.StreamResponse:
    response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
    await response.prepare(request)
    return response


async def send(stream: web.StreamResponse, message: Mapping[str, Any]) -> None:
    await stream.write(encoded(message))


def encoded(message: Mapping[str, Any]) -> bytes:
    """The message as a server-sent event."""
    return f"data: {json.dumps(message)}\n\n".encode()
