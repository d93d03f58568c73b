"""The control API on a TCP port, for clients that have the token and are not web pages."""

import asyncio
import hmac
import logging
from contextlib import AsyncExitStack

from aiohttp import web
from aiohttp.typedefs import Handler

from voiced import events
from voiced.daemon.daemon import Daemon
from voiced.server.api import application
from voiced.server.web import runtime_of

log = logging.getLogger(__name__)


async def serve(daemon: Daemon) -> None:
    """Serve the port until cancelled. A reload applies new settings, and a new token ends the old connections."""
    serving, in_use, changing = AsyncExitStack(), None, asyncio.Lock()

    async def follow() -> None:
        nonlocal in_use
        async with changing:
            if (settings := daemon.runtime.config.api) != in_use:
                await serving.aclose()
                in_use = settings if settings.port and await _listen(daemon, serving) else None

    async with serving:
        daemon.after_reload(follow)
        await follow()
        await asyncio.Event().wait()


async def _listen(daemon: Daemon, serving: AsyncExitStack) -> bool:
    settings = daemon.runtime.config.api
    runner = await serving.enter_async_context(application(daemon, _guard, prefixes=("", "/token/{token}")))
    try:
        await web.TCPSite(runner, settings.host, settings.port).start()
    except (OSError, UnicodeError) as error:
        place = f"{settings.host}:{settings.port}"
        daemon.runtime.events.publish(events.Failed(f"Cannot listen on {place}: {error}. Check api.host and api.port."))
        return False
    log.info("The control API is on port %d of %s.", settings.port, settings.host)
    return True


@web.middleware
async def _guard(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Require the token. Refuse a web page even with it: browsers mark pages' requests, and no page can undo that."""
    if "Origin" in request.headers or request.headers.get("Sec-Fetch-Site", "none") != "none":
        raise web.HTTPForbidden(text="A web page may not use this API.")
    scheme, _, sent = request.headers.get("Authorization", "").partition(" ")
    in_path = request.path.split("/")[2] if request.path.startswith("/token/") else ""
    offered = [sent.strip() * (scheme.lower() == "bearer"), request.query.get("token", ""), in_path]
    token = runtime_of(request).config.api.token.get_secret_value().encode()
    if not any(one and hmac.compare_digest(one.encode(errors="replace"), token) for one in offered):
        raise web.HTTPUnauthorized(text="This needs api.token, as a bearer token or in the address.")
    return await handler(request)
