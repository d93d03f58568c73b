"""The control API on a TCP port, for clients that have the token and are not web pages."""

import hmac
import logging

from aiohttp import web
from aiohttp.typedefs import Handler

from voiced import events
from voiced.daemon.api import application
from voiced.daemon.host import Host
from voiced.daemon.web import HOST

log = logging.getLogger(__name__)


async def serve(host: Host) -> None:
    """Until cancelled. It follows the settings through reloads, and a new token ends the old one's connections."""
    while True:
        if not (settings := host.plugins.config.api).port:
            await host.reloaded()
            continue
        async with application(host, _guard, prefixes=("", "/token/{token}")) as runner:
            try:
                await web.TCPSite(runner, settings.host, settings.port).start()
            except (OSError, UnicodeError) as error:
                place = f"{settings.host}:{settings.port}"
                host.publish(events.Failed(f"Cannot listen on {place}: {error}. Check api.host and api.port."))
                await host.reloaded()
                continue
            log.info("The control API is on port %d of %s.", settings.port, settings.host)
            while host.plugins.config.api == settings:
                await host.reloaded()


@web.middleware
async def _guard(request: web.Request, handler: Handler) -> web.StreamResponse:
    """A browser marks a page's requests, and no page can unmark them. So even one with the token is refused."""
    if "Origin" in request.headers or request.headers.get("Sec-Fetch-Site", "none") != "none":
        raise web.HTTPForbidden(text="A web page may not use this API.")
    scheme, _, sent = request.headers.get("Authorization", "").partition(" ")
    in_path = request.path.split("/")[2] if request.path.startswith("/token/") else ""
    offered = [sent.strip() * (scheme.lower() == "bearer"), request.query.get("token", ""), in_path]
    token = request.app[HOST].plugins.config.api.token.get_secret_value().encode()
    if not any(one and hmac.compare_digest(one.encode(errors="replace"), token) for one in offered):
        raise web.HTTPUnauthorized(text="This needs api.token, as a bearer token or in the address.")
    return await handler(request)
