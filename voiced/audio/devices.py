"""Which devices there are, and which one a name in the config means."""

import os
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

import pyaudio

from voiced.audio import core_audio
from voiced.audio.system import Direction, Port, SoundServer
from voiced.errors import VoicedError, nearest

NOUNS = {"input": "microphone", "output": "speaker"}
KEYS: dict[Direction, str] = {"input": "listen.device", "output": "voice.device"}
GATEWAYS = "pulse", "pipewire"
"""The PortAudio devices through which a sound server's devices are reached. Only the first reaches monitors."""


@dataclass(frozen=True)
class Device:
    """A microphone or speaker that can be opened."""

    index: int
    name: str
    direction: Direction
    channels: int
    rate: int
    default: bool
    """It is the one that is used if the config names none."""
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
    if way := next((device for name in GATEWAYS for device in found if device.name == name), None):
        reached = [port for port in ports if way.name == GATEWAYS[0] or not port.id.endswith(".monitor")]
        found = [replace(way, name=port.name, port=port.id, default=False) for port in reached] + found
    other = instead_of_a_headset(direction, ports)
    if chosen := next((device for device in found if other == (device.port or device.name)), None):
        return [replace(device, default=device is chosen) for device in found]
    return found


def instead_of_a_headset(direction: Direction, ports: Sequence[Port]) -> str | None:
    """The id of the microphone to use because the default is a Bluetooth one, if there is another.

    While its microphone is open, a headset plays everything in the poor quality of a call.
    """
    if direction == "output":
        return None
    if not any(port.default and port.bluetooth and port.rank for port in ports):
        return core_audio.instead_of_a_headset()
    ranks = {port.id: port.rank for port in ports if port.rank and not port.bluetooth}
    return max(ranks, key=ranks.__getitem__, default=None)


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
