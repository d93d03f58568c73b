"""An alarm is heard through silenced speakers, and nothing else is. The output of a real sound server is recorded."""

import asyncio
import os
import sys
from contextlib import asynccontextmanager, closing
from subprocess import PIPE

import numpy as np
from support.command import daemon, succeeds, use_parrot
from support.desk import PATIENCE
from support.pulse import RAW, eventually, hiss, needs_pulse, pactl, pipewire, process

from voiced.audio.alarm_volume import AlarmVolume
from voiced.audio.ducking import Ducker
from voiced.audio.mixer import Mixer, own_streams
from voiced.audio.portaudio import PortAudioCard
from voiced.common.samples import PLAY_RATE, RATE, from_pcm, to_pcm

pytestmark = needs_pulse
MUSIC, BELL, CHIME = 5000, 1300, 1320
"""Hz: of another program, of a steady stand-in for the alarm, and of a note in its real chime."""
HEARD = 0.002
"""An amplitude. The alarm is above it at a volume of 25%, and below it at 15%."""


def tone(pitch, count, rate):
    return (0.3 * np.sin(2 * np.pi * pitch * np.arange(count) / rate)).astype(np.float32)


class Recording:
    """What leaves the speaker."""

    def __init__(self):
        self.pcm = b""

    def loudest(self, pitch, since=0):
        """The greatest amplitude at that pitch, in any tenth of a second."""
        samples, size = from_pcm(self.pcm[since : len(self.pcm) // 2 * 2]), RATE // 10
        frames = samples[: len(samples) // size * size].reshape(-1, size) * np.hanning(size)
        return np.abs(np.fft.rfft(frames))[:, pitch // 10].max(initial=0) * 4 / size

    async def hears(self, pitch, amplitude=HEARD):
        since = len(self.pcm) // 2 * 2
        async with asyncio.timeout(PATIENCE):
            while self.loudest(pitch, since) < amplitude:
                await asyncio.sleep(0.05)


@asynccontextmanager
async def recorded():
    async def collect():
        while block := await recorder.stdout.read(4096):
            recording.pcm += block

    recording = Recording()
    async with process("parec", "-d", "speaker.monitor", *RAW, stdout=PIPE) as recorder:
        collecting = asyncio.create_task(collect())
        yield recording
    await collecting


@asynccontextmanager
async def music(folder):
    async def is_playing():
        return "Music" in await pactl("list sink-inputs")

    (folder / "music").write_bytes(to_pcm(np.tile(tone(MUSIC, RATE, RATE), 200)))
    async with process("pacat", "-d", "speaker", "--client-name=Music", *RAW, folder / "music"):
        await eventually(is_playing, True)
        yield


async def speaker():
    """Its volume in percent, and whether it is muted."""
    volume, muted = await pactl("get-sink-volume speaker"), await pactl("get-sink-mute speaker")
    return int(volume.split("/")[1].strip(" %")), muted.endswith("yes")


async def set_speaker(percent, muted):
    await pactl(f"set-sink-volume speaker {percent}%")
    await pactl(f"set-sink-mute speaker {int(muted)}")


class Alarm:
    """The daemon's part, step by step."""

    def __init__(self, mixer, folder):
        self.mixer = mixer
        self.volume, self.ducker = AlarmVolume(mixer, folder / "raised"), Ducker(mixer, folder / "ducked")

    def ring(self):
        self.volume.make_audible(lambda held: self.ducker.duck(1, held))

    def stop(self):
        self.volume.restore()
        self.ducker.restore()


@asynccontextmanager
async def chiming(folder, device=""):
    async def is_playing():
        with mixer.connection() as pulse:
            return any(stream.sink in {sink.index for sink in pulse.sink_list()} for stream in own_streams(pulse))

    stream = await PortAudioCard(speaker=device).play(lambda count: tone(BELL, count, PLAY_RATE))
    try:
        with closing(Mixer()) as mixer:
            await eventually(is_playing, True)
            yield Alarm(mixer, folder)
    finally:
        await stream.close()


async def test_a_timer_is_heard_after_mute_and_the_music_is_not(tmp_path):
    use_parrot()
    async with pipewire(), hiss(), music(tmp_path), daemon(tmp_path / "log") as running:
        await running.reaches(lambda status: status["ready"])
        assert await succeeds("ask", "Mute") == "The sound is off.\n"
        async with recorded() as output:
            await succeeds("ask", "Set a timer for 1 second")
            await output.hears(CHIME)
            await succeeds("stop")
            await eventually(speaker, (100, True))
            assert output.loudest(MUSIC) < 0.01  # The voice that names the timer has a little of every pitch.
            await pactl("set-sink-mute speaker 0")
            await output.hears(MUSIC, 0.25)


async def test_each_kind_of_silence_lets_only_the_alarm_through_and_comes_back(either_server, tmp_path):
    async with music(tmp_path), chiming(tmp_path) as alarm:
        for silence in (70, True), (0, False), (8, False), (0, True):
            await set_speaker(*silence)
            await asyncio.sleep(0.2)
            async with recorded() as output:
                Alarm(alarm.mixer, tmp_path).ring()
                await output.hears(BELL)
                Alarm(alarm.mixer, tmp_path).stop()  # As the next daemon does, after a crash.
                await asyncio.sleep(0.2)
            assert output.loudest(MUSIC) < HEARD
            assert await speaker() == silence


async def test_what_the_user_sets_during_an_alarm_stays(either_server, tmp_path):
    async with chiming(tmp_path) as alarm:
        for at_first, meanwhile, at_last in [
            ((0, False), [(55, False)], (55, False)),
            ((0, False), [(30, True)], (0, True)),
            ((60, False), [(60, True)], (60, True)),
            ((60, True), [(60, True), (60, False)], (60, False)),
        ]:
            await set_speaker(*at_first)
            alarm.ring(), alarm.ring()
            for setting in meanwhile:
                await set_speaker(*setting)
                alarm.ring()
                assert await speaker() == setting
            alarm.stop()
            assert await speaker() == at_last


async def test_a_second_alarm_is_heard_though_the_user_silenced_the_first(either_server, tmp_path):
    async with chiming(tmp_path) as alarm:
        await set_speaker(0, False)
        alarm.ring(), alarm.ring()
        await set_speaker(30, True)
        alarm.ring(), alarm.volume.begin(), alarm.ring()
        assert await speaker() == (30, False)
        alarm.stop()
        assert await speaker() == (0, True)


async def test_it_is_heard_through_a_named_filter_and_with_its_own_stream_muted(either_server, tmp_path):
    await pactl("load-module module-remap-sink sink_name=equaliser master=speaker")
    await set_speaker(100, True)
    async with music(tmp_path), chiming(tmp_path, "equaliser") as alarm, recorded() as output:
        with alarm.mixer.connection() as pulse:
            pulse.mute(*own_streams(pulse))
            alarm.ring()
            await output.hears(BELL)
            alarm.stop()
            assert [stream.mute for stream in own_streams(pulse)] == [True]
        assert output.loudest(MUSIC) < HEARD
        assert await speaker() == (100, True)


async def test_other_programs_stay_silent_while_the_speaker_is_reopened(either_server, tmp_path):
    await set_speaker(100, True)
    async with music(tmp_path), recorded() as output:
        async with chiming(tmp_path) as alarm:
            alarm.ring()
        with closing(alarm.mixer):
            alarm.ring()
        async with chiming(tmp_path):
            await output.hears(BELL)
    assert output.loudest(MUSIC) < HEARD


async def test_a_pipewire_that_serves_no_pulseaudio_programs_is_turned_up_modestly(tmp_path, monkeypatch):
    async with pipewire():
        await set_speaker(90, True)
        with monkeypatch.context() as patch, closing(Mixer()) as mixer:
            patch.setenv("PULSE_SERVER", f"unix:{tmp_path}/none")
            (alarm := Alarm(mixer, tmp_path)).ring()
        assert alarm.volume.exposes_others
        await eventually(speaker, (30, False))
        with monkeypatch.context() as patch:
            patch.setenv("PULSE_SERVER", f"unix:{tmp_path}/none")
            alarm.stop()
        await eventually(speaker, (90, True))


def test_macos_is_turned_up_and_put_back_by_a_stand_in_for_osascript(tmp_path, monkeypatch):
    (osascript := tmp_path / "osascript").write_text(
        f"""#!/bin/sh
        cd {tmp_path}
        case "$2" in
        "get volume settings") echo "output volume:$(cat volume), input volume:50, output muted:$(cat muted)" ;;
        "set volume output volume "*) echo "${{2##* }}" > volume; echo false > muted ;;
        "set volume output muted "*) echo "${{2##* }}" > muted ;;
        *) exit 1 ;;
        esac"""
    )
    osascript.chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}:{os.environ['PATH']}")
    monkeypatch.setattr(sys, "platform", "darwin")
    files = tmp_path / "volume", tmp_path / "muted"
    for file, value in zip(files, ["80", "true"], strict=True):
        file.write_text(value)
    Alarm(Mixer(), tmp_path).ring()
    assert [file.read_text().strip() for file in files] == ["30", "false"]
    Alarm(Mixer(), tmp_path).stop()
    assert [file.read_text().strip() for file in files] == ["80", "true"]
