"""Times the daemon's start, its recovery and the hotkey commands, on a private PulseAudio server. Linux only."""

import asyncio
import os
import re
import statistics
import sys
import time
from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

from support.command import daemon, voiced
from support.home import private_home
from support.pulse import MICROPHONE, hiss, pactl, sound_server

TIMES = defaultdict(list)


@contextmanager
def timed(name):
    start = time.perf_counter()
    yield
    TIMES[name].append(time.perf_counter() - start)


def hearing(status):
    return status["ready"]


def deaf(status):
    return not status["ready"]


async def starts(log):
    async with sound_server(), hiss():
        for _ in range(5):
            start = time.perf_counter()
            async with daemon(log) as running:
                await running.reaches(hearing)
                TIMES["start to listening"].append(time.perf_counter() - start)
                await running.warm()
                TIMES["start to every model loaded"].append(time.perf_counter() - start)


async def recoveries(running):
    for wait in range(5):
        async with sound_server(microphone=False):
            with timed("sound server back to listening"):
                module = await pactl(f"load-module {MICROPHONE}")
                await running.reaches(hearing)
            await pactl(f"unload-module {module}")
            await running.reaches(deaf)
            await asyncio.sleep(wait * 1.1)  # So that the device returns at different points between two tries.
            with timed("microphone back to listening"):
                await pactl(f"load-module {MICROPHONE}")
                await running.reaches(hearing)
        await running.reaches(deaf)
        await asyncio.sleep(wait * 1.1)


async def commands(running):
    async with sound_server(), hiss():
        for command in ["--help", "status", "listen", "stop", "mute", "unmute"] * 10:
            with timed(f"voiced {command}"):
                await voiced(command)
            await asyncio.sleep(0.5)
        for count in range(11):
            await running.warm()
            if count in (0, 1, 10):
                await asyncio.sleep(3)
                kilobytes = re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{running.process.pid}/status").read_text())[1]
                print(f"memory after {count} reloads: {int(kilobytes) // 1024} MB")
            await voiced("reload")


async def main(folder):
    os.environ["VOICED_LISTEN__DEVICE"] = "desk"
    await starts(log := folder / "log")
    async with daemon(log) as running:
        await running.warm()
        await recoveries(running)
        await commands(running)
    for name, seconds in TIMES.items():
        print(f"{name}: median {statistics.median(seconds):.2f} s, worst {max(seconds):.2f} s")


with private_home() as scratch:
    asyncio.run(main(scratch))
