"""Devices that come and go under a running daemon, on a real sound server."""

import asyncio
import json
import os
import signal
import threading
import time

import numpy as np
import pytest
from support.command import daemon, use_parrot, voiced
from support.desk import until
from support.pulse import MICROPHONE, hiss, into_the_microphone, needs_pulse, pactl, sound_server
from support.sounds import speech

from voiced.audio.portaudio import PortAudioCard

pytestmark = needs_pulse


@pytest.fixture(autouse=True)
def settings():
    use_parrot()
    os.environ.update(VOICED_LISTEN__MODE="open", VOICED_VOICE__AUTO_SPEAK="false", VOICED_LOG__TRANSCRIPTS="true")


async def hears(running, word, name="Desk", mouth="mouth"):
    await running.reaches(lambda status: status["microphone"] == name)
    await into_the_microphone(await speech(f"Tell me about the {word}."), mouth)
    await running.shows(word)


def deaf(reason):
    return lambda status: not status["ready"] and any(reason in fault for fault in status["faults"])


async def test_a_named_microphone_is_waited_for_and_found_again_under_another_index(tmp_path):
    os.environ["VOICED_LISTEN__DEVICE"] = "desk"
    async with sound_server(microphone=False), daemon(tmp_path / "log") as running:
        await running.reaches(deaf('no microphone is called "desk"'))
        module = await pactl(f"load-module {MICROPHONE}")
        await hears(running, "garden")

        await pactl(f"unload-module {module}")
        await running.reaches(deaf("Plug it in"))
        assert not await pactl("list short source-outputs"), "it must not listen to some other device instead"
        await pactl("load-module module-null-source source_name=other")
        await pactl(f"load-module {MICROPHONE}")
        await pactl("set-default-source other")
        await hears(running, "window")


async def test_it_follows_the_default_and_outlives_the_sound_server(tmp_path):
    async with daemon(tmp_path / "log") as running:
        await running.reaches(deaf("sound server"))
        async with sound_server():
            await hears(running, "garden")
            await pactl("load-module module-null-sink sink_name=other norewinds=1")
            await pactl(
                "load-module module-remap-source source_name=headset master=other.monitor"
                " source_properties=device.description=Headset"
            )
            await pactl("set-default-source headset")
            await hears(running, "window", "Headset", "other")
            assert (await voiced("say", "Hello.")).status == 0  # So the speaker is open too, as the server dies.
        await running.reaches(deaf("sound server"))
        async with sound_server():
            await hears(running, "market")
            assert (await voiced("say", "Hello again.")).status == 0
        assert "Traceback" not in running.output


async def test_a_device_that_hangs_is_reopened_and_does_not_hold_up_the_end(tmp_path):
    async with sound_server() as server, daemon(tmp_path / "log") as running:
        await hears(running, "garden")
        server.send_signal(signal.SIGSTOP)
        await running.reaches(deaf("sound server"))
        assert (await voiced("ask", "Still there?")).out.endswith("Still there?\n")
        server.send_signal(signal.SIGCONT)
        await hears(running, "window")

        server.send_signal(signal.SIGSTOP)
        await asyncio.sleep(1)
        running.process.terminate()
        assert await asyncio.wait_for(running.process.wait(), 20) == 0


async def test_a_microphone_that_gives_only_zeros_is_reported_until_it_gives_more(tmp_path):
    async with sound_server(), hiss():
        await pactl("set-source-mute microphone 1")
        async with daemon(tmp_path / "log") as running:
            await running.shows("only silence. Check its mute switch")
            await pactl("set-source-mute microphone 0")
            await running.reaches(lambda status: status["level"] and not status["faults"])


async def test_muting_closes_the_microphone_and_survives_a_restart(tmp_path):
    async def is_open():
        return "ALSA" in await pactl("list source-outputs")

    async with sound_server():
        async with daemon(tmp_path / "log") as running:
            await running.reaches(lambda status: status["ready"])
            assert await is_open()
            assert (await voiced("mute")).status == 0
            assert not await is_open()
        assert json.loads((await voiced("status", "--json")).out)["muted"]

        async with daemon(tmp_path / "log") as running:
            assert (await running.warm())["state"] == "muted"
            assert (await voiced("reload")).status == 0
            assert "Listening" not in running.output
            assert not await is_open()
            assert "voiced unmute" in (await voiced("listen")).complaint
            assert "voiced unmute" in (await voiced("say", "Hello.")).complaint
            assert (await voiced("ask", "Typed.")).out == "Typed.\n"
            await voiced("unmute")
            await hears(running, "garden")


async def test_a_speaker_that_keeps_running_dry_gets_a_longer_buffer():
    async def play(stall):
        def fill(count):
            time.sleep(stall)
            return np.zeros(count, np.float32)

        stream = await card.play(fill)
        await until(lambda: stream.overruns or not stall)
        latency = stream._stream.get_output_latency()
        await stream.close()
        return latency

    async with sound_server():
        card = PortAudioCard()
        assert await play(stall=0.2) == await play(stall=0.2) < await play(stall=0)


async def test_the_microphones_thread_keeps_its_state_between_blocks_at_every_opening():
    local, counts = threading.local(), []

    def deliver(_):
        local.blocks = getattr(local, "blocks", 0) + 1
        counts.append(local.blocks)

    async with sound_server():
        for _ in range(2):
            counts.clear()
            stream = await PortAudioCard().record(deliver)
            await until(lambda: len(counts) >= 3)
            await stream.close()
            assert counts[:3] == [1, 2, 3]
