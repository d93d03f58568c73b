"""Runs one command, keeps the end of its output, and writes down how it ended.

In the background it is a process of its own, so that a run outlasts a reload, or a `voiced ask` with no daemon. To stay
small there, it imports nothing of voiced's.

usage: watcher.py FOLDER COMMAND...
"""

import fcntl
import json
import os
import pty
import select
import signal
import subprocess
import sys
import termios
import time
import tty
from contextlib import suppress
from pathlib import Path

OUTPUT, ENDING, STOP, AFTER, BELL = "output", "ending", "stop", "after", "bell"
"""Files in a run's folder, and the named pipe beside those folders."""
KEPT_BYTES = 2**18
GRACE_SECONDS, LOOK_EVERY = 3, 0.1
NOT_FOUND, NOT_ALLOWED = 127, 126
"""The statuses that a shell gives."""


class Watcher:
    def __init__(self, folder: Path, in_terminal: bool) -> None:
        self._folder, self._in_terminal = folder, in_terminal
        self._output = (folder / OUTPUT).open("a+b", buffering=0)
        self._copies: dict[int, int | None] = {}
        """From each stream of the command's to the one of ours that shows it."""
        self._stopped_at: float | None = None
        self._family: set[int] = set()

    def run(self, command: list[str], environment: dict[str, str] | None = None) -> int:
        """Returns its exit status, or minus the signal that ended it."""
        out, error = self._streams()
        try:
            self._child = subprocess.Popen(
                command, stdout=out, stderr=error, env=environment, start_new_session=not self._in_terminal
            )
        except OSError as fault:
            os.write(error, f"{command[0]}: {fault.strerror}\n".encode(errors="replace"))
            self._copy(0)
            return self._end(NOT_FOUND if isinstance(fault, FileNotFoundError) else NOT_ALLOWED)
        finally:
            for stream in {out, error}:
                os.close(stream)
        for number in (signal.SIGTERM, signal.SIGHUP):
            signal.signal(number, lambda number, _: self._stop(number))
        for number in (signal.SIGINT, signal.SIGQUIT):  # The terminal sends these to the command too.
            signal.signal(number, lambda *_: None)
        signal.signal(signal.SIGWINCH, lambda *_: self._resize())
        return self._end(self._follow())

    def wait_its_turn(self) -> bool:
        """Until the run that its `after` file names has ended. Unless that succeeded, this one ends unstarted."""
        if not (after := self._folder / AFTER).exists():
            return True
        earlier = self._folder.with_name(after.read_text())
        while not (stopped := (self._folder / STOP).exists()) and is_watched(earlier):
            time.sleep(LOOK_EVERY)
        with suppress(OSError):
            ending = json.loads((earlier / ENDING).read_text())
            if not (stopped or ending["status"] or ending["stopped"]):
                after.unlink()
                return True
        write(self._folder / ENDING, {"status": 1, "at": time.time(), "stopped": stopped})
        return False

    def _follow(self) -> int:
        while self._child.poll() is None:
            self._copy(LOOK_EVERY)
            if self._stopped_at is None and (self._folder / STOP).exists():
                self._stop(signal.SIGTERM)
            elif self._stopped_at is not None and time.monotonic() > self._stopped_at + GRACE_SECONDS:
                self._stop(signal.SIGKILL)
        if self._stopped_at is not None:
            self._stop(signal.SIGKILL)  # For what it started.
        for _ in range(32):  # Something that it left running may write for ever.
            if not self._copy(0):
                break
        return self._child.returncode

    def _streams(self) -> tuple[int, int]:
        """The command's stdout and stderr. Where ours is a terminal it gets one, and so keeps its colours."""
        if not self._in_terminal:
            return (both := self._stream(None)), both
        out = self._stream(1)
        return out, out if os.path.sameopenfile(1, 2) else self._stream(2)

    def _stream(self, shown_on: int | None) -> int:
        is_a_terminal = shown_on is not None and os.isatty(shown_on)
        ours, theirs = pty.openpty() if is_a_terminal else os.pipe()
        self._copies[ours] = shown_on
        if is_a_terminal:
            tty.setraw(theirs)  # The real one does any translating.
            self._resize()
        return theirs

    def _resize(self) -> None:
        for stream, shown_on in self._copies.items():
            if shown_on is not None:
                with suppress(termios.error):
                    termios.tcsetwinsize(stream, termios.tcgetwinsize(shown_on))

    def _copy(self, seconds: float) -> bool:
        """Pass on what it has written. Returns whether there was anything."""
        ready = select.select([*self._copies], [], [], seconds)[0]
        for stream in ready:
            try:
                self._keep(data := os.read(stream, 2**16))
                rest, shown_on = data, self._copies[stream]
                while rest and shown_on is not None:
                    select.select([], [shown_on], [])  # Another program may have made it non-blocking.
                    with suppress(BlockingIOError):
                        rest = rest[os.write(shown_on, rest) :]
            except OSError:  # Its terminal has ended, or our reader has. The command then learns of that too.
                data = b""
            if not data:
                del self._copies[stream]
                os.close(stream)
        return bool(ready)

    def _keep(self, data: bytes) -> None:
        with suppress(OSError):  # A full disk must not disturb the command.
            self._output.write(data)
            if self._output.tell() > 2 * KEPT_BYTES:
                self._output.seek(-KEPT_BYTES, os.SEEK_END)
                end = self._output.read()
                self._output.truncate(0)
                self._output.write(end)

    def _stop(self, number: int) -> None:
        self._stopped_at = self._stopped_at or time.monotonic()
        if self._in_terminal:  # It shares our process group, which may hold the user's shell.
            self._family = _with_descendants(self._family or {self._child.pid})
        for process in self._family or [-self._child.pid]:
            with suppress(OSError):
                os.kill(process, number)

    def _end(self, status: int) -> int:
        stopped = self._stopped_at is not None or status in (-signal.SIGINT, 128 + signal.SIGINT)
        with suppress(OSError):
            write(self._folder / ENDING, {"status": status, "at": time.time(), "stopped": stopped})
        return status


def _with_descendants(processes: set[int]) -> set[int]:
    parents = dict[int, int]()
    with suppress(OSError):
        listed = subprocess.run(["ps", "-A", "-o", "pid=", "-o", "ppid="], capture_output=True, check=False).stdout
        parents = {int(pid): int(parent) for pid, parent in map(bytes.split, listed.splitlines())}
    while more := {pid for pid, parent in parents.items() if parent in processes} - processes:
        processes = processes | more
    return processes


def is_watched(folder: Path) -> bool:
    try:
        descriptor = os.open(folder, os.O_RDONLY)
    except OSError:
        return False
    try:
        fcntl.flock(descriptor, fcntl.LOCK_SH | fcntl.LOCK_NB)
    except BlockingIOError:
        return True
    finally:
        os.close(descriptor)
    return False


def write(file: Path, facts: dict[str, object]) -> None:
    """A reader finds all of it or none."""
    (draft := file.with_suffix(".draft")).write_text(json.dumps(facts))
    draft.replace(file)


def ring(folder: Path) -> bool:
    """Tell the daemon that this run has ended. Returns whether one is listening."""
    try:
        bell = os.open(folder.with_name(BELL), os.O_WRONLY | os.O_NONBLOCK)
    except OSError:
        return False
    with suppress(OSError), os.fdopen(bell, "wb") as stream:
        stream.write(b".")
    return True


if __name__ == "__main__":
    if (watcher := Watcher(Path(sys.argv[1]), in_terminal=False)).wait_its_turn():
        watcher.run(sys.argv[2:])
    ring(Path(sys.argv[1]))
