"""The two ways to send a chat request: litellm, and OpenAI's own client for a server on this machine.

litellm takes seconds to import and holds 200 MB, and such a server needs none of its translations.
"""

import asyncio
import logging
import re
from collections.abc import AsyncGenerator, Mapping
from contextlib import aclosing
from typing import Any, Protocol
from urllib.parse import urlsplit

from voiced.config.schema import LLM

FOR_THE_CLIENT = ("api_base", "api_key", "timeout", "num_retries", "drop_params", "extra_body")


class Client(Protocol):
    async def start(self) -> dict[str, Any]:
        """Returns what it knows of each model, by name."""

    def chunks(self, arguments: Mapping[str, Any]) -> AsyncGenerator[Any, None]:
        """A streamed completion, given litellm's arguments."""

    async def close(self) -> None: ...


def client_for(llm: LLM, arguments: Mapping[str, Any]) -> Client:
    """Options are litellm's, and so are the rules for OpenAI's own models, which a local proxy may serve."""
    plain = re.match(r"openai/(?!gpt-\d|o\d|chatgpt)", llm.model) and is_local(llm.api_base) and not llm.options
    return OpenAI(arguments) if plain else LiteLLM()


def is_local(url: str) -> bool:
    return urlsplit(url).hostname in ("localhost", "127.0.0.1", "::1")


def missing_keys(model: str) -> list[str]:
    """The environment variables that the model's provider needs, and that are not set."""
    return list(_import_litellm().validate_environment(model)["missing_keys"])


class LiteLLM:
    async def start(self) -> dict[str, Any]:
        self._litellm = await asyncio.to_thread(_import_litellm)
        # More is imported on the first call, which would stall the first reply. So make one that goes nowhere.
        messages = [{"role": "user", "content": "."}]
        async for _ in await self._litellm.acompletion("openai/none", messages, stream=True, mock_response="."):
            pass
        known: dict[str, Any] = self._litellm.model_cost
        return known

    async def chunks(self, arguments: Mapping[str, Any]) -> AsyncGenerator[Any, None]:
        async with aclosing(await self._litellm.acompletion(**arguments)) as response:
            async for chunk in response:
                yield chunk

    async def close(self) -> None:
        """Its connections are shared by all models."""


class OpenAI:
    def __init__(self, arguments: Mapping[str, Any]) -> None:
        self._options = {"base_url": arguments["api_base"], "api_key": arguments.get("api_key"), "max_retries": 0}
        self._client: Any = None

    async def start(self) -> dict[str, Any]:
        def connect() -> None:
            import openai

            # Its own HTTP client, if dropped unclosed, later closes a descriptor that another connection now has.
            self._client = openai.AsyncOpenAI(**self._options, http_client=openai.DefaultAsyncHttpxClient())
            self._create = self._client.chat.completions.create  # This imports the rest.

        await asyncio.to_thread(connect)
        return {}

    async def chunks(self, arguments: Mapping[str, Any]) -> AsyncGenerator[Any, None]:
        body = {name: value for name, value in arguments.items() if name not in FOR_THE_CLIENT}
        body |= {"model": body["model"].partition("/")[2], **arguments.get("extra_body", {})}
        # As `extra_body`, it is spared the client's slow walk through every tool's schema.
        asking = self._create(model="", messages=[], stream=True, timeout=arguments["timeout"], extra_body=body)
        async with await asking as response:
            async for chunk in response:
                yield chunk

    async def close(self) -> None:
        if self._client:
            await self._client.close()


def _import_litellm() -> Any:
    import litellm
    import openai.resources.chat  # noqa: F401

    litellm.suppress_debug_info = True
    litellm.disable_hf_tokenizer_download = True
    litellm.disable_token_counter = True  # It loads 35 MB of tokenizer for a bill that nobody reads.
    logging.getLogger("LiteLLM").disabled = True
    return litellm
