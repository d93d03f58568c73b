"""Any model that litellm can reach."""

import asyncio
import json
import logging
import os
import re
from collections.abc import AsyncGenerator, Mapping
from contextlib import aclosing, suppress
from typing import Any
from urllib.parse import urlsplit

from voiced.backends import Model, ModelRequest, ToolCall, Usage
from voiced.config import Config
from voiced.errors import RequestError, TransientError, VoicedError
from voiced.extras import needs_aws, require_extra
from voiced.llm import ollama, schemas, thinking, window
from voiced.llm.clients import client_for, is_local
from voiced.masking import Masker

log = logging.getLogger(__name__)

LONGEST_WINDOW = 32_000
"""Tokens, unless llm.context_tokens says more: a longer history makes every turn slower and dearer."""
WINDOW_WAIT = 0.1
"""Seconds that start-up waits for a server to tell its window, once all else is ready."""
LONGEST_REASON = 300
TRANSIENT_ERRORS = (
    "RateLimitError",
    "Timeout",
    "APIConnectionError",
    "InternalServerError",
    "ServiceUnavailableError",
    "BadGatewayError",
    "TransportError",
)
TOO_LONG = re.compile(r"context (length|size|window|limit)|too many tokens|tokens to keep", re.IGNORECASE)
CLASS_NAME = re.compile(r"litellm\.\w+:? *|\b[A-Z]\w*(?:Error|Exception)\b *[:-]? *")
ABOUT_THINKING = re.compile(r"think|reasoning|chat_template_kwargs", re.IGNORECASE)
ABOUT_FORMAT = re.compile(r"schema|response_format|json_object|grammar", re.IGNORECASE)


class LiteLLMModel(Model):
    """Streams replies from a server, and turns its errors into plain messages."""

    def __init__(self, config: Config) -> None:
        self._settings = llm = config.llm
        self._arguments: dict[str, Any] = {"model": llm.model, "timeout": llm.timeout_seconds, "num_retries": 0}
        in_ollama = llm.model.startswith(("ollama/", "ollama_chat/"))
        if api_base := ollama.address(llm) if in_ollama else llm.api_base:
            self._arguments["api_base"] = api_base
        if key := llm.api_key.get_secret_value():
            self._arguments["api_key"] = key
        elif llm.api_base and llm.model.startswith("openai/") and not os.environ.get("OPENAI_API_KEY"):
            self._arguments["api_key"] = "none"  # A local server wants no key, but the client insists on one.
        if llm.model.startswith("ollama_chat/"):
            self._arguments["keep_alive"] = "1h"  # Ollama would unload the model after five minutes.
        if in_ollama and llm.context_tokens:
            self._arguments["num_ctx"] = llm.context_tokens
        self._arguments |= {"stream_options": {"include_usage": True}, "drop_params": True} | llm.options
        self._client, self._masker = client_for(llm, self._arguments), Masker(llm)
        self._server = urlsplit(self._arguments.get("api_base") or "")
        self.local = is_local(self._server.geturl()) and not llm.model.endswith("cloud")
        self._loader = ollama.Loader(self._arguments, self._set_window) if in_ollama else None
        self._window_is_known = False
        asks = api_base and llm.model.startswith(window.PROVIDERS) and not llm.context_tokens
        self._served = window.ServedWindow(self._arguments, self._set_window) if asks else None
        wants_thoughts = re.search("deepseek|moonshot", f"{llm.model.partition('/')[0]} {self._server.hostname}")
        self._thoughts = thinking.Thoughts() if wants_thoughts else None

    async def start(self) -> None:
        llm = self._settings
        if needs_aws(llm.model):
            require_extra("aws")
        if self._loader and llm.model != llm.fallback_model:  # A fallback could push the first model out of memory.
            self._loader.begin()
        asking = self._served.begin() if self._served else None
        listed = await self._client.start()
        if self._loader:  # To price a model that is not listed, litellm would ask Ollama and block the event loop.
            listed.setdefault(llm.model, {"litellm_provider": llm.model.partition("/")[0], "mode": "chat"})
        known = listed.get(llm.model) or listed.get(llm.model.partition("/")[2]) or {}
        if not self._window_is_known:
            in_list = None if self.local else known.get("max_input_tokens")
            expected = self._loader.options["num_ctx"] if self._loader else llm.context_tokens or in_list
            self._set_window(expected or self.context_tokens)
        self.supports_images = bool(known.get("supports_vision")) if llm.vision == "auto" else llm.vision
        self._takes_schemas = self.local or bool(known.get("supports_response_schema"))
        chosen = thinking.OPTIONS & llm.options.keys()
        self._thinking = {} if chosen else thinking.least_thinking(llm.model, self.local, known)
        if asking:
            await asyncio.wait([asking], timeout=WINDOW_WAIT)

    async def close(self) -> None:
        for helper in (self._loader, self._served, self._client):
            if helper:
                await helper.close()

    async def stream(self, request: ModelRequest) -> AsyncGenerator[str | ToolCall | Usage, None]:
        """A server that refuses the setting for thinking, or the reply's format, is asked again without it."""
        if self._loader:
            await self._loader.wait(self._settings.timeout_seconds)
        reply_format, begun = self._format(request), False
        while True:
            least_thinking = self._thinking
            try:
                async with aclosing(self._complete(request, least_thinking | reply_format)) as pieces:
                    async for piece in pieces:
                        begun = True
                        yield piece
                return
            except Exception as error:
                refusal = str(error) if not begun and getattr(error, "status_code", 0) in (400, 422) else ""
                if least_thinking and ABOUT_THINKING.search(refusal):
                    self._thinking = {}
                elif reply_format and ABOUT_FORMAT.search(refusal):
                    reply_format = {}
                else:
                    raise self._fault(error, request, begun) from None  # A provider's error can quote the key.

    def _set_window(self, tokens: int) -> None:
        self.context_tokens = min(tokens, self._settings.context_tokens or LONGEST_WINDOW)
        self._window_is_known = True

    async def _complete(
        self, request: ModelRequest, more: dict[str, Any]
    ) -> AsyncGenerator[str | ToolCall | Usage, None]:
        arguments = self._arguments | (self._loader.options if self._loader else {}) | more | _arguments_for(request)
        if self._thoughts:
            arguments["messages"] = self._thoughts.added_to(request.messages)
        calls: list[dict[str, Any]] = []
        thought = ""
        async with aclosing(self._client.chunks(arguments)) as response:
            async for chunk in response:
                if usage := getattr(chunk, "usage", None):
                    yield Usage(usage.prompt_tokens or 0, usage.completion_tokens or 0)
                for choice in (one for one in (chunk.choices or ())[:1] if one.delta):
                    thought += getattr(choice.delta, "reasoning_content", None) or ""
                    if choice.delta.content:
                        yield choice.delta.content
                    for fragment in choice.delta.tool_calls or ():
                        _merge(calls, fragment)
        if self._served:
            self._served.refresh()
        if self._thoughts and calls:
            self._thoughts.keep(calls[0]["id"], thought)
        for call in calls:
            yield ToolCall(call["name"], call["arguments"], call["id"])

    def _format(self, request: ModelRequest) -> dict[str, Any]:
        """As much of the reply's form as the server can enforce. The prompt states all of it."""
        if not request.json or request.tools:  # Gemini refuses both at once, and a local grammar rules out a call.
            return {}
        if request.schema and self._takes_schemas and (self.local or schemas.is_closed(request.schema)):
            schema = {"name": "reply", "schema": schemas.portable(request.schema)}
            return {"response_format": {"type": "json_schema", "json_schema": schema}}
        return {"response_format": {"type": "json_object"}}

    def _fault(self, error: Exception, request: ModelRequest, begun: bool) -> VoicedError:
        if request.tools and re.search(r"not support tool|tools? .{0,30}(not supported|requires)", str(error)):
            self.supports_tools = False
            model, reason = self._settings.model, self._reason(error)  # It may name a flag that the server lacks.
            log.warning("%s cannot call tools, so only their sentences will reach them. It said: %s", model, reason)
            return TransientError(f"{model} cannot call tools. Ask again, or choose one that can. It said: {reason}")
        if self._served and _is_too_long(error):
            self._served.begin()
        if _is_too_long(error) or _is(error, "ContentPolicyViolationError"):
            return RequestError(self._describe(error))
        transient = _is(error, *TRANSIENT_ERRORS)
        lasting = re.search(r"api_key|insufficient_quota|not found", str(error))
        return (TransientError if transient and not lasting else VoicedError)(self._describe(error, begun))

    def _describe(self, error: Exception, begun: bool = False) -> str:
        llm, text = self._settings, str(error)
        if cut := _is(error, "MidStreamFallbackError", "TransportError"):
            error = getattr(error, "original_exception", None) or error
        if "LLM Provider NOT provided" in text:
            return f'llm.model: "{llm.model}" names no provider. Put one in front, as in "ollama_chat/{llm.model}".'
        if _is(error, "AuthenticationError", "PermissionDeniedError") or "api_key" in text:
            return f"The key for {llm.model} is missing or was refused. Set llm.api_key."
        if _is_too_long(error):
            return f"That is more than {llm.model} can hold. Set llm.context_tokens to its window, or ask for less."
        if _is(error, "APITimeoutError", "TimeoutException"):
            return f"{llm.model} did not answer in {llm.timeout_seconds:g} s. Try again, or raise llm.timeout_seconds."
        if _is(error, "RateLimitError"):
            return f"{llm.model} is over its rate limit or quota. Wait, or check the account."
        if _is(error, "NotFoundError") or "not found" in text:
            advice = f"The server has no model {llm.model}. Check llm.model and llm.api_base."
            return f"{advice} It said: {reason}" if (reason := self._reason(error)) else advice
        if (cut or begun) and "Cannot connect" not in text:
            return f"The reply from {llm.model} was cut off. Ask again, or check its server and the network."
        if re.search(r"Connection error|Cannot connect|refused", text):
            place = f" at {self._server.netloc.rpartition('@')[2]}" if self._server.netloc else ""
            return f"Cannot reach {llm.model}{place}. Check that its server is running, and llm.api_base."
        return f"{llm.model} failed: {self._reason(error) or 'it gave no reason. Ask again, or check its server.'}"

    def _reason(self, error: Exception) -> str:
        """The server's own words, on one line. The client has them as the error's body, or as JSON in its text."""
        text, body = str(error), getattr(error, "body", None)
        if not isinstance(body, dict):
            with suppress(ValueError):
                body = json.JSONDecoder().raw_decode(text, text.index("{"))[0]
        while isinstance(body, dict):
            body = body.get("message") or body.get("error") or body.get("detail")
        return CLASS_NAME.sub("", self._masker(str(body or text))).strip().partition("\n")[0][:LONGEST_REASON]


def _is(error: Exception, *kinds: str) -> bool:
    """By its classes' names, which litellm shares with OpenAI's client, so that neither need be imported."""
    return any(kind.__name__ in kinds for kind in type(error).__mro__)


def _is_too_long(error: Exception) -> bool:
    return _is(error, "ContextWindowExceededError") or (
        _is(error, "BadRequestError") and bool(TOO_LONG.search(str(error)))
    )


def _arguments_for(request: ModelRequest) -> dict[str, Any]:
    optional = {
        "tools": [_portable_tool(tool) for tool in request.tools] or None,
        "temperature": request.temperature,
        "max_tokens": request.max_tokens,
    }
    given = {name: value for name, value in optional.items() if value is not None}
    return given | {"messages": [dict(message) for message in request.messages], "stream": True}


def _portable_tool(tool: Mapping[str, Any]) -> dict[str, Any]:
    if not (schema := tool.get("function", {}).get("parameters")):
        return dict(tool)
    return {**tool, "function": {**tool["function"], "parameters": schemas.portable(schema)}}


def _merge(calls: list[dict[str, Any]], fragment: Any) -> None:
    """Add a streamed fragment to its call, whose id and name come first. Ollama gives whole calls the same index."""
    if not fragment.function:
        return
    call = next((call for call in reversed(calls) if call["index"] == fragment.index), None)
    if not call or (fragment.function.name and call["name"] and fragment.id not in (None, "", call["id"])):
        calls.append(call := {"index": fragment.index, "id": fragment.id or "", "name": "", "arguments": ""})
    call["name"] = call["name"] or fragment.function.name or ""
    call["arguments"] += fragment.function.arguments or ""
