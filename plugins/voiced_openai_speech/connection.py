"""The connection to one speech server."""

import asyncio
import wave
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager, suppress
from typing import Any

import httpx
from pydantic import SecretStr

from voiced import VoicedError
from voiced_openai_speech.settings import SECTION, Settings

KEEP_EVERY = 240
"""Seconds. Speaches unloads a model after 300 idle ones, and loading it again takes longer than a user waits."""
LOAD_SECONDS, ASK_SECONDS = 25, 1.5


class Connection(ABC):
    """One server's client, and its faults in plain words."""

    local: bool = False

    def __init__(self, url: str, key: SecretStr, settings: Settings) -> None:
        self._url, self._settings, secret = httpx.URL(url), settings, key.get_secret_value().strip()
        self._http = httpx.AsyncClient(
            base_url=self._url if self._url.path.strip("/") else self._url.copy_with(path="/v1"),
            headers={b"Authorization": f"Bearer {secret}".encode()} if secret else {},
            limits=httpx.Limits(keepalive_expiry=120),
        )
        self._keeping: asyncio.Task[None] | None = None

    @abstractmethod
    async def trial(self, seconds: float) -> str:
        """Make a small request with nothing of the user's in it, and say how it went."""

    async def start(self) -> None:
        if not self._url.host:
            raise VoicedError(
                f"The speech server has no address. Set {SECTION}.url, or run `voiced setup openai_speech`."
            )
        if await self._load(ASK_SECONDS) and self._settings.keep_loaded:
            self._keeping = asyncio.create_task(self._keep_loaded())

    async def close(self) -> None:
        if self._keeping and self._keeping.cancel():
            await asyncio.wait([self._keeping])
        await self._http.aclose()

    async def _keep_loaded(self) -> None:
        await asyncio.sleep(KEEP_EVERY)
        while await self._load(LOAD_SECONDS):
            await asyncio.sleep(KEEP_EVERY)

    async def _load(self, ask_seconds: float) -> bool:
        """Have Speaches load the model. False if the server is some other kind, which may charge for a request."""
        with suppress(httpx.HTTPError, TimeoutError, VoicedError):  # A real request will meet the fault, and name it.
            async with asyncio.timeout(ask_seconds):
                loaded = await self._http.get(self._http.base_url.join("../api/ps"), timeout=None)
            if not (loaded.is_success and b'"models"' in loaded.content):
                return loaded.is_server_error  # A proxy's answer, while the server behind it starts.
            await self.trial(LOAD_SECONDS)
        return True

    @asynccontextmanager
    async def _post(self, route: str, asked_for: str, deadline: float, **request: Any) -> AsyncIterator[httpx.Response]:
        """Yields the answer, whose headers came by the deadline. Its text is never shown: it may quote key or user."""
        server = f"The speech server at {self._url.host}"
        try:
            async with asyncio.timeout_at(deadline):
                response = await self._http.send(self._http.build_request("POST", route, **request), stream=True)
            async with aclosing(response):
                if response.status_code in (401, 403):
                    raise VoicedError(f"{server} refused the key. Check it in [{SECTION}].")
                if not response.is_success:
                    raise VoicedError(f"{server} answered {response.status_code}. Check its url and {asked_for}.")
                yield response
        except (TimeoutError, httpx.TimeoutException):
            raise VoicedError(f"{server} is too slow. Check it, or raise {SECTION}.timeout_seconds.") from None
        except httpx.HTTPError as error:
            raise VoicedError(f"{server} does not answer ({type(error).__name__}). Check that it is running.") from None
        except (ValueError, LookupError, TypeError, wave.Error):
            raise VoicedError(f"{server} sent something that I cannot read. Check {SECTION}.url.") from None
