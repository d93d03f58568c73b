"""Finds Ollama, lists its models, and has it load one ahead of the first request."""

import asyncio
import math
import os
import re
import time
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import httpx

from voiced.config.schema import LLM
from voiced.errors import VoicedError

USUAL = "http://localhost:11434"
LOAD_OPTIONS = ("num_ctx", "num_batch", "num_gpu", "main_gpu", "num_thread", "use_mmap")
"""Ollama loads the model afresh for a request that differs in any of these."""
STAYS_LOADED = 240
"""Seconds for which a model is taken to be still in memory. Ollama's own default is five minutes."""


def address(llm: LLM) -> str:
    """The server's URL, from the first that is set of llm.api_base, OLLAMA_API_BASE and OLLAMA_HOST."""
    if given := (llm.model.startswith("ollama") and llm.api_base) or os.environ.get("OLLAMA_API_BASE"):
        return given
    scheme, _, rest = os.environ.get("OLLAMA_HOST", "").strip().rstrip("/").rpartition("://")
    host, slash, path = rest.partition("/")
    host = re.sub(r"^(0\.0\.0\.0|\[::\]|::$|)(?=:\d+$|$)", "localhost", host)  # It also says where Ollama listens.
    port = "" if scheme or re.search(r":\d+$", host) else ":11434"
    return f"{scheme or 'http'}://{host}{port}{slash}{path}"


def models(server: str) -> list[str]:
    """The names of the server's chat models. There are none if it does not answer."""
    try:
        listed = httpx.get(f"{server}/api/tags", timeout=2, trust_env=False).json()["models"]
        return [str(model["name"]) for model in listed if "embed" not in model["name"]]
    except (httpx.HTTPError, httpx.InvalidURL, ValueError, LookupError, TypeError):
        return []


class Loader:
    """Loads a model by a request of its own, because Ollama aborts a load when the request that began it hangs up."""

    def __init__(self, arguments: Mapping[str, Any]) -> None:
        """`arguments` are those of litellm's completion call."""
        self._url = arguments["api_base"].rstrip("/").removesuffix("/api/chat") + "/api/chat"
        key = arguments.get("api_key") or os.environ.get("OLLAMA_API_KEY")
        self._headers = {"Authorization": f"Bearer {key}"} if key else {}
        self._body = {
            "model": arguments["model"].partition("/")[2],
            "messages": [],
            "keep_alive": arguments.get("keep_alive"),
            "options": {name: arguments[name] for name in LOAD_OPTIONS if name in arguments},
        }
        self._loading: asyncio.Task[None] | None = None
        self._loaded_at = -math.inf

    def begin(self) -> asyncio.Task[None]:
        """Start a load, unless one is under way or has lately ended."""
        if not self._loading or (self._loading.done() and time.time() - self._loaded_at > STAYS_LOADED):
            self._loading = asyncio.create_task(self._load())
        return self._loading

    async def wait(self, seconds: float) -> None:
        """Return when the load has ended. It goes on if this is cancelled or runs out of time."""
        if not (loading := self.begin()).done():
            await asyncio.wait([loading], timeout=seconds)
        if not loading.done():
            raise VoicedError(
                f"Ollama is still loading {self._body['model']}. Ask again, or raise llm.timeout_seconds."
            )

    async def close(self) -> None:
        if self._loading and self._loading.cancel():
            await asyncio.wait([self._loading])

    async def _load(self) -> None:
        with suppress(httpx.HTTPError, httpx.InvalidURL):  # The request that follows meets the fault, and names it.
            async with httpx.AsyncClient(timeout=httpx.Timeout(600, connect=2), trust_env=False) as http:
                (await http.post(self._url, json=self._body, headers=self._headers)).raise_for_status()
            self._loaded_at = time.time()
