"""Which devices there are, and which one a name in the config means."""

import os
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

import pyaudio

from voiced.audio.system import Direction, Port, SoundServer
from voiced.errors import VoicedError, nearest

NOUNS = {"input": "microphone", "output": "speaker"}
KEYS: dict[Direction, str] = {"input": "listen.device", "output": "voice.device"}
GATEWAY = "pulse"
"""The one PortAudio device through which all of a sound server's devices are reached."""


@dataclass(frozen=True)
class Device:
    """A microphone or speaker that can be opened."""

    index: int
    name: str
    direction: Direction
    channels: int
    rate: int
    default: bool
    port: str = ""
    """The sound server's name for it."""


@contextmanager
def stderr_silenced() -> Iterator[None]:
    """Silence standard error, where ALSA and JACK write pages about every device that they probe."""
    saved = os.dup(2)
    try:
        with Path(os.devnull).open("wb") as void:
            os.dup2(void.fileno(), 2)
        yield
    finally:
        os.dup2(saved, 2)
        os.close(saved)


@contextmanager
def portaudio() -> Iterator[pyaudio.PyAudio]:
    """Open PortAudio. It reads the list of devices afresh only if it is not open elsewhere."""
    with stderr_silenced():
        audio = pyaudio.PyAudio()
    try:
        yield audio
    finally:
        audio.terminate()


def listed(direction: Direction) -> list[Device]:
    with portaudio() as audio, closing(SoundServer()) as server:
        return devices(audio, direction, server.ports(direction))


def devices(audio: pyaudio.PyAudio, direction: Direction, ports: Sequence[Port]) -> list[Device]:
    default = audio.get_default_host_api_info()[f"default{direction.title()}Device"]
    found = [
        Device(
            info["index"], info["name"], direction, channels, int(info["defaultSampleRate"]), info["index"] == default
        )
        for info in map(audio.get_device_info_by_index, range(audio.get_device_count()))
        if (channels := info[f"max{direction.title()}Channels"])
    ]
    gateways = [device for device in found if device.name == GATEWAY]
    return [replace(way, name=port.name, port=port.id, default=False) for way in gateways for port in ports] + found


def choose(found: list[Device], name: str, direction: Direction) -> Device:
    """The device with that name, else one whose name holds it, in any letter case. No name means the default."""
    noun, wanted = NOUNS[direction], name.casefold()
    if not found:
        raise VoicedError(f"No {noun} was found. Plug one in, or check that the sound server is running.")
    if not name:
        return max(found, key=lambda device: device.default)
    # A headset's monitor bears its name, but hears only what is played to it.
    eligible = [device for device in found if "monitor" in wanted or not device.port.endswith(".monitor")]
    if matches := [device for device in eligible if wanted in f"{device.name}\n{device.port}".casefold()]:
        return min(
            matches, key=lambda device: (wanted not in device.name.casefold(), not device.port, len(device.name))
        )
    closest = nearest(name, (device.name for device in found))
    raise VoicedError(
        f'{KEYS[direction]}: no {noun} is called "{name}". Did you mean "{closest}"?'
        " Plug it in, or see `voiced devices`."
    )
