"""Tasks a second at 1, 2 and 4 workers, and what the queue adds to one task. It needs redis-server.

The model is a local OpenAI-compatible server that waits, so that the workers' litellm is the real one.
"""

import asyncio
import json
import os
import socket
import statistics
import sys
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path
from subprocess import DEVNULL

import aiohttp
from aiohttp import web
from aiohttp.test_utils import TestServer

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

from support.command import VOICED, control, write_hook
from support.home import private_home

MODEL_SECONDS, TASKS_PER_WORKER, LONE_TASKS = 1, 60, 50
SILENT = "from voiced import hookimpl\n\n@hookimpl\ndef transform_speech():\n    return ''\n"


async def complete(request):
    await asyncio.sleep(float((await request.json())["messages"][-1]["content"]))
    chunk = {"id": "1", "choices": [{"index": 0, "delta": {"content": "Done."}, "finish_reason": "stop"}]}
    return web.Response(text=f"data: {json.dumps(chunk)}\n\ndata: [DONE]\n\n", content_type="text/event-stream")


@asynccontextmanager
async def running(*command):
    process = await asyncio.create_subprocess_exec(*command, stdin=DEVNULL, stdout=DEVNULL, stderr=DEVNULL)
    try:
        yield
    finally:
        process.terminate()
        await process.wait()


async def until(api, route, holds):
    while True:
        with suppress(aiohttp.ClientError, KeyError):
            if holds(answer := await (await api.get(route)).json()):
                return answer
        await asyncio.sleep(0.25)


async def batch(api, count, seconds):
    for _ in range(count):
        (await api.post("/tasks", json={"agent": "clerk", "text": str(seconds)})).raise_for_status()
    found = await until(api, f"/tasks?count={count}", lambda answer: all(task["ended"] for task in answer["tasks"]))
    assert {task["status"] for task in found["tasks"]} == {"done"}
    return max(task["ended"] for task in found["tasks"]) - min(task["started"] for task in found["tasks"])


async def overhead(api, where):
    times = [await batch(api, 1, 0) * 1000 for _ in range(LONE_TASKS + 3)][3:]
    print(
        f"One task {where}: p50 {statistics.median(times):.0f} ms, p95 {statistics.quantiles(times, n=20)[-1]:.0f} ms"
    )


async def main():
    app = web.Application()
    app.router.add_post("/chat/completions", complete)
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = str(probe.getsockname()[1])
    write_hook("silent", SILENT)
    async with AsyncExitStack() as stack:
        model = await stack.enter_async_context(TestServer(app))
        os.environ.update(VOICED_LLM__MODEL="openai/waits", VOICED_LLM__API_BASE=str(model.make_url("")))
        os.environ.update(VOICED_AGENTS__CLERK__ROLE="a clerk")
        api = await stack.enter_async_context(control())
        async with running(VOICED, "run"):
            await until(api, "/status", lambda status: not status["loading"])
            await overhead(api, "in the daemon")
        os.environ["VOICED_QUEUE__URL"] = f"redis://127.0.0.1:{port}"
        await stack.enter_async_context(running("redis-server", "--port", port, "--bind", "127.0.0.1", "--save", ""))
        await stack.enter_async_context(running(VOICED, "run"))
        await until(api, "/status", lambda status: not status["loading"])
        for count in range(1, 5):
            await stack.enter_async_context(running(VOICED, "worker", "clerk"))
            await until(api, "/workers", lambda census, count=count: len(census["workers"]) == count)
            await batch(api, 4 * count, MODEL_SECONDS)
            if count == 1:
                await overhead(api, "on a worker")
            if count != 3:
                seconds = await batch(api, TASKS_PER_WORKER * count, MODEL_SECONDS)
                print(f"{count} workers: {TASKS_PER_WORKER * count / seconds:.1f} tasks a second")


with private_home():
    asyncio.run(main())
