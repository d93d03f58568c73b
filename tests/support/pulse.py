"""A real sound server that no other program uses."""

import asyncio
import os
import shutil
from contextlib import asynccontextmanager
from pathlib import Path
from subprocess import DEVNULL, PIPE

import numpy as np
import pytest
from support.desk import until

from voiced.common.samples import RATE, to_pcm

needs_pulse = pytest.mark.skipif(not shutil.which("pulseaudio"), reason="needs PulseAudio")
RAW = "--raw", "--format=s16le", f"--rate={RATE}", "--channels=1", "--latency-msec=30"
MICROPHONE = "module-remap-source source_name=microphone master=mouth.monitor source_properties=device.description=Desk"


@asynccontextmanager
async def process(*command, **options):
    running = await asyncio.create_subprocess_exec(*command, stderr=DEVNULL, **options)
    try:
        yield running
    finally:
        if running.returncode is None:
            running.kill()
        await running.wait()


@asynccontextmanager
async def sound_server(microphone=True):
    """A private PulseAudio. What is played to `mouth` reaches the default source; the default sink is `speaker`."""
    socket = os.environ["PULSE_SERVER"].removeprefix("unix:")
    modules = [
        "module-null-sink sink_name=speaker rate=44100 norewinds=1",
        "module-null-sink sink_name=mouth rate=48000 norewinds=1",
        *[MICROPHONE] * microphone,
        f"module-native-protocol-unix socket={socket} auth-anonymous=1",
    ]
    options = "-n", "--exit-idle-time=-1", "--use-pid-file=no"
    Path(socket).unlink(missing_ok=True)
    async with process("pulseaudio", *options, *(f"--load={module}" for module in modules)) as server:
        await until(lambda: os.access(socket, os.F_OK))
        yield server


async def pactl(command):
    async with process("pactl", *command.split(), stdout=PIPE) as running:
        return (await running.communicate())[0].decode().strip()


@asynccontextmanager
async def hiss():
    """As every real microphone has."""
    async with process("pacat", "-d", "mouth", "--volume=6000", *RAW, "/dev/urandom"):
        yield


async def into_the_microphone(audio, mouth="mouth"):
    async with process("pacat", "-d", mouth, *RAW, stdin=PIPE) as mouth:
        await mouth.communicate(to_pcm(np.pad(audio, RATE)))
