"""What macOS knows of its devices and PortAudio does not. Elsewhere there are none."""

import ctypes
import sys
from functools import cache

from voiced.audio.system import Direction

SYSTEM = 1
"""The object that holds the list of devices."""
BLUETOOTH, WIRED = (b"blue", b"blea"), (b"usb ", b"bltn")
"""Kinds of connection. USB comes before built-in, as a laptop's own microphone is off while its lid is shut."""


def default(direction: Direction) -> int | None:
    """The number of the default device."""
    return next(iter(_numbers(SYSTEM, b"dIn " if direction == "input" else b"dOut")), None)


def instead_of_a_headset() -> str | None:
    """The name of a wired microphone, if the default is a Bluetooth one."""
    if not (usual := default("input")) or _connection(usual) not in BLUETOOTH:
        return None
    microphones = [device for device in _numbers(SYSTEM, b"dev#") if _property(device, b"stm#", b"inpt")]
    wired = (device for kind in WIRED for device in microphones if _connection(device) == kind)
    return next((_property(device, b"name").partition(b"\0")[0].decode(errors="replace") for device in wired), None)


def _connection(device: int) -> bytes:
    return b"".join(number.to_bytes(4) for number in _numbers(device, b"tran"))


def _numbers(owner: int, selector: bytes) -> list[int]:
    return list(memoryview(_property(owner, selector)).cast("I"))


def _property(owner: int, selector: bytes, scope: bytes = b"glob") -> bytes:
    """Empty if the object has no such property."""
    if not (library := _library()):
        return b""
    address = (ctypes.c_uint32 * 3)(int.from_bytes(selector), int.from_bytes(scope), 0)
    data = ctypes.create_string_buffer(1024)
    size = ctypes.c_uint32(len(data))
    failed = library.AudioObjectGetPropertyData(owner, address, 0, None, ctypes.byref(size), data)
    return b"" if failed else data.raw[: size.value]


@cache
def _library() -> ctypes.CDLL | None:
    return ctypes.CDLL("/System/Library/Frameworks/CoreAudio.framework/CoreAudio") if sys.platform == "darwin" else None
