"""Pictures of the whole screen, and the text in them. These calls block."""

import tempfile
from pathlib import Path

from voiced_desktop import desktops
from voiced_desktop.system.programs import run

SECONDS_TO_READ = 60


def take(may_ask: bool = False) -> bytes:
    """As a PNG file's bytes. Only if it `may_ask` does the desktop get to ask for permission."""
    with tempfile.TemporaryDirectory() as folder:
        desktops.current().camera.take(file := Path(folder, "screen.png"), may_ask)
        return file.read_bytes()


def text_in(picture: bytes) -> str:
    with tempfile.NamedTemporaryFile(suffix=".png") as file:
        Path(file.name).write_bytes(picture)
        found = run([["tesseract", file.name, "-"]], "read the screen", seconds=SECONDS_TO_READ)
    return "\n".join(line for line in found.splitlines() if any(map(str.isalnum, line)))
