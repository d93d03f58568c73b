"""How much memory this machine has for a language model."""

import os
import platform
import subprocess
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

GRAPHICS_CARDS = Path("/sys/class/drm")
APPLE_SHARE = 0.6
"""How much of its memory a Mac with Apple's own chip can give to its GPU."""


@dataclass(frozen=True)
class Machine:
    """Its memory and that of its largest GPU, in GB."""

    memory: float
    gpu_memory: float = 0


def this_machine() -> Machine:
    memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 1e9
    if (platform.system(), platform.machine()) == ("Darwin", "arm64"):
        return Machine(memory, APPLE_SHARE * memory)
    return Machine(memory, max([0, *_nvidia_bytes(), *_amd_bytes()]) / 1e9)


def _nvidia_bytes() -> list[int]:
    with suppress(OSError, subprocess.SubprocessError):
        command = ["nvidia-smi", "--query-gpu=memory.total", "--format=csv,noheader,nounits"]
        listed = subprocess.run(command, capture_output=True, text=True, timeout=5, check=True).stdout
        return [int(mebibytes) << 20 for mebibytes in listed.split() if mebibytes.isdecimal()]
    return []


def _amd_bytes() -> list[int]:
    with suppress(OSError, ValueError):
        return [int(file.read_text()) for file in GRAPHICS_CARDS.glob("card*/device/mem_info_vram_total")]
    return []
