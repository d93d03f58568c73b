"""A studio interface, with the voice on only one of its inputs."""

from subprocess import PIPE

import numpy as np
import pytest
from support.desk import until
from support.pulse import needs_pulse, pactl, process, sound_server

from voiced.audio.channels import channels_to_record
from voiced.audio.devices import Device
from voiced.audio.portaudio import PortAudioCard, recorder
from voiced.common.samples import RATE, rms, to_pcm

TONE = (0.5 * np.sin(2 * np.pi * 400 * np.arange(2 * RATE) / RATE)).astype(np.float32)


@pytest.mark.parametrize("gains", [(0, 1, 0, 0), (1, 1, 1, 1), (0.3, 0, 0, 1), (0, 1)])
def test_the_mix_is_as_loud_as_the_loudest_channel(gains):
    frames = np.concatenate([np.zeros((5 * RATE, len(gains))), TONE[:, None] * gains])
    frames += np.random.default_rng(0).normal(0, 0.002, frames.shape)
    heard = []
    exchange = recorder(heard.append, RATE, len(gains))
    for block in frames.reshape(-1, 320, len(gains)):
        exchange(to_pcm(block), 320)
    assert [rms(block) for block in heard[-100:]] == pytest.approx([rms(TONE)] * 100, rel=0.03)


@pytest.mark.parametrize(("inputs", "recorded"), [(1, 1), (2, 1), (4, 4)])
def test_a_bare_interface_is_opened_with_all_its_inputs(inputs, recorded):
    assert channels_to_record(Device(0, "USB Audio (hw:1,0)", "input", inputs, 48_000, False), []) == recorded


@needs_pulse
@pytest.mark.parametrize(
    ("positions", "name"),
    [
        ("front-left,front-right,rear-left,rear-right", ""),
        ("front-left,front-right,front-center,lfe", "studio"),
        ("aux0,aux1,aux2,aux3", "studio"),
        ("aux0,aux1,aux2,aux3", ""),
    ],
)
async def test_a_voice_on_channel_2_of_4_is_heard_at_full_level(positions, name):
    layout = f"channels=4 channel_map={positions}"
    raw = "--raw", "--format=s16le", f"--rate={RATE}", "--channels=4", f"--channel-map={positions}"
    heard = []
    async with sound_server():
        await pactl(f"load-module module-null-sink sink_name=inputs norewinds=1 {layout}")
        await pactl(f"load-module module-remap-source source_name=studio master=inputs.monitor {layout}")
        await pactl(f"set-default-source {'microphone' if name else 'studio'}")
        stream = await PortAudioCard(name).record(heard.append)
        try:
            await until(lambda: heard)
            async with process("pacat", "-d", "inputs", *raw, "--latency-msec=100", stdin=PIPE) as playing:
                await playing.communicate(to_pcm(TONE[:, None] * (0, 1, 0, 0)))
        finally:
            await stream.close()
    assert np.median([level for level in map(rms, heard) if level > 0.01]) == pytest.approx(rms(TONE), rel=0.05)


@needs_pulse
async def test_a_stereo_microphone_is_still_recorded_as_one_channel():
    async with sound_server():
        stream = await PortAudioCard().record(lambda _: None)
        try:
            assert f"s16le 1ch {RATE}Hz" in await pactl("list short source-outputs")
        finally:
            await stream.close()
