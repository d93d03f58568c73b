"""What ten times the usual size costs, through the daemon's socket, and what 100,000 stored turns cost."""

import asyncio
import os
import statistics
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

from support.archive import archive
from support.command import control, daemon, write_hook
from support.home import private_home
from support.servers import ChatServer

from voiced.paths import database_path

TEXT = "The river rose by two metres in the night, and the old bridge was closed until morning. "
TOOL = f"""
from voiced import hookimpl

def read(times: int):
    return {TEXT!r} * times

@hookimpl
def register_tools():
    return [read]
"""


async def timed(api, route, tries=5, before=lambda: None, **body):
    """The median in milliseconds, and the last answer."""
    times = []
    for _ in range(tries):
        await api.post("/conversation")
        before()
        began = time.perf_counter()
        async with api.post(route, **body) as response:
            answer = await response.read()
        times.append(round((time.perf_counter() - began) * 1000))
        assert response.ok, answer
    return statistics.median(times), answer


async def sizes(api, chat):
    for n in (1, 10):

        def call(n=n):
            chat.calls = [[("read", {"times": 9 * n})]]

        rows = {
            f"A request of {len(TEXT) * 22 * n:,} characters": await timed(api, "/ask", json={"text": TEXT * 22 * n})
        }
        rows[f"A tool's result of {len(TEXT) * 9 * n:,}"] = await timed(api, "/ask", 5, call, json={"text": "Why?"})
        chat.replies = [TEXT * 5 * n] * 5
        rows[f"A reply of {len(TEXT) * 5 * n:,}"] = await timed(api, "/ask", json={"text": "Start the story."})
        rows[f"Saying {len(TEXT) * 2 * n:,}"] = _, wav = await timed(api, "/synthesize", 3, json={"text": TEXT * 2 * n})
        rows["Transcribing that"] = await timed(api, "/transcribe", 3, data=wav)
        for name, (milliseconds, _) in rows.items():
            print(f"{name}: {milliseconds} ms", flush=True)


async def main(folder):
    write_hook("reader", TOOL)
    async with ChatServer().running() as chat:
        os.environ.update(VOICED_LLM__MODEL="openai/test", VOICED_LLM__API_BASE=chat.url)
        for number, turns in enumerate([100, 100_000] * 2):
            os.environ["XDG_DATA_HOME"] = f"{folder}/{number}"
            archive(database_path(), turns).close()
            began = time.perf_counter()
            async with daemon(folder / "log") as running, control() as api:
                await running.up()
                start = time.perf_counter() - began
                await running.warm()
                turn, _ = await timed(api, "/ask", 50, json={"text": "Hello."})
                print(f"{turns:,} stored turns: it answers after {start:.2f} s, and a turn takes {turn} ms", flush=True)
                if number == 3:
                    await sizes(api, chat)


with private_home() as scratch:
    asyncio.run(main(scratch))
