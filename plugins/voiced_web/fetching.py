"""One HTTP request, within limits of size and time, and of where it may go."""

import json
import socket
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.metadata import version
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address
from typing import Any

from voiced import VoicedError
from voiced_web.locale import say

LARGEST = 3 * 2**20
MOST_REDIRECTS = 5
USER_AGENT = f"voiced/{version('voiced')} (desktop voice assistant; fetches a page when its user asks)"
"""Wikipedia, among others, refuses a library's default."""
NAT64 = IPv6Network("64:ff9b::/96")

Network = IPv4Network | IPv6Network


@dataclass(frozen=True)
class Answer:
    body: bytes
    kind: str
    content_type: str
    """The whole header, which may name a charset."""

    def text(self) -> str:
        """Decoded as a browser does it: by its byte order mark, the header, its own declaration, or else a guess."""
        from w3lib.encoding import html_to_unicode

        return html_to_unicode(self.content_type, self.body)[1]


def is_public(address: IPv4Address | IPv6Address) -> bool:
    if isinstance(address, IPv6Address):
        inner = IPv4Address(address.packed[-4:]) if address in NAT64 else address.ipv4_mapped or address.sixtofour
        return is_public(inner) if inner else address in IPv6Network("2000::/3") and address.is_global
    return address.is_global and not address.is_multicast


async def fetch(
    url: str, seconds: float, only_public_and: Sequence[Network] | None = None, largest: int = LARGEST, **request: Any
) -> Answer:
    """`only_public_and` is for an address that the user did not configure."""
    import aiohttp

    refused = []

    def connect(found: Any) -> socket.socket:
        """Each connection passes here with its real address, so no redirect or change of DNS gets round it."""
        address = ip_address(found[4][0])
        if only_public_and is not None and not is_public(address) and not any(address in n for n in only_public_and):
            refused.append(address)
            raise PermissionError(f"{address} is private")
        return socket.socket(*found[:3])

    host = url.partition("//")[2].partition("/")[0].rpartition("@")[2][:100] or url[:100]
    try:
        async with (
            aiohttp.ClientSession(
                connector=aiohttp.TCPConnector(socket_factory=connect),
                headers={"User-Agent": USER_AGENT},
                timeout=aiohttp.ClientTimeout(total=seconds),
                trust_env=only_public_and is None,  # A proxy would hide where the request goes.
            ) as session,
            session.request(
                "POST" if "json" in request else "GET", url, max_redirects=MOST_REDIRECTS, **request
            ) as reply,
        ):
            reply.raise_for_status()
            body = bytearray()
            async for chunk in reply.content.iter_chunked(2**16):
                if len(body := body + chunk) > largest:
                    raise VoicedError(say("too-large", host=host, megabytes=largest // 2**20))
            return Answer(bytes(body), reply.content_type, reply.headers.get("Content-Type", ""))
    except TimeoutError:
        raise VoicedError(say("too-slow", host=host, seconds=seconds)) from None
    except aiohttp.TooManyRedirects:
        raise VoicedError(say("too-many-redirects", host=host, most=MOST_REDIRECTS)) from None
    except aiohttp.ClientResponseError as error:
        raise HTTPError(host, error.status) from None
    except (aiohttp.InvalidURL, aiohttp.NonHttpUrlClientError, UnicodeError):
        raise VoicedError(say("not-an-address")) from None
    except aiohttp.ClientError:
        if refused:
            raise VoicedError(
                f"That leads to {refused[0]}, a private address. To allow it, add it to plugins.web.allowed_networks."
            ) from None
        raise VoicedError(say("unreachable", host=host)) from None


async def fetch_json(url: str, seconds: float, **request: Any) -> dict[str, Any]:
    try:
        return dict(json.loads((await fetch(url, seconds, **request)).body))
    except (ValueError, TypeError, RecursionError):
        raise VoicedError("The service did not answer in JSON. Check its address in [plugins.web].") from None


class HTTPError(VoicedError):
    def __init__(self, host: str, status: int) -> None:
        super().__init__(say("http-error", host=host, status=status))
        self.status = status
