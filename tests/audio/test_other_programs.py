"""Other programs are turned down for a turn and put back, on a real sound server."""

import asyncio
import os
import re
import wave
from contextlib import asynccontextmanager, closing
from subprocess import DEVNULL

import numpy as np
import pytest
from support.command import control, daemon, use_parrot, voiced, write_hook
from support.desk import PATIENCE
from support.pulse import RAW, eventually, hiss, into_the_microphone, needs_pulse, pactl, pipewire, process
from support.sounds import speech

from voiced.audio.ducking import Ducker
from voiced.audio.mixer import Mixer
from voiced.common.samples import to_pcm

pytestmark = needs_pulse
USUAL, DUCKED = 50_001, 23_208


@pytest.fixture
async def server(either_server):
    await pactl("load-module module-stream-restore")
    return either_server


@pytest.fixture
def mixer(server):
    with closing(Mixer()) as mixer:
        yield mixer


@asynccontextmanager
async def player(level=None):
    async def is_playing():
        return await volume() is not None

    async with process("pacat", "-d", "speaker", "--client-name=Player", *RAW, "/dev/zero"):
        await eventually(is_playing, True)
        if level:
            await set_volume(level)
        yield


async def set_volume(level):
    """Until it holds, as PipeWire gives a new stream a volume of its own a moment later."""
    while await volume() != level:
        await pactl(f"set-sink-input-volume {(await stream()).split()[0].lstrip('#')} {level}")
        await asyncio.sleep(0.2)


async def stream():
    return next((one for one in (await pactl("list sink-inputs")).split("Sink Input") if '"Player"' in one), "")


async def volume():
    found = re.search(r"Volume: mono: (\d+)", await stream())
    return found and int(found[1])


async def test_a_volume_comes_back_exactly_even_after_a_crash(mixer, tmp_path):
    async with player(USUAL):
        ducker = Ducker(mixer, tmp_path / "owed")
        ducker.duck(), ducker.duck()
        await eventually(volume, DUCKED)
        Ducker(mixer, tmp_path / "owed").restore()
        await eventually(volume, USUAL)


async def test_a_volume_that_the_user_sets_meanwhile_stays(mixer, tmp_path):
    async with player(USUAL):
        (ducker := Ducker(mixer, tmp_path / "owed")).duck()
        await set_volume(30_000)
        ducker.duck(), ducker.restore()
        assert await volume() == 30_000


@pytest.mark.parametrize("starts_again_while_ducked", [False, True])
async def test_a_program_that_ends_while_ducked_is_not_left_quiet(server, mixer, tmp_path, starts_again_while_ducked):
    async def has_its_remembered_volume():
        return await volume() in (DUCKED, USUAL)

    ducker = Ducker(mixer, tmp_path / "owed")
    async with player(USUAL):
        ducker.duck()
    await eventually(volume, None)
    if not starts_again_while_ducked:
        ducker.restore()
    async with player():
        if server == "PulseAudio":  # PipeWire's memory cannot be mended, so there the next stream is.
            await eventually(volume, DUCKED if starts_again_while_ducked else USUAL)
        await eventually(has_its_remembered_volume, True)  # PipeWire sets that a moment later, over any that we set.
        ducker.duck()
        await eventually(volume, DUCKED)
        ducker.restore()
        await eventually(volume, USUAL)


async def test_the_daemon_ducks_while_it_is_called_on_and_watches_the_monitor(server, tmp_path):
    async def recorders():
        return len((await pactl("list short source-outputs")).splitlines())

    use_parrot()
    async with hiss(), daemon(tmp_path / "log") as running:
        await running.reaches(lambda status: status["ready"])
        alone = await recorders()
        async with player(USUAL):
            await eventually(recorders, alone + 1)
            await voiced("listen")
            await eventually(volume, DUCKED)
            await voiced("stop")
            await eventually(volume, USUAL)

            await voiced("listen")
            await eventually(volume, DUCKED)
            running.process.terminate()
            await running.process.wait()
            await eventually(volume, USUAL)


async def test_players_are_asked_to_pause_for_a_turn(server, tmp_path):
    use_parrot()
    os.environ["VOICED_VOICE__OTHER_PROGRAMS"] = "pause"
    async with hiss(), daemon(tmp_path / "log") as running, control() as api:
        await running.reaches(lambda status: status["ready"])
        stream = (await api.get("/events")).content
        for command, on in {"listen": b"true", "stop": b"false"}.items():
            await voiced(command)
            await asyncio.wait_for(stream.readuntil(b'"pause_wanted", "on": ' + on), PATIENCE)


async def test_the_monitor_follows_the_default_output(server, tmp_path):
    async def monitored():
        recorded = {row.split()[1] for row in (await pactl("list short source-outputs")).splitlines()}
        sources = dict(row.split()[:2] for row in (await pactl("list short sources")).splitlines())
        return {sources[one] for one in recorded & sources.keys()} & {"speaker.monitor", "headphones.monitor"}

    use_parrot()
    await pactl("load-module module-null-sink sink_name=headphones")
    await pactl("set-default-sink speaker")
    async with hiss(), daemon(tmp_path / "log") as running, player():
        await running.reaches(lambda status: status["ready"])
        await eventually(monitored, {"speaker.monitor"})
        await pactl("set-default-sink headphones")
        async with process("pacat", "-d", "headphones", *RAW, "/dev/zero"):
            await eventually(monitored, {"headphones.monitor"})


async def test_a_spoken_request_is_heard_over_another_programs_talk(server, tmp_path):
    use_parrot()
    os.environ["VOICED_LOG__TRANSCRIPTS"] = "true"
    talk = await speech("The weather will stay dry in the north, with some rain further south by the evening.")
    (tmp_path / "talk").write_bytes(to_pcm(np.tile(talk, 30)))
    await pactl("load-module module-loopback source=speaker.monitor sink=mouth latency_msec=60 adjust_time=0")
    async with hiss(), daemon(tmp_path / "log") as running:
        await running.warm()
        async with process("pacat", "-d", "speaker", *RAW, tmp_path / "talk"), asyncio.timeout(PATIENCE):
            while "kitchen window" not in running.output:  # It must first learn the room.
                await asyncio.sleep(3)
                await into_the_microphone(await speech("Jarvis, who broke the kitchen window?"))


async def test_a_call_is_noticed_but_a_monitors_recorder_is_no_call(mixer):
    async def in_a_call():
        return bool(mixer.survey().recording)

    async def streams():
        return "parec" in await pactl("list source-outputs")

    async with process("parec", "-d", "speaker.monitor", stdout=DEVNULL):
        await eventually(streams, True)
        assert not await in_a_call()
    async with process("parec", "-d", "microphone", stdout=DEVNULL):
        await eventually(in_a_call, True)


async def test_native_pipewire_programs_are_seen_and_ducked_but_its_filters_are_not(tmp_path):
    async def survey():
        return (found := mixer.survey()).playing, found.recording

    async def levels():
        streams = (await pactl("list sink-inputs")).split("Sink Input")[1:]
        return {"pw-play" in one: int(re.search(r"Volume: \S+ (\d+)", one)[1]) for one in streams}

    with wave.open(str(song := tmp_path / "song.wav"), "w") as file:
        file.setparams((1, 2, 8000, 0, "NONE", ""))
        file.writeframes(bytes(2_000_000))
    async with pipewire(), process("pw-loopback"):
        with closing(Mixer()) as mixer:
            await eventually(levels, {False: 65_536})
            assert await survey() == (False, "")
            async with process("pw-play", song), process("pw-record", tmp_path / "call.wav"):
                await eventually(survey, (True, "pw-record"))
                (ducker := Ducker(mixer, tmp_path / "owed")).duck()
                await eventually(levels, {False: 65_536, True: 30_419})
                ducker.restore()
                await eventually(levels, {False: 65_536, True: 65_536})


@pytest.mark.parametrize("other_programs", ["duck", "leave"])
async def test_in_a_call_an_announcement_waits_unless_programs_are_left_alone(server, tmp_path, other_programs):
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
    os.environ.update(VOICED_LOG__TRANSCRIPTS="true", VOICED_VOICE__OTHER_PROGRAMS=other_programs)
    async with hiss(), daemon(tmp_path / "log") as running:
        await running.warm()
        async with process("parec", "-d", "microphone", stdout=DEVNULL):
            await voiced("ask", "Announce the parcel")
            await asyncio.sleep(2)
            if other_programs == "leave":
                await running.shows("has come")
            else:
                assert "has come" not in running.output
                assert running.output.count("not spoken while pa") == 1
        await running.shows("has come")
