"""Any model that litellm can reach."""

import asyncio
import logging
import os
import re
from collections.abc import AsyncGenerator
from typing import Any
from urllib.parse import urlsplit

from voiced.backends import Model, ModelRequest, ToolCall, Usage
from voiced.config import Config
from voiced.errors import RequestError, TransientError, VoicedError
from voiced.masking import Masker

log = logging.getLogger(__name__)

LONGEST_WINDOW = 32_000
"""Tokens, unless llm.context_tokens says more: a longer history makes every turn slower and dearer."""
PASSING = (
    "RateLimitError",
    "Timeout",
    "APIConnectionError",
    "InternalServerError",
    "ServiceUnavailableError",
    "BadGatewayError",
)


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
            self._arguments |= {"num_ctx": llm.context_tokens} if llm.context_tokens else {}
        self._arguments |= {"stream_options": {"include_usage": True}, "drop_params": True} | llm.options
        self._masker = Masker(llm)
        self.local = _is_local(llm.model, self._arguments.get("api_base") or "")

    async def start(self) -> None:
        self._litellm = await asyncio.to_thread(_import)
        listed = self._litellm.model_cost
        known = listed.get(name := self._settings.model) or listed.get(name.partition("/")[2]) or {}
        window = 0 if self.local else min(known.get("max_input_tokens") or 0, LONGEST_WINDOW)
        self.context_tokens = self._settings.context_tokens or window or self.context_tokens
        self._takes_schemas = self.local or bool(known.get("supports_response_schema"))
        # More is imported on the first call, which would stall the first reply. So make one that goes nowhere.
        messages = [{"role": "user", "content": "."}]
        async for _ in await self._litellm.acompletion("openai/none", messages, stream=True, mock_response="."):
            pass

    async def stream(self, request: ModelRequest) -> AsyncGenerator[str | ToolCall | Usage, None]:
        calls: list[dict[str, Any]] = []
        try:
            response = await self._litellm.acompletion(
                **self._arguments | self._format(request) | _arguments_for(request)
            )
            try:
                async for chunk in response:
                    if usage := getattr(chunk, "usage", None):
                        yield Usage(usage.prompt_tokens, usage.completion_tokens)
                    for choice in chunk.choices[:1]:
                        if choice.delta.content:
                            yield choice.delta.content
                        for fragment in choice.delta.tool_calls or ():
                            _merge(calls, fragment)
            finally:
                await response.aclose()
        except Exception as error:
            raise self._fault(error, request) from None  # A provider's error can quote the key.
        for call in calls:
            yield ToolCall(call["name"], call["arguments"], call["id"])

    def _format(self, request: ModelRequest) -> dict[str, Any]:
        if not request.json or (self.local and request.tools):  # A local server's grammar would rule out a call.
            return {}
        if request.schema and self._takes_schemas:
            schema = {"name": "reply", "schema": dict(request.schema)}
            return {"response_format": {"type": "json_schema", "json_schema": schema}}
        return {"response_format": {"type": "json_object"}}

    def _fault(self, error: Exception, request: ModelRequest) -> VoicedError:
        if request.tools and re.search(r"not support tool|tools? .{0,30}(not supported|requires)", str(error)):
            self.supports_tools = False
            log.warning("%s cannot call tools, so only their sentences will reach them.", self._settings.model)
            return TransientError(f"{self._settings.model} cannot call tools. Ask again, or choose one that can.")
        if isinstance(error, self._litellm.ContextWindowExceededError | self._litellm.ContentPolicyViolationError):
            return RequestError(self._describe(error))
        passing = isinstance(error, tuple(getattr(self._litellm, name) for name in PASSING))
        lasting = re.search(r"api_key|insufficient_quota|not found", str(error))
        return (TransientError if passing and not lasting else VoicedError)(self._describe(error))

    def _describe(self, error: Exception) -> str:
        litellm, llm, text = self._litellm, self._settings, str(error)
        if "LLM Provider NOT provided" in text:
            return f'llm.model: "{llm.model}" names no provider. Put one in front, as in "ollama_chat/{llm.model}".'
        if isinstance(error, litellm.AuthenticationError | litellm.PermissionDeniedError) or "api_key" in text:
            return f"The key for {llm.model} is missing or was refused. Set llm.api_key."
        if isinstance(error, litellm.ContextWindowExceededError):
            return f"That is more than {llm.model} can hold. Set llm.context_tokens to its window, or ask for less."
        if isinstance(error, litellm.Timeout):
            return f"{llm.model} did not answer in {llm.timeout_seconds:g} s. Try again, or raise llm.timeout_seconds."
        if isinstance(error, litellm.RateLimitError):
            return f"{llm.model} is over its rate limit or quota. Wait, or check the account."
        if isinstance(error, litellm.NotFoundError) or "not found" in text:
            return f"The server has no model {llm.model}. Check llm.model and llm.api_base."
        if re.search(r"Connection error|Cannot connect|refused", text):
            place = f" at {urlsplit(llm.api_base).netloc.rpartition('@')[2]}" if llm.api_base else ""
            return f"Cannot reach {llm.model}{place}. Check that its server is running, and llm.api_base."
        return f"{llm.model} failed: {self._masker(text.splitlines()[0] if text else repr(error))[:200]}"


def missing_keys(model: str) -> list[str]:
    """The variables that its provider needs, and that are not set."""
    return list(_import().validate_environment(model)["missing_keys"])


def _import() -> Any:
    """It takes seconds."""
    import litellm
    import openai.resources.chat  # noqa: F401

    litellm.suppress_debug_info = True
    litellm.disable_hf_tokenizer_download = True
    litellm.disable_token_counter = True  # It loads 35 MB of tokenizer for a bill that nobody reads.
    logging.getLogger("LiteLLM").disabled = True
    return litellm


def _arguments_for(request: ModelRequest) -> dict[str, Any]:
    optional = {
        "tools": [dict(tool) for tool in request.tools] or None,
        "temperature": request.temperature,
        "max_tokens": request.max_tokens,
    }
    given = {name: value for name, value in optional.items() if value is not None}
    return given | {"messages": [dict(message) for message in request.messages], "stream": True}


def _merge(calls: list[dict[str, Any]], fragment: Any) -> None:
    """A call's id and name come first, and its arguments in pieces. Ollama gives whole calls the same index."""
    call = next((call for call in reversed(calls) if call["index"] == fragment.index), None)
    if not call or (fragment.function.name and call["name"] and fragment.id not in (None, "", call["id"])):
        calls.append(call := {"index": fragment.index, "id": fragment.id or "", "name": "", "arguments": ""})
    call["name"] = call["name"] or fragment.function.name or ""
    call["arguments"] += fragment.function.arguments or ""


def _is_local(model: str, api_base: str) -> bool:
    if model.startswith("ollama"):
        api_base = api_base or os.environ.get("OLLAMA_API_BASE", "http://localhost")
    return urlsplit(api_base).hostname in ("localhost", "127.0.0.1", "::1") and not model.endswith("cloud")
