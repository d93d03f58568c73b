"""Names, results, effects and refusals, against the official SDK's server in this process."""

import asyncio
import json
import socket
from contextlib import asynccontextmanager

import pytest
import uvicorn
from mcp.server import MCPServer
from mcp_types import CallToolResult, ResourceLink, TextContent, ToolAnnotations
from starlette.responses import PlainTextResponse
from support.desk import configured

from voiced import Agent, ToolCall
from voiced.runtime import Runtime
from voiced.testing import ScriptedModel

TOKEN = "Bearer right-token"


@asynccontextmanager
async def serving(tools, tokens=(TOKEN,), hints=None):
    """Yields the server's settings. Like Home Assistant, it answers any other token with a plain 401."""
    server = MCPServer("shop")
    for name, function in tools.items():
        server.tool(name, annotations=(hints or {}).get(name))(function)
    app = server.streamable_http_app()

    async def guarded(scope, receive, send):
        allowed = scope["type"] != "http" or dict(scope["headers"]).get(b"authorization", b"").decode() in tokens
        await (app if allowed else PlainTextResponse("401: Unauthorized", 401))(scope, receive, send)

    with socket.create_server(("127.0.0.1", 0)) as listening:
        running = uvicorn.Server(uvicorn.Config(guarded, log_config=None, timeout_graceful_shutdown=1))
        task = asyncio.create_task(running.serve([listening]))
        try:
            url = f"http://127.0.0.1:{listening.getsockname()[1]}/mcp"
            yield {"url": url, "headers": {"Authorization": TOKEN}, "trusted": True, "confirm": False}
        finally:
            running.should_exit = True
            await task


@asynccontextmanager
async def connected(**servers):
    runtime = Runtime(configured(mcp=servers), [])
    try:
        await runtime.plugins.connect()
        yield runtime.plugins
    finally:
        await runtime.close()


def saying(text):
    def say() -> str:
        return text

    return say


async def test_a_refused_token_is_named_at_the_start_and_later():
    async with serving({"hello": saying("Hello.")}, tokens := [TOKEN]) as server:
        async with connected(shop=server | {"headers": {"Authorization": "Bearer wrong-token"}}) as plugins:
            [row] = plugins.report()
        model = ScriptedModel(*[ToolCall("shop_hello"), "Fine."] * 2)
        async with Agent(model, config=configured(mcp={"shop": server})) as agent:
            [before] = (await agent.act("Hello.")).tool_calls
            tokens.clear()
            [after] = (await agent.act("Hello.")).tool_calls
    assert before.result == "Hello."
    for error in (row["error"], after.error):
        assert error.endswith("refused access (HTTP 401). Check the token in mcp.shop.headers.")


async def test_links_and_structured_results_reach_the_model_once():
    def receipt() -> CallToolResult:
        link = ResourceLink(name="receipt.pdf", uri="file:///receipts/7.pdf", description="For order 7")
        return CallToolResult(content=[TextContent(text="Ordered."), link], structured_content={"café": 7})

    def stock() -> dict[str, int]:
        return {"eggs": 6}

    def sizes() -> list[str]:
        return ["small", "12"]

    def nothing() -> None:
        pass

    tools = {"receipt": receipt, "stock": stock, "sizes": sizes, "count": saying("12"), "nothing": nothing}
    model = ScriptedModel([ToolCall(f"shop_{name}") for name in tools], "Fine.")
    async with serving(tools) as server, Agent(model, config=configured(mcp={"shop": server})) as agent:
        ordered, counted, *plain = [call.result for call in (await agent.act("Hello.")).tool_calls]
    assert ordered == 'Ordered.\n[receipt.pdf](<file:///receipts/7.pdf>) For order 7\n{"café": 7}'
    assert (json.loads(counted), plain) == ({"eggs": 6}, ["small\n12", "12", "Done."])


async def test_every_tool_gets_a_name_of_its_own():
    long = "repository_collaborator_invitations_for_the_authenticated_user"
    names = [f"{long}_list", f"{long}_delete", "order.get", "order_get", "order.list", "x" * 70]
    async with serving({name: saying(name) for name in names}) as server, connected(shop=server) as plugins:
        tools = {await result_of(plugins, name): name for name in plugins.tools}
        assert [row["error"] for row in plugins.report()] == [None]
    assert list(tools) == names
    assert tools[f"{long}_delete"].endswith("authenticated_user_delete")
    assert [tools[name] for name in names[3:]] == ["shop_order_get", "shop_order_list", "shop_" + "x" * 59]


async def result_of(plugins, name):
    spec, plugin = plugins.tools[name]
    return await plugin.thread.call(spec.tool.run, {})


@pytest.mark.parametrize(
    ("confirm", "asks"), [("auto", [False, False, True]), (True, [True] * 3), (False, [False] * 3)]
)
async def test_a_tools_effect_follows_its_hints_and_the_users_setting(confirm, asks):
    hints = {"look": ToolAnnotations(read_only_hint=True), "add": ToolAnnotations(destructive_hint=False)}
    async with (
        serving(dict.fromkeys(("look", "add", "other"), saying("")), hints=hints) as server,
        connected(**{"7eleven": server | {"confirm": confirm}}) as plugins,
    ):
        specs = [spec for spec, _ in plugins.tools.values()]
    assert [spec.effect for spec in specs] == ["reads", "adds", "destroys"]
    assert [spec.tool.confirm for spec in specs] == asks
