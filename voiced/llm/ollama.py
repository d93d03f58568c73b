"""Finds Ollama, lists its models, and has it load one ahead of the first request, with room for the tools."""

import asyncio
import math
import os
import re
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import httpx

from voiced.config.schema import LLM
from voiced.errors import VoicedError
from voiced.llm.window import ASK_SECONDS, NO_ANSWER, client

USUAL = "http://localhost:11434"
LOAD_OPTIONS = ("num_ctx", "num_batch", "num_gpu", "main_gpu", "num_thread", "use_mmap")
"""Ollama loads the model afresh for a request that differs in any of these."""
STAYS_LOADED = 240
"""Seconds for which a model is taken to be still in memory. Ollama's own default is five minutes."""
PS_SECONDS = 0.25
"""A turn may be waiting while Ollama is asked what it has loaded."""
WINDOW = 20_480
"""Tokens. The bundled tools and a few plugins' fit in this. Ollama's usual 4096 would leave over half of them out."""


@dataclass(frozen=True)
class OllamaModel:
    """A chat model, and the size of its weights."""

    name: str
    gigabytes: float
    calls_tools: bool


def address(llm: LLM) -> str:
    """The server's URL, from the first that is set of llm.api_base, OLLAMA_API_BASE and OLLAMA_HOST."""
    if given := (llm.model.startswith("ollama") and llm.api_base) or os.environ.get("OLLAMA_API_BASE"):
        return given
    scheme, _, rest = os.environ.get("OLLAMA_HOST", "").strip().rstrip("/").rpartition("://")
    host, slash, path = rest.partition("/")
    host = re.sub(r"^(0\.0\.0\.0|\[::\]|::$|)(?=:\d+$|$)", "localhost", host)  # It also says where Ollama listens.
    port = "" if scheme or re.search(r":\d+$", host) else ":11434"
    return f"{scheme or 'http'}://{host}{port}{slash}{path}"


def models(server: str) -> list[OllamaModel]:
    """The server's chat models. There are none if it does not answer."""
    with suppress(*NO_ANSWER), httpx.Client(base_url=server, timeout=ASK_SECONDS, trust_env=False) as http:
        return [
            OllamaModel(str(model["name"]), model.get("size", 0) / 1e9, _calls_tools(http, model["name"]))
            for model in http.get("/api/tags").json()["models"]
            if "embed" not in model["name"]
        ]
    return []


def _calls_tools(http: httpx.Client, name: str) -> bool:
    with suppress(*NO_ANSWER):
        return "tools" in http.post("/api/show", json={"model": name}).json()["capabilities"]
    return False


class Loader:
    """Loads a model by a request of its own, because Ollama aborts a load when the request that began it hangs up."""

    def __init__(self, arguments: Mapping[str, Any], report: Callable[[int], None]) -> None:
        """`arguments` are those of litellm's completion call. After each load, `report` is given the real window."""
        self._server = arguments["api_base"].rstrip("/").removesuffix("/api/chat")
        self._key = arguments.get("api_key") or os.environ.get("OLLAMA_API_KEY")
        self._model, self._keep_alive = arguments["model"].partition("/")[2], arguments.get("keep_alive")
        self._window_is_set, self._report = "num_ctx" in arguments, report
        self.options = {"num_ctx": WINDOW} | {name: arguments[name] for name in LOAD_OPTIONS if name in arguments}
        """What the model is loaded with, which every request must repeat."""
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
            raise VoicedError(f"Ollama is still loading {self._model}. Ask again, or raise llm.timeout_seconds.")

    async def close(self) -> None:
        if self._loading and self._loading.cancel():
            await asyncio.wait([self._loading])

    async def _load(self) -> None:
        with suppress(*NO_ANSWER):  # The request that follows meets the fault, and names it.
            async with client(self._server, self._key) as http:
                if not self._window_is_set:  # A larger window that is loaded already is kept, which saves a reload.
                    self.options["num_ctx"] = max(WINDOW, await self._running_window(http))
                body = {"model": self._model, "messages": [], "keep_alive": self._keep_alive, "options": self.options}
                patience = httpx.Timeout(600, connect=ASK_SECONDS)
                (await http.post(f"{self._server}/api/chat", json=body, timeout=patience)).raise_for_status()
                self._loaded_at = time.time()
                # Ollama gives no more than the model was trained for, and silently cuts a prompt that is longer.
                self._report(await self._running_window(http) or self.options["num_ctx"])

    async def _running_window(self, http: httpx.AsyncClient) -> int:
        """It is 0 if the model is not loaded, or the server does not say."""
        with suppress(*NO_ANSWER):
            for model in (await http.get(f"{self._server}/api/ps", timeout=PS_SECONDS)).json()["models"]:
                if model["name"].lower() in (self._model.lower(), f"{self._model.lower()}:latest"):
                    return int(model["context_length"])
        return 0
