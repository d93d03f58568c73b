"""Asks llama.cpp, vLLM or LM Studio for the window that it runs a model with."""

import asyncio
import math
import os
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

import httpx

PROVIDERS = ("openai/", "hosted_vllm/", "lm_studio/", "llamafile/")
NO_ANSWER = (httpx.HTTPError, httpx.InvalidURL, ValueError, LookupError, TypeError, AttributeError)
"""What comes of a server that is down, or of another kind."""
ASK_SECONDS = 2
FRESH_SECONDS = 60


class ServedWindow:
    """Asks in the background, so that no turn waits for it. `report` is called only when the server gives a size."""

    def __init__(self, arguments: Mapping[str, Any], report: Callable[[int], None]) -> None:
        """`arguments` are those of litellm's completion call."""
        self._base, self._report = arguments["api_base"].rstrip("/"), report
        provider, _, self._model = arguments["model"].partition("/")
        self._key = arguments.get("api_key") or os.environ.get(f"{provider.upper()}_API_KEY")
        self._asking: asyncio.Task[None] | None = None
        self._stale_at = -math.inf

    def begin(self) -> asyncio.Task[None]:
        """Ask, unless a question is under way."""
        if not self._asking or self._asking.done():
            self._asking = asyncio.create_task(self._ask())
        return self._asking

    def refresh(self) -> None:
        """Call after a reply: the server may have started late, or loaded the model with another window.

        One that is up and yet gives no size is of another kind, and is left in peace.
        """
        if time.monotonic() > self._stale_at:
            self._stale_at = math.inf
            self.begin()

    async def close(self) -> None:
        if self._asking and self._asking.cancel():
            await asyncio.wait([self._asking])

    async def _ask(self) -> None:
        with suppress(*NO_ANSWER):
            async with client(self._base, self._key) as http:
                for ask in (self._llama_cpp, self._vllm, self._lm_studio):
                    with suppress(*NO_ANSWER):
                        if isinstance(tokens := await ask(http), int) and tokens > 0:
                            self._stale_at = time.monotonic() + FRESH_SECONDS
                            self._report(tokens)
                            return

    async def _llama_cpp(self, http: httpx.AsyncClient) -> object:
        # A router of several models wants the name, and would otherwise load that model to answer.
        query = {"model": self._model, "autoload": "false"}
        props = await http.get(f"{self._base.removesuffix('/v1')}/props", params=query)
        return props.json()["default_generation_settings"]["n_ctx"]

    async def _vllm(self, http: httpx.AsyncClient) -> object:
        return self._entry(await http.get(f"{self._base}/models"))["max_model_len"]

    async def _lm_studio(self, http: httpx.AsyncClient) -> object:
        return self._entry(await http.get(f"{self._base.removesuffix('/v1')}/api/v0/models"))["loaded_context_length"]

    def _entry(self, listing: httpx.Response) -> Any:
        return {entry["id"]: entry for entry in listing.json()["data"]}[self._model]


def client(url: str, key: str | None) -> httpx.AsyncClient:
    """A client for short questions to a model's server."""
    headers = {"Authorization": f"Bearer {key}"} if key else {}
    plain = url.startswith("http://")  # It needs no certificates, and reading them would stall the event loop.
    return httpx.AsyncClient(headers=headers, timeout=ASK_SECONDS, verify=not plain, trust_env=False)
