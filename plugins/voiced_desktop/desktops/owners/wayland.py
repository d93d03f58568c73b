"""Offers a Wayland selection through the data control protocol, which wlroots compositors and KDE have."""

import json
import os
import socket
import struct
import sys
from base64 import b64decode
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from threading import Thread

MANAGERS = ("ext_data_control_manager_v1", "zwlr_data_control_manager_v1")
"""Two names for the same messages."""
DISPLAY, REGISTRY, LISTED, SEAT, MANAGER, SOURCE, DEVICE, TAKEN = range(1, 9)
"""The objects, in the order in which they are made."""
SYNC, GET_REGISTRY, BIND, CREATE_SOURCE, GET_DEVICE, OFFER = 0, 1, 0, 0, 1, 0
SET_SELECTION = {"clipboard": 0, "primary": 2}
SELECTION = {"clipboard": 1, "primary": 3}
ERROR, GLOBAL, SEND, CANCELLED = (DISPLAY, 0), (REGISTRY, 0), (SOURCE, 0), (SOURCE, 1)


class Owner:
    def __init__(self, copy: dict[str, bytes]) -> None:
        self._copy, self._received, self._pipes = copy, b"", deque[int]()
        self._socket = socket.socket(socket.AF_UNIX)
        self._socket.connect(str(Path(os.environ.get("XDG_RUNTIME_DIR", ""), os.environ["WAYLAND_DISPLAY"])))

    def _bind(self) -> None:
        self._request(DISPLAY, GET_REGISTRY, REGISTRY)
        self._request(DISPLAY, SYNC, LISTED)
        found = {_string(body[4:]): body for event, body in self._events(until=(LISTED, 0)) if event == GLOBAL}
        if not (manager := next((name for name in MANAGERS if name in found), None)) or "wl_seat" not in found:
            sys.exit("This desktop has no data control protocol.")
        for name, number in (("wl_seat", SEAT), (manager, MANAGER)):
            version = min(_number(found[name][-4:]), 2)
            self._request(REGISTRY, BIND, _number(found[name]), name, version, number)
        self._request(MANAGER, CREATE_SOURCE, SOURCE)
        self._request(MANAGER, GET_DEVICE, DEVICE, SEAT)

    def is_set(self, which: str) -> bool:
        self._bind()
        self._request(DISPLAY, SYNC, TAKEN)
        return any(event == (DEVICE, SELECTION[which]) and _number(body) for event, body in self._events((TAKEN, 0)))

    def offer(self, which: str) -> None:
        self._bind()
        for form in self._copy:
            self._request(SOURCE, OFFER, form)
        self._request(DEVICE, SET_SELECTION[which], SOURCE)
        self._request(DISPLAY, SYNC, TAKEN)
        early = list(self._events(until=(TAKEN, 0)))
        if os.fork():
            os._exit(0)
        os.setsid()
        for events in (early, self._events(until=CANCELLED)):
            for event, body in events:
                if event == SEND:  # A reader that stalls must not hold up the next.
                    Thread(target=_write, args=(self._pipes.popleft(), self._copy.get(_string(body), b""))).start()
                elif event == CANCELLED:
                    return

    def _request(self, receiver: int, code: int, *arguments: int | str) -> None:
        body = b"".join(map(_packed, arguments))
        self._socket.sendall(struct.pack("II", receiver, (len(body) + 8) << 16 | code) + body)

    def _events(self, until: tuple[int, int]) -> Iterator[tuple[tuple[int, int], bytes]]:
        """Each event's sender and code, and its arguments."""
        while True:
            sender, header = struct.unpack("II", self._read(8))
            event, body = (sender, header & 0xFFFF), self._read((header >> 16) - 8)
            if event == ERROR:
                sys.exit(_string(body[8:]))
            if event == until:
                return
            yield event, body

    def _read(self, size: int) -> bytes:
        while len(self._received) < size:
            data, pipes, _, _ = socket.recv_fds(self._socket, 4096, 32)
            if not data:
                sys.exit("The desktop closed the connection.")
            self._received += data
            self._pipes += pipes
        data, self._received = self._received[:size], self._received[size:]
        return data


def _packed(value: int | str) -> bytes:
    if isinstance(value, int):
        return struct.pack("I", value)
    text = value.encode() + b"\0"
    return struct.pack("I", len(text)) + text + bytes(-len(text) % 4)


def _number(body: bytes) -> int:
    return int.from_bytes(body[:4], sys.byteorder)


def _string(body: bytes) -> str:
    return body[4 : 3 + _number(body)].decode(errors="replace")


def _write(pipe: int, data: bytes) -> None:
    os.set_blocking(pipe, True)
    with suppress(OSError), os.fdopen(pipe, "wb") as reader:
        reader.write(data)


if __name__ == "__main__":
    try:
        if sys.argv[1] == "check":
            print("set" * Owner({}).is_set(sys.argv[2]))
        else:
            Owner({form: b64decode(data) for form, data in json.load(sys.stdin).items()}).offer(sys.argv[2])
    except OSError as fault:
        sys.exit(f"I cannot reach the desktop: {fault.strerror}.")
