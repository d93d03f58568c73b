"""Keeps one MCP server connected, and offers its tools."""

import asyncio
import hashlib
import json
import logging
import re
from collections import Counter
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, closing, suppress
from pathlib import Path
from typing import IO, Any

import anyio
import httpx2
from mcp import Client, MCPError, StdioServerParameters, stdio_client
from mcp.client.streamable_http import streamable_http_client
from mcp_types import CallToolResult, ContentBlock, ResourceLink, TextContent
from mcp_types import Tool as Listed

from voiced.config.schema import Server
from voiced.errors import VoicedError
from voiced.tools.stderr_tail import StderrTail
from voiced.tools.tool import Effect, ToolSpec, tool

CHECK_EVERY = 30
"""Seconds between looks at the list of tools, which also show whether the server lives."""
LONGEST_WAIT = 60
LONGEST_NAME = 64

logging.getLogger("mcp").setLevel(logging.CRITICAL)  # It logs each lost connection with a traceback.


class Connection:
    """The connection to one MCP server, which is made again whenever it is lost."""

    def __init__(self, name: str, settings: Server, changed: Callable[[list[ToolSpec] | None, str], object]) -> None:
        """`changed` is given the tools when they are known, and the fault if there is one."""
        self._name, self._settings, self._changed = name, settings, changed
        self._client: Client | None = None
        self._listed: list[Listed] | None = None
        self._refusal = ""
        """What to tell the user, if the server turned the latest request away for its credentials."""
        self._wanted, self._checked = asyncio.Event(), asyncio.Event()

    async def keep(self) -> None:
        """Run until cancelled. The SDK must be entered and left in one task."""
        wait = 1
        while True:
            self._refusal = ""
            with closing(StderrTail()) as stderr:
                try:
                    async with self._connected(stderr.file) as client:
                        while True:
                            await self._list(client)
                            self._client = client
                            self._checked.set()
                            await self._sleep_until_wanted(CHECK_EVERY)
                            wait = 1
                except Exception as error:
                    self._changed(None, self._describe(error, stderr))
            lost, self._client, self._listed = self._client, None, None
            if not lost:
                self._checked.set()
                await self._sleep_until_wanted(wait := min(2 * wait, LONGEST_WAIT))

    async def _sleep_until_wanted(self, seconds: float) -> None:
        self._wanted.clear()
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._wanted.wait()

    @asynccontextmanager
    async def _connected(self, stderr: IO[str]) -> AsyncIterator[Client]:
        settings = self._settings
        async with AsyncExitStack() as stack:
            if settings.url:
                headers = {name: value.get_secret_value() for name, value in settings.headers.items()}
                http = httpx2.AsyncClient(headers=headers, timeout=None, event_hooks={"response": [self._note_refusal]})
                await stack.enter_async_context(http)
                transport = streamable_http_client(settings.url, http_client=http)
            else:
                env = {name: value.get_secret_value() for name, value in settings.env.items()}
                command = str(Path(settings.command).expanduser()) if settings.command[0] == "~" else settings.command
                program = StdioServerParameters(command=command, args=list(settings.args), env=env)
                transport = stdio_client(program, stderr)  # type: ignore[arg-type]
            with anyio.fail_after(settings.timeout_seconds) as handshake:
                async with Client(transport, cache=None) as client:
                    handshake.deadline = float("inf")
                    yield client

    async def _note_refusal(self, response: httpx2.Response) -> None:
        """The SDK's own errors leave the HTTP status out."""
        if response.request.method == "POST":
            refusal = (
                f"The {self._name} server refused access (HTTP {response.status_code})."
                f" Check the token in mcp.{self._name}.headers."
            )
            self._refusal = refusal if response.status_code in (401, 403) else ""

    async def _list(self, client: Client) -> None:
        async with asyncio.timeout(self._settings.timeout_seconds):
            page = await client.list_tools()
            listed = list(page.tools)
            while page.next_cursor:
                listed += (page := await client.list_tools(cursor=page.next_cursor)).tools
        if listed != self._listed:
            self._listed, specs, fault = listed, [], ""
            for entry, name in zip(listed, _names(self._name, listed), strict=True):
                try:
                    specs.append(self._spec(entry, name))
                except VoicedError as error:
                    fault = str(error)
            self._changed(specs, fault)

    def _spec(self, listed: Listed, name: str) -> ToolSpec:
        async def call(**arguments: Any) -> str:
            return await self._call(listed.name, arguments)

        settings, effect = self._settings, self._effect(listed)
        return ToolSpec.of(
            tool(
                name=name,
                description=listed.description or "",
                parameters=listed.input_schema,
                timeout=settings.timeout_seconds,
                confirm=effect == "destroys" if settings.confirm == "auto" else settings.confirm,
                proposal=(lambda: False) if settings.confirm is False else None,
                effect=effect,
                untrusted=not settings.trusted,
                risky=True,
            )(call)
        )

    def _effect(self, listed: Listed) -> Effect:
        if (hints := listed.annotations) and hints.read_only_hint:
            return "reads"
        if hints and hints.destructive_hint is False:
            return "adds"
        return "destroys"

    async def _call(self, name: str, arguments: dict[str, Any]) -> str:
        # Look before calling: a call that meets a dead server cannot be repeated, as it may have taken effect.
        self._checked.clear()
        self._wanted.set()
        await self._checked.wait()
        if not self._client:
            raise VoicedError(self._refusal or f"The {self._name} server is not reachable.")
        try:
            result = await self._client.call_tool(name, arguments)
        except MCPError as error:
            self._wanted.set()
            raise VoicedError(self._refusal or f"The {self._name} server failed during the call: {error}") from error
        if result.is_error:
            raise VoicedError(_text(result))
        return _text(result)

    def _describe(self, error: BaseException, stderr: StderrTail) -> str:
        if self._refusal:
            return self._refusal
        while isinstance(error, BaseExceptionGroup):
            error = error.exceptions[0]
        last_line = stderr.last_line()[:200]
        cause = str(error) or type(error).__name__
        cause += f". Its last line on stderr: {last_line}" if last_line else ""
        keys = "url" if self._settings.url else "command (the program alone) and its args"
        return f"{cause}. " + ("It will be reconnected." if self._client else f"Check mcp.{self._name}.{keys}.")


def _names(server: str, listed: Sequence[Listed]) -> list[str]:
    """A name for each tool that a model accepts. Those that would then be alike keep both ends, around a digest."""
    given = [f"{server}_{entry.name}" for entry in listed]
    spelt = [re.sub(r"[^A-Za-z0-9_-]|^(?=[0-9-])", "_", name) for name in given]
    uses = Counter(name[:LONGEST_NAME] for name in spelt)
    names = []
    for original, name in zip(given, spelt, strict=True):
        if (short := name[:LONGEST_NAME]) != original and uses[short] > 1:
            digest = hashlib.sha256(original.encode(errors="replace")).hexdigest()[:6]
            short = f"{name[:24]}_{digest}_{name[24:][-32:]}".rstrip("_")
        names.append(short)
    return names


def _text(result: CallToolResult) -> str:
    parts, data = [_block_text(block) for block in result.content], result.structured_content
    if data not in (None, {}, {"result": None}) and not _repeats(parts, data):
        parts.append(json.dumps(data, ensure_ascii=False))
    return "\n".join(parts)


def _block_text(block: ContentBlock) -> str:
    if isinstance(block, TextContent):
        return block.text
    if isinstance(block, ResourceLink):
        return f"[{block.title or block.name}](<{block.uri}>) {block.description or ''}".rstrip()
    return getattr(getattr(block, "resource", None), "text", f"[{block.type} left out]")


def _repeats(parts: list[str], data: Any) -> bool:
    """Whether the text holds the structured result already. The SDKs wrap a list or a bare value in `result`."""
    values = [*parts]
    for place, part in enumerate(parts):
        with suppress(ValueError, RecursionError):
            values[place] = json.loads(part)
    return any(data in (said, {"result": said}) for said in (parts, values, *parts, *values))
