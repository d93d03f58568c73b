"""Running a program for a while, and reading what it costs. Linux only."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

# Places in /proc/PID/stat, counted from the field after the program's name.
PARENT, USER_TICKS, SYSTEM_TICKS = 1, 11, 12


@contextmanager
def running(command: list[str], **options: object) -> Iterator[subprocess.Popen[bytes]]:
    process = subprocess.Popen(command, **options)
    try:
        yield process
    finally:
        process.terminate()
        try:
            process.wait(5)
        except subprocess.TimeoutExpired:
            process.kill()
            process.wait()


def usage(pid: int) -> tuple[float, float]:
    """CPU seconds and resident MB of a process and its living descendants."""
    stats = {}
    for folder in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):  # A process can end meanwhile.
            stats[int(folder.name)] = (folder / "stat").read_bytes().rpartition(b")")[2].split()
    family, ticks, pages = [pid], 0, 0
    while family:
        member = family.pop()
        family += [child for child, stat in stats.items() if int(stat[PARENT]) == member]
        ticks += int(stats[member][USER_TICKS]) + int(stats[member][SYSTEM_TICKS])
        with suppress(OSError):
            pages += int(Path(f"/proc/{member}/statm").read_text().split()[1])
    return ticks / os.sysconf("SC_CLK_TCK"), pages * os.sysconf("SC_PAGE_SIZE") / 2**20
