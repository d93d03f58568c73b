"""A private Redis server, and workers as processes."""

import asyncio
import os
import shutil
from contextlib import AsyncExitStack, asynccontextmanager
from subprocess import DEVNULL
from urllib.parse import urlsplit

import pytest
from support.command import daemon
from support.servers import unused_url

needs_redis = pytest.mark.skipif(not shutil.which("redis-server"), reason="Redis is not installed")


class Redis:
    """It keeps nothing on disk, so a restart loses all that it held."""

    def __init__(self):
        self.port = urlsplit(unused_url()).port
        self.url = f"redis://:open-sesame@127.0.0.1:{self.port}"

    async def start(self):
        options = "--port", str(self.port), "--bind", "127.0.0.1", "--save", "", "--requirepass", "open-sesame"
        self._process = await asyncio.create_subprocess_exec("redis-server", *options, stdout=DEVNULL)
        while "PONG" not in await self.command("ping"):
            await asyncio.sleep(0.02)

    async def stop(self):
        if self._process.returncode is None:
            self._process.kill()
        await self._process.wait()

    async def command(self, *words):
        options = "-p", str(self.port), "--no-auth-warning", "-a", "open-sesame"
        client = await asyncio.create_subprocess_exec("redis-cli", *options, *words, stdout=-1, stderr=DEVNULL)
        return (await client.communicate())[0].decode()


@asynccontextmanager
async def redis_server():
    await (server := Redis()).start()
    os.environ["VOICED_QUEUE__URL"] = server.url
    try:
        yield server
    finally:
        await server.stop()


@asynccontextmanager
async def workers(folder, agent, count):
    async with AsyncExitStack() as stack:
        started = [await stack.enter_async_context(daemon(folder / f"w{n}", "worker", agent)) for n in range(count)]
        for worker in started:
            await worker.shows("is taking tasks")
        yield started
