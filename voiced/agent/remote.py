"""Any model that litellm can reach."""

import asyncio
import logging
import os
import re
from collections.abc import AsyncGenerator
from typing import Any
from urllib.parse import urlsplit

from voiced.backends import Model, ModelRequest
from voiced.config import Config
from voiced.errors import VoicedError


class LiteLLMModel(Model):
    def __init__(self, config: Config) -> None:
        self._settings = llm = config.llm
        self._arguments: dict[str, Any] = {"model": llm.model, "timeout": llm.timeout_seconds, "num_retries": 0}
        if llm.api_base:
            self._arguments["api_base"] = llm.api_base
        if key := llm.api_key.get_secret_value():
            self._arguments["api_key"] = key
        elif llm.api_base and llm.model.startswith("openai/") and not os.environ.get("OPENAI_API_KEY"):
            self._arguments["api_key"] = "none"  # A local server wants no key, but the client insists on one.
        if llm.model.startswith("ollama_chat/"):
            self._arguments["keep_alive"] = "1h"  # Ollama would unload the model after five minutes.
        self._arguments |= llm.options

    async def start(self) -> None:
        self._litellm = await asyncio.to_thread(self._import)
        # More is imported on the first call, which would stall the first reply. So make one that goes nowhere.
        messages = [{"role": "user", "content": "."}]
        async for _ in await self._litellm.acompletion("openai/none", messages, stream=True, mock_response="."):
            pass

    async def stream(self, request: ModelRequest) -> AsyncGenerator[str, None]:
        try:
            messages = [dict(message) for message in request.messages]
            response = await self._litellm.acompletion(**self._arguments | {"messages": messages, "stream": True})
            try:
                async for chunk in response:
                    if chunk.choices and (text := chunk.choices[0].delta.content):
                        yield text
            finally:
                await response.aclose()
        except Exception as error:
            raise VoicedError(self._describe(error)) from None  # A provider's error can quote the key.

    def _import(self) -> Any:
        """It takes seconds."""
        import litellm
        import openai.resources.chat  # noqa: F401

        litellm.suppress_debug_info = True
        litellm.disable_hf_tokenizer_download = True
        litellm.disable_token_counter = True  # It loads 35 MB of tokenizer for a bill that nobody reads.
        logging.getLogger("LiteLLM").disabled = True
        return litellm

    def _describe(self, error: Exception) -> str:
        litellm, llm, text = self._litellm, self._settings, str(error)
        if "LLM Provider NOT provided" in text:
            return f'llm.model: "{llm.model}" names no provider. Put one in front, as in "ollama_chat/{llm.model}".'
        if isinstance(error, litellm.AuthenticationError | litellm.PermissionDeniedError) or "api_key" in text:
            return f"The key for {llm.model} is missing or was refused. Set llm.api_key."
        if isinstance(error, litellm.Timeout):
            return f"{llm.model} did not answer in {llm.timeout_seconds:g} s. Try again, or raise llm.timeout_seconds."
        if isinstance(error, litellm.RateLimitError):
            return f"{llm.model} is over its rate limit or quota. Wait, or check the account."
        if isinstance(error, litellm.NotFoundError) or "not found" in text:
            return f"The server has no model {llm.model}. Check llm.model and llm.api_base."
        if re.search(r"Connection error|Cannot connect|refused", text):
            place = f" at {urlsplit(llm.api_base).netloc.rpartition('@')[2]}" if llm.api_base else ""
            return f"Cannot reach {llm.model}{place}. Check that its server is running, and llm.api_base."
        return f"{llm.model} failed: {self._without_secrets(text.splitlines()[0] if text else repr(error))[:200]}"

    def _without_secrets(self, text: str) -> str:
        secrets = [
            value for name, value in os.environ.items() if re.search("KEY|TOKEN|SECRET", name) and len(value) > 7
        ]
        for secret in filter(None, [self._settings.api_key.get_secret_value(), *secrets]):
            text = text.replace(secret, "***")
        return text
