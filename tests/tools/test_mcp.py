import asyncio
import os
import signal
import socket
import sys
from contextlib import asynccontextmanager
from pathlib import Path
from subprocess import DEVNULL
from urllib.parse import urlsplit

from support.desk import configured, until
from support.servers import unused_url

from voiced import Agent, ToolCall
from voiced.config.schema import Server
from voiced.testing import ScriptedModel
from voiced.tools.mcp import Connection

SERVER = str(Path(__file__).with_name("kitchen_server.py"))
STDIO = {"command": sys.executable, "args": [SERVER], "env": {"FLAVOUR": "mint"}}
WHOAMI = ToolCall("kitchen_whoami"), "Fine."


def agent_with(server, *steps, **settings):
    return Agent(ScriptedModel(*steps), config=configured(mcp={"kitchen": server}), **settings)


async def first_call(agent):
    return (await agent.act("Hello.")).tool_calls[0]


@asynccontextmanager
async def http_server(port):
    def listening():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    process = await asyncio.create_subprocess_exec(sys.executable, SERVER, str(port), stdout=DEVNULL, stderr=DEVNULL)
    try:
        await until(listening)
        yield process
    finally:
        process.kill()
        await process.wait()


async def test_a_stdio_server_brings_its_tools_and_is_restarted_when_it_dies():
    async with agent_with(STDIO | {"trusted": True}, *WHOAMI, *WHOAMI) as agent:
        await until(lambda: agent.available_tools == ["kitchen_whoami", "kitchen_divide"])
        first, flavour = (await first_call(agent)).result.split()
        os.kill(int(first), signal.SIGKILL)
        second, _ = (await first_call(agent)).result.split()
    assert flavour == "mint"
    assert second != first


async def test_a_servers_stderr_fills_no_file_and_its_last_line_is_told():
    program = "import os, sys; print('x' * 5_000_000, file=sys.stderr); sys.exit(f'{os.fstat(2).st_size // 10**6} MB')"
    faults = []
    server = Server(command=sys.executable, args=["-c", program])
    task = asyncio.create_task(Connection("loud", server, lambda _, fault: faults.append(fault)).keep())
    await until(lambda: faults)
    task.cancel()
    assert "Its last line on stderr: 0 MB." in faults[0]


async def test_a_server_that_does_not_vouch_for_a_tool_is_asked_about_and_its_results_are_untrusted():
    questions = []
    steps = ToolCall("kitchen_divide", {"a": "x"}), ToolCall("kitchen_divide", {"a": 1, "b": 0}), *WHOAMI
    async with agent_with(STDIO, *steps, ask=lambda question: questions.append(question) or "yes") as agent:
        await until(lambda: agent.available_tools)
        wrong, failed, fine = (await agent.act("Hello.")).tool_calls
    assert "not of type 'integer'" in wrong.error
    assert "divide" in failed.error
    assert fine.result
    assert len(questions) == 2


async def test_an_http_server_is_found_again_after_it_was_away():
    port = urlsplit(unused_url()).port
    agent = agent_with({"url": f"http://127.0.0.1:{port}/mcp", "trusted": True}, *WHOAMI * 3)
    async with http_server(port) as process:
        assert (await first_call(agent)).result == f"{process.pid} None"
    assert "not reachable" in (await first_call(agent)).error
    async with http_server(port) as process:
        assert (await first_call(agent)).result == f"{process.pid} None"
        await agent.close()


async def test_a_server_that_cannot_start_is_named_and_the_agent_still_answers(caplog):
    async with agent_with({"command": sys.executable, "args": ["-c", "exit('No licence.')"]}, "Fine.") as agent:
        assert (await agent.act("Hello.")).text == "Fine."
        await until(lambda: caplog.text)
    assert "No licence." in caplog.text
    assert "mcp.kitchen.command" in caplog.text
