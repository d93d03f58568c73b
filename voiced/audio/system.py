"""What the system knows and PortAudio does not: a sound server's devices, and which is the default."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any, Literal

Direction = Literal["input", "output"]

HARDWARE = 0x4
"""Among a sound server's flags for a device."""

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
    muted: bool = False
    bluetooth: bool = False
    rank: tuple[bool, int] | None = None
    """Higher is better: real hardware, then the server's own priority. None for a monitor or an empty socket."""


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
        # The last is what a call raises if the server died since the call before it.
        except (pulsectl.PulseError, pulsectl.PulseDisconnected, pulsectl._pulsectl.LibPulse.CallError):
            self.close()

    def ports(self, direction: Direction) -> list[Port]:
        """The server's microphones or speakers. Empty if no server runs."""
        kind, default, listed = "source" if direction == "input" else "sink", "", []
        with self.connection() as pulse:
            if pulse:
                default = getattr(pulse.server_info(), f"default_{kind}_name")
                listed = getattr(pulse, f"{kind}_list")()
        return [_port(one, default) for one in listed]

    def close(self) -> None:
        if self._pulse:
            self._pulse.close()
            self._pulse = None


def _port(device: Any, default: str) -> Port:
    facts, socket = device.proplist, device.port_active
    usable = not device.name.endswith(".monitor") and not (socket and socket.available == "no")
    return Port(
        device.name,
        device.index,
        device.description,
        device.name == default,
        tuple(device.channel_list),
        bool(device.mute),
        facts.get("device.bus") == "bluetooth" or device.name.startswith("bluez_"),
        (bool(device.flags & HARDWARE), int(facts.get("priority.session", 0))) if usable else None,
    )


def _connected() -> Any:
    pulse = pulsectl.Pulse("voiced", connect=False)
    with suppress(pulsectl.PulseError):
        pulse.connect(autospawn=False)
        return pulse
    pulse.close()
    return None
