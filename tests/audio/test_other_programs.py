"""Other programs are turned down for a turn and put back, on a real sound server."""

import asyncio
import os
import re
from contextlib import closing
from subprocess import DEVNULL

import pytest
from support.command import daemon, use_parrot, voiced, write_hook
from support.desk import PATIENCE
from support.pulse import RAW, hiss, needs_pulse, pactl, process, sound_server

from voiced.audio.ducking import Ducker
from voiced.audio.mixer import Mixer

pytestmark = needs_pulse
USUAL, DUCKED = 50_001, 23_208


@pytest.fixture
async def server():
    async with sound_server():
        await pactl("load-module module-stream-restore")
        yield


@pytest.fixture
def mixer(server):
    with closing(Mixer()) as mixer:
        yield mixer


def player(*options):
    return process("pacat", "-d", "speaker", "--client-name=Player", *options, *RAW, "/dev/zero")


async def eventually(read, wanted):
    async with asyncio.timeout(PATIENCE):
        while await read() != wanted:
            await asyncio.sleep(0.05)


async def volume():
    streams = [one for one in (await pactl("list sink-inputs")).split("Sink Input") if '"Player"' in one]
    return int(re.search(r"Volume: mono: (\d+)", streams[0])[1]) if streams else None


async def test_a_volume_comes_back_exactly_even_after_a_crash(mixer, tmp_path):
    async with player(f"--volume={USUAL}"):
        await eventually(volume, USUAL)
        ducker = Ducker(mixer, tmp_path / "owed")
        ducker.duck(), ducker.duck()
        assert await volume() == DUCKED
        Ducker(mixer, tmp_path / "owed").restore()
        assert await volume() == USUAL


async def test_a_volume_that_the_user_sets_meanwhile_stays(mixer, tmp_path):
    async with player(f"--volume={USUAL}"):
        await eventually(volume, USUAL)
        (ducker := Ducker(mixer, tmp_path / "owed")).duck()
        await pactl(f"set-sink-input-volume {(await pactl('list short sink-inputs')).split()[0]} 30000")
        ducker.duck(), ducker.restore()
        assert await volume() == 30_000


@pytest.mark.parametrize("starts_again_while_ducked", [False, True])
async def test_a_program_that_ends_while_ducked_is_not_left_quiet(mixer, tmp_path, starts_again_while_ducked):
    ducker = Ducker(mixer, tmp_path / "owed")
    async with player(f"--volume={USUAL}"):
        await eventually(volume, USUAL)
        ducker.duck()
    await eventually(volume, None)
    if not starts_again_while_ducked:
        ducker.restore()
    async with player():
        await eventually(volume, DUCKED if starts_again_while_ducked else USUAL)
        ducker.duck()
        assert await volume() == DUCKED
        ducker.restore()
        assert await volume() == USUAL


async def test_the_daemon_ducks_while_it_is_called_on_and_watches_the_monitor(server, tmp_path):
    async def recorders():
        return len((await pactl("list short source-outputs")).splitlines())

    use_parrot()
    async with hiss(), daemon(tmp_path / "log") as running:
        await running.reaches(lambda status: status["ready"])
        alone = await recorders()
        async with player(f"--volume={USUAL}"):
            await eventually(recorders, alone + 1)
            await voiced("listen")
            await eventually(volume, DUCKED)
            await voiced("stop")
            await eventually(volume, USUAL)

            await voiced("listen")
            await eventually(volume, DUCKED)
            running.process.terminate()
            await running.process.wait()
            assert await volume() == USUAL


async def test_a_call_is_noticed_but_a_monitors_recorder_is_no_call(mixer):
    async def in_a_call():
        return mixer.survey().recording

    async def streams():
        return "protocol-native" in await pactl("list short source-outputs")

    async with process("parec", "-d", "speaker.monitor", stdout=DEVNULL):
        await eventually(streams, True)
        assert not await in_a_call()
    async with process("parec", "-d", "microphone", stdout=DEVNULL):
        await eventually(in_a_call, True)


async def test_in_a_call_an_announcement_waits(server, tmp_path):
    use_parrot()
    write_hook(
        "parcel",
        """
        from voiced import Context, hookimpl, tool

        @tool(sentences=["announce the parcel"])
        def announce_parcel(context: Context):
            context.announce("A parcel has come.")

        @hookimpl
        def register_tools():
            return [announce_parcel]
        """,
    )
    os.environ["VOICED_LOG__TRANSCRIPTS"] = "true"
    async with hiss(), daemon(tmp_path / "log") as running:
        await running.warm()
        async with process("parec", "-d", "microphone", stdout=DEVNULL):
            await voiced("ask", "Announce the parcel")
            await asyncio.sleep(2)
            assert "has come" not in running.output
        await running.shows("has come")
