"""What the system knows and PortAudio does not: a sound server's devices, and changes of the default."""

import ctypes
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any, Literal

Direction = Literal["input", "output"]

try:
    import pulsectl as pulsectl
except (ImportError, OSError):  # It needs libpulse, which a machine with no sound server may lack.
    pulsectl = None


@dataclass(frozen=True)
class Port:
    """A microphone or speaker as the sound server lists it."""

    id: str
    serial: int
    """A device that goes and comes back has a new one."""
    name: str
    default: bool
    positions: tuple[str, ...] = ()
    """The label of each channel, such as "front-left" or "aux0"."""


class SoundServer:
    """A connection to PulseAudio or PipeWire. It blocks, and is for one thread at a time."""

    def __init__(self) -> None:
        self._pulse: Any = None

    @contextmanager
    def connection(self) -> Iterator[Any]:
        """It is None if there is no server. If the server goes, the block ends early."""
        if not pulsectl:
            yield None
            return
        self._pulse = self._pulse or _connected()
        try:
            yield self._pulse
        except (pulsectl.PulseError, pulsectl.PulseDisconnected):
            self.close()

    def ports(self, direction: Direction) -> list[Port]:
        """The server's microphones or speakers. Empty if no server runs."""
        kind, default, listed = "source" if direction == "input" else "sink", "", []
        with self.connection() as pulse:
            if pulse:
                default = getattr(pulse.server_info(), f"default_{kind}_name")
                listed = getattr(pulse, f"{kind}_list")()
        return [
            Port(port.name, port.index, port.description, port.name == default, tuple(port.channel_list))
            for port in listed
        ]

    def close(self) -> None:
        if self._pulse:
            self._pulse.close()
            self._pulse = None


def _connected() -> Any:
    pulse = pulsectl.Pulse("voiced", connect=False)
    with suppress(pulsectl.PulseError):
        pulse.connect(autospawn=False)
        return pulse
    pulse.close()
    return None


def core_audio_default(direction: Direction) -> int | None:
    """The number of macOS's default device."""
    if sys.platform == "darwin":
        selector = b"dIn " if direction == "input" else b"dOut"
        address = (ctypes.c_uint32 * 3)(int.from_bytes(selector), int.from_bytes(b"glob"), 0)
        device, size, system_object = ctypes.c_uint32(), ctypes.c_uint32(4), 1
        ctypes.CDLL("/System/Library/Frameworks/CoreAudio.framework/CoreAudio").AudioObjectGetPropertyData(
            system_object, address, 0, None, ctypes.byref(size), ctypes.byref(device)
        )
        return device.value
    return None
