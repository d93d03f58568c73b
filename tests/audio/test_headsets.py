"""A Bluetooth headset's microphone is left closed where another will do. A device with its properties stands in."""

from contextlib import asynccontextmanager

import pytest
from support.command import succeeds
from support.desk import until
from support.pulse import eventually, needs_pulse, pactl, sound_server

from voiced import VoicedError
from voiced.audio.portaudio import PortAudioCard
from voiced.diagnostics.headset import headset_advice

pytestmark = needs_pulse


async def connect_headset():
    module = await pactl(
        "load-module module-remap-source source_name=headset master=mouth.monitor"
        """ source_properties="device.description=Headset device.bus=bluetooth\""""
    )
    await eventually(make_default, "headset")
    return module


async def make_default():
    await pactl("set-default-source headset")
    return await pactl("get-default-source")


async def open_microphones():
    recorded = {row.split()[1] for row in (await pactl("list short source-outputs")).splitlines()}
    sources = dict(row.split()[:2] for row in (await pactl("list short sources")).splitlines())
    return {sources.get(one) for one in recorded} & {"headset", "microphone"}


@asynccontextmanager
async def listening(name=""):
    blocks = []
    stream = await PortAudioCard(name).record(blocks.append)
    try:
        await until(lambda: blocks)
        yield stream
    finally:
        await stream.close()


async def test_another_microphone_is_used_unless_the_headset_is_named(either_server):
    async with listening() as stream:
        await connect_headset()
        assert await stream.rerouted()
    async with listening() as stream:
        assert (stream.name, await open_microphones(), await stream.rerouted()) == ("Desk", {"microphone"}, False)
        assert 'in place of the default, "Headset"' in headset_advice(stream.name, named=False)
    assert [row for row in (await succeeds("devices")).partition("Speakers")[0].splitlines() if "(" in row] == [
        "  Desk (the default)"
    ]
    async with listening("headset") as stream:
        assert (stream.name, await open_microphones()) == ("Headset", {"headset"})
        assert "call quality" in headset_advice(stream.name, named=True)


async def test_a_headset_is_used_if_it_is_the_only_microphone():
    async with sound_server(microphone=False):
        await connect_headset()
        async with listening() as stream:
            assert (stream.name, await open_microphones()) == ("Headset", {"headset"})


async def test_muting_the_default_microphone_closes_the_one_in_its_place(either_server):
    await connect_headset()
    async with listening() as stream:
        await pactl("set-source-mute @DEFAULT_SOURCE@ 1")
        await eventually(stream.rerouted, True)
    with pytest.raises(VoicedError, match='"Headset", is muted'):
        await PortAudioCard().record(print)
