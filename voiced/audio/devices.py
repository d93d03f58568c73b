"""Which devices PortAudio has, and which one a name in the config means."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import pyaudio

from voiced.errors import VoicedError, nearest

Direction = Literal["input", "output"]
NOUNS = {"input": "microphone", "output": "speaker"}
KEYS: dict[Direction, str] = {"input": "listen.device", "output": "voice.device"}


@dataclass(frozen=True)
class Device:
    index: int
    name: str
    direction: Direction
    channels: int
    rate: int
    default: bool


@contextmanager
def hushed() -> Iterator[None]:
    """ALSA and JACK write pages about every device that they probe, straight to descriptor 2."""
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
    """The list of devices is read afresh only when no other use of PortAudio is open."""
    with hushed():
        audio = pyaudio.PyAudio()
    try:
        yield audio
    finally:
        audio.terminate()


def devices(audio: pyaudio.PyAudio, direction: Direction) -> list[Device]:
    default = audio.get_default_host_api_info()[f"default{direction.title()}Device"]
    return [
        Device(
            info["index"], info["name"], direction, channels, int(info["defaultSampleRate"]), info["index"] == default
        )
        for info in map(audio.get_device_info_by_index, range(audio.get_device_count()))
        if (channels := info[f"max{direction.title()}Channels"])
    ]


def choose(found: list[Device], name: str, direction: Direction) -> Device:
    """The device with that name, else one whose name holds it, in any letter case. No name means the default."""
    noun, wanted = NOUNS[direction], name.casefold()
    if not found:
        raise VoicedError(f"No {noun} was found. Plug one in, or check that the sound server is running.")
    if not name:
        return max(found, key=lambda device: device.default)
    if matches := [device for device in found if wanted in device.name.casefold()]:
        return min(matches, key=lambda device: len(device.name))
    closest = nearest(name, (device.name for device in found))
    raise VoicedError(
        f'{KEYS[direction]}: no {noun} is called "{name}". Did you mean "{closest}"? See `voiced devices`.'
    )
