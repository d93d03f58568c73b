"""`voiced run` as its own process."""

import asyncio
import json
import os
import shutil
import signal
import stat
from contextlib import asynccontextmanager
from subprocess import DEVNULL, PIPE

import numpy as np
import pytest
from support.command import control, daemon, voiced
from support.desk import configured, until
from support.sounds import alike, speech

from voiced.paths import socket_path
from voiced.samples import RATE, from_pcm, to_pcm
from voiced.speech.whisper.transcriber import WhisperTranscriber

RAW = "--raw", "--format=s16le", f"--rate={RATE}", "--channels=1", "--latency-msec=30"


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
async def sound_server():
    """A private PulseAudio. What is played to `mouth` reaches the default source; the default sink is `speaker`."""
    socket = os.environ["PULSE_SERVER"].removeprefix("unix:")
    modules = [
        "module-null-sink sink_name=speaker rate=44100 norewinds=1",
        "module-null-sink sink_name=mouth rate=48000 norewinds=1",
        "module-remap-source source_name=microphone master=mouth.monitor",
        f"module-native-protocol-unix socket={socket} auth-anonymous=1",
    ]
    options = "-n", "--exit-idle-time=-1", "--use-pid-file=no"
    async with process("pulseaudio", *options, *(f"--load={module}" for module in modules)):
        await until(lambda: os.access(socket, os.F_OK))
        yield


@pytest.mark.skipif(not shutil.which("pulseaudio"), reason="needs PulseAudio")
async def test_from_speech_in_to_speech_out(chat, tmp_path):
    chat.reply = "The train leaves from the other station."
    request, tape = await speech("Jarvis, where does the train leave from?"), tmp_path / "tape"
    async with sound_server(), daemon(tmp_path / "log") as running:
        await running.shows('Ready. Say "jarvis"')
        assert "pulse" in (await voiced("devices")).out
        async with process("parec", "-d", "speaker.monitor", *RAW, tape):
            async with process("pacat", "-d", "mouth", *RAW, stdin=PIPE) as mouth:
                await mouth.communicate(to_pcm(np.pad(request, RATE)))
            await running.shows("first sound")
            await asyncio.sleep(1)
        assert f"voiced: {chat.reply}" in running.output
        assert "you: " in running.output

    [request] = chat.messages
    assert alike(request, "Where does the train leave from?")
    await (whisper := WhisperTranscriber(configured())).start()
    played = np.pad(np.trim_zeros(from_pcm(tape.read_bytes())), RATE // 4)
    assert alike(await whisper.transcribe(played), chat.reply)


async def test_with_no_microphone_it_says_so_and_serves_its_clients(chat, tmp_path, monkeypatch):
    monkeypatch.setenv("VOICED_LISTEN__DEVICE", "No such thing")
    async with daemon(tmp_path / "log") as running, control() as api:
        await running.shows("microphone")
        assert stat.S_IMODE(socket_path().stat().st_mode) == 0o600
        assert "already running" in (await voiced("run")).complaint

        stream = await api.get("/events")
        assert (await voiced("ask", "One?")).out == f"{chat.reply}\n"
        seen = []
        while "reply" not in [event["type"] for event in seen]:
            seen.append(json.loads((await stream.content.readuntil(b"\n\n")).removeprefix(b"data: ")))
        assert seen[:2] == [
            {"type": "state", "state": "idle"},
            {"type": "user_message", "text": "One?", "spoken": False},
        ]
        assert "".join(event["text"] for event in seen if event["type"] == "reply_delta") == chat.reply

        await voiced("ask", "Two?")
        assert chat.messages == ["One?", chat.reply, "Two?"]

        for body in ["", "[]", '{"text": 1}', "[" * 100_000]:
            response = await api.post("/ask", data=body)
            assert (response.status, "must be JSON" in (await response.json())["error"]) == (400, True)

        assert (await voiced("listen")).status == 0
        status = await (await api.get("/status")).json()
        assert status == {"state": "listening", "ready": False, "pid": running.process.pid}
        assert "Traceback" not in running.output


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
async def test_a_signal_ends_it_cleanly_even_while_it_loads(number, tmp_path):
    socket_path().parent.mkdir()
    socket_path().touch()  # As a crash leaves it.
    async with daemon(tmp_path / "log") as running:
        await running.shows("Loading")
        running.process.send_signal(number)
        assert await asyncio.wait_for(running.process.wait(), 30) == 0
    assert not socket_path().exists()
    assert "Traceback" not in running.output
