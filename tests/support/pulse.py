"""A real sound server that no other program uses."""

import asyncio
import os
import shutil
from contextlib import asynccontextmanager
from pathlib import Path
from subprocess import DEVNULL, PIPE

import numpy as np
import pytest
from support import sounds
from support.desk import PATIENCE, until

from voiced.common.samples import RATE, to_pcm

needs_pulse = pytest.mark.skipif(not shutil.which("pulseaudio"), reason="needs PulseAudio")
RAW = "--raw", "--format=s16le", f"--rate={RATE}", "--channels=1", "--latency-msec=30"
SINKS = "module-null-sink sink_name=speaker rate=44100", "module-null-sink sink_name=mouth rate=48000"
MICROPHONE = "module-remap-source source_name=microphone master=mouth.monitor source_properties=device.description=Desk"


@asynccontextmanager
async def process(*command, **options):
    if not shutil.which(command[0]):
        pytest.skip(f"{command[0]} is not installed")
    running = await asyncio.create_subprocess_exec(*command, **{"stderr": DEVNULL} | options)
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
        *(f"{sink} norewinds=1" for sink in SINKS),
        *[MICROPHONE] * microphone,
        f"module-native-protocol-unix socket={socket} auth-anonymous=1",
    ]
    options = "-n", "--exit-idle-time=-1", "--use-pid-file=no"
    Path(socket).unlink(missing_ok=True)
    async with process("pulseaudio", *options, *(f"--load={module}" for module in modules)) as server:
        await until(lambda: os.access(socket, os.F_OK))
        yield server


@asynccontextmanager
async def pipewire():
    """The same devices on a private PipeWire."""
    folder = Path(os.environ["XDG_RUNTIME_DIR"])
    own = os.environ | {"XDG_STATE_HOME": str(folder)}
    os.environ["PULSE_SERVER"] = f"unix:{folder}/pulse/native"
    async with session_bus(), process("pipewire", env=own):
        await until((folder / "pipewire-0").exists)
        async with process("wireplumber", env=own, stdout=DEVNULL), process("pipewire-pulse", env=own) as server:
            await until((folder / "pulse/native").exists)
            for module in (*SINKS, MICROPHONE):
                await pactl(f"load-module {module}")
            async with asyncio.timeout(PATIENCE):
                for kind, name in {"sink": "speaker", "source": "microphone"}.items():
                    while await pactl(f"get-default-{kind}") != name:
                        await pactl(f"set-default-{kind} {name}")
            yield server


async def line(running):
    return (await asyncio.wait_for(running.stdout.readline(), 30)).decode().strip()


@asynccontextmanager
async def session_bus():
    """A private D-Bus, at the address that `private_home` gives. It starts no service by itself."""
    config = Path(os.environ["XDG_RUNTIME_DIR"], "bus.conf")
    policy = (
        '<policy context="default"><allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy>'
    )
    config.write_text(f"<busconfig><listen>{os.environ['DBUS_SESSION_BUS_ADDRESS']}</listen>{policy}</busconfig>")
    async with process("dbus-daemon", f"--config-file={config}", "--print-address", stdout=PIPE) as bus:
        await line(bus)
        yield


async def pactl(command):
    async with process("pactl", *command.split(), stdout=PIPE) as running:
        return (await running.communicate())[0].decode().strip()


async def eventually(read, wanted):
    async with asyncio.timeout(PATIENCE):
        while await read() != wanted:
            await asyncio.sleep(0.05)


@asynccontextmanager
async def hiss():
    """As every real microphone has."""
    (file := Path(os.environ["XDG_RUNTIME_DIR"], "hiss")).write_bytes(to_pcm(sounds.hiss(300, 0.0004)))
    async with process("pacat", "-d", "mouth", *RAW, file):
        yield


async def into_the_microphone(audio, mouth="mouth"):
    async with process("pacat", "-d", mouth, *RAW, stdin=PIPE) as mouth:
        await mouth.communicate(to_pcm(np.pad(audio, RATE)))
