"""Keeps the end of what a program writes to stderr, however much that is."""

import asyncio
import os
from contextlib import suppress

KEPT, AT_ONCE = 4096, 1 << 20
"""Bytes. One read empties a full pipe."""


class StderrTail:
    """Give `file` to the program, and close this once it has ended. It is read on the running event loop."""

    def __init__(self) -> None:
        self._pipe, other_end = os.pipe()
        os.set_blocking(self._pipe, False)
        self.file, self._end = os.fdopen(other_end, "w"), b""
        self._loop = asyncio.get_running_loop()
        self._loop.add_reader(self._pipe, self._read)

    def last_line(self) -> str:
        self._read()
        return self._end.decode(errors="replace").strip().rpartition("\n")[2].strip()

    def close(self) -> None:
        self._loop.remove_reader(self._pipe)
        self.file.close()
        os.close(self._pipe)

    def _read(self) -> None:
        with suppress(BlockingIOError):
            self._end = (self._end + os.read(self._pipe, AT_ONCE))[-KEPT:]
