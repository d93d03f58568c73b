"""`GET /events`, and which clients are following it."""

import asyncio
import math
import socket
import sys
import time

from aiohttp import web

from voiced import events
from voiced.server.web import DAEMON, encoded, event_stream

BACKLOG_BYTES, BURST_BYTES = 2**20, 16 * 2**20
"""A client is disconnected once it is this far behind and not reading. One sudden burst may be larger."""

_followers: list[tuple[object, float]] = []
"""For each open stream, its client and when it began."""


async def stream_events(request: web.Request) -> web.StreamResponse:
    daemon, backlog, more = request.app[DAEMON], bytearray(), asyncio.Event()
    is_display, blocked = request.query.get("display") == "true", False

    def enqueue(event: events.Event) -> None:
        if len(backlog) < (BACKLOG_BYTES if blocked else BURST_BYTES):
            backlog.extend(encoded(event.to_json()))
            more.set()
        elif request.transport:
            request.transport.abort()

    enqueue(events.StateChanged(daemon.runtime.session.state))
    enqueue(events.MicrophoneChanged(daemon.runtime.session.microphone.name, daemon.runtime.session.microphone.fault))
    daemon.events.subscribe(enqueue)
    daemon.displays += is_display
    _followers.append(follower := (_client(request), time.monotonic()))
    try:
        stream = await event_stream(request)
        while await more.wait():
            more.clear()
            data, backlog[:] = bytes(backlog), b""
            blocked = True
            await stream.write(data)
            blocked = False
        return stream
    finally:
        daemon.events.unsubscribe(enqueue)
        daemon.displays -= is_display
        _followers.remove(follower)


def watching_since(request: web.Request) -> float:
    """When the client that sent this began to follow the events. Infinity if it does not."""
    asker = _client(request)
    return min((since for client, since in _followers if client == asker), default=math.inf)


def _client(request: web.Request) -> object:
    """Identify the client: by its process where the system tells, and otherwise by its address."""
    connection = request.get_extra_info("socket")
    if sys.platform == "linux" and connection and connection.family == socket.AF_UNIX:
        return connection.getsockopt(socket.SOL_SOCKET, socket.SO_PEERCRED, 12)
    return request.remote
