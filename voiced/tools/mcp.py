"""Keeps one MCP server connected, and offers its tools."""

import asyncio
import json
import logging
import re
import tempfile
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path
from typing import IO, Any

import anyio
import httpx2
from mcp import Client, MCPError, StdioServerParameters, stdio_client
from mcp.client.streamable_http import streamable_http_client
from mcp_types import CallToolResult, TextContent
from mcp_types import Tool as Listed

from voiced.config.schema import Server
from voiced.errors import VoicedError
from voiced.tools.tool import ToolSpec, tool

CHECK_EVERY = 30
"""Seconds between looks at the list of tools, which also show whether the server lives."""
LONGEST_WAIT = 60

logging.getLogger("mcp").setLevel(logging.CRITICAL)  # It logs each lost connection with a traceback.


class Connection:
    """The connection to one MCP server, which is made again whenever it is lost."""

    def __init__(self, name: str, settings: Server, changed: Callable[[list[ToolSpec] | None, str], object]) -> None:
        """`changed` is given the tools when they are known, and the fault if there is one."""
        self._name, self._settings, self._changed = name, settings, changed
        self._client: Client | None = None
        self._listed: list[Listed] | None = None
        self._wanted, self._checked = asyncio.Event(), asyncio.Event()

    async def keep(self) -> None:
        """Run until cancelled. The SDK must be entered and left in one task."""
        wait = 1
        while True:
            with tempfile.TemporaryFile("w+", errors="replace") as stderr:
                try:
                    async with self._connected(stderr) as client:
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
                http = await stack.enter_async_context(httpx2.AsyncClient(headers=headers, timeout=None))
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

    async def _list(self, client: Client) -> None:
        async with asyncio.timeout(self._settings.timeout_seconds):
            page = await client.list_tools()
            listed = list(page.tools)
            while page.next_cursor:
                listed += (page := await client.list_tools(cursor=page.next_cursor)).tools
        if listed != self._listed:
            self._listed, specs, fault = listed, [], ""
            for entry in listed:
                try:
                    specs.append(self._spec(entry))
                except VoicedError as error:
                    fault = str(error)
            self._changed(specs, fault)

    def _spec(self, listed: Listed) -> ToolSpec:
        async def call(**arguments: Any) -> str:
            return await self._call(listed.name, arguments)

        settings, hints = self._settings, listed.annotations
        harmless = bool(hints and (hints.read_only_hint or hints.destructive_hint is False))
        return ToolSpec.of(
            tool(
                name=re.sub(r"[^A-Za-z0-9_-]", "_", f"{self._name}_{listed.name}")[:64],
                description=listed.description or "",
                parameters=listed.input_schema,
                timeout=settings.timeout_seconds,
                confirm=not harmless if settings.confirm == "auto" else settings.confirm,
                read_only=bool(hints and hints.read_only_hint),
                untrusted=not settings.trusted,
                risky=True,
            )(call)
        )

    async def _call(self, name: str, arguments: dict[str, Any]) -> str:
        # Look before calling: a call that meets a dead server cannot be repeated, as it may have taken effect.
        self._checked.clear()
        self._wanted.set()
        await self._checked.wait()
        if not self._client:
            raise VoicedError(f"The {self._name} server is not reachable.")
        try:
            result = await self._client.call_tool(name, arguments)
        except MCPError as error:
            self._wanted.set()
            raise VoicedError(f"The {self._name} server failed during the call: {error}") from error
        if result.is_error:
            raise VoicedError(_text(result))
        return _text(result)

    def _describe(self, error: BaseException, stderr: IO[str]) -> str:
        while isinstance(error, BaseExceptionGroup):
            error = error.exceptions[0]
        stderr.seek(0)
        last_line = stderr.read().strip().rpartition("\n")[2].strip()[:200]
        cause = str(error) or type(error).__name__
        cause += f". Its last line on stderr: {last_line}" if last_line else ""
        keys = "url" if self._settings.url else "command (the program alone) and its args"
        return f"{cause}. " + ("It will be reconnected." if self._client else f"Check mcp.{self._name}.{keys}.")


def _text(result: CallToolResult) -> str:
    parts = [
        block.text
        if isinstance(block, TextContent)
        else getattr(getattr(block, "resource", None), "text", f"[{block.type} left out]")
        for block in result.content
    ]
    return "\n".join(parts) or json.dumps(result.structured_content or "Done.")
