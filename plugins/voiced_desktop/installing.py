"""What `voiced setup` adds to the desktop, and `voiced service uninstall` takes away."""

import re
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import platformdirs

from voiced import VoicedError, parse
from voiced_desktop import desktops
from voiced_desktop.system import screenshots
from voiced_desktop.system.launcher import launch_entry

VOICED = [sys.executable, "-m", "voiced"]
ENTRY = """[Desktop Entry]
Type=Application
Name=voiced
Comment=Chat with your voice assistant
Icon=audio-input-microphone
Exec={command}
Terminal=true
Categories=Utility;Accessibility;
"""


def install(ask: Callable[..., str], tell: Callable[[str], object]) -> None:
    desktops.current()
    if (
        parse.yes_or_no(ask("Add hotkeys and a launcher, and let voiced type and take screenshots? [Y/n]") or "y")
        is not True
    ):
        return
    if (shell := desktops.shell()).has_a_bus:
        _write_entry()
    for line in shell.install(VOICED):
        tell(line)
    if shell.asks_for_screenshots:
        tell("Trying a screenshot, which is not kept. Agree if the desktop asks.")
        screenshots.take(may_ask=True)


def uninstall() -> None:
    _entry().unlink(missing_ok=True)
    for shell in desktops.SHELLS:  # It may be run from another desktop, or from none.
        with suppress(VoicedError):
            shell.uninstall()


def open_the_chat() -> None:
    if not _entry().exists():
        raise VoicedError("There is no launcher for the chat. Run `voiced setup desktop`.")
    launch_entry(_entry())


def _write_entry() -> None:
    # A desktop entry's own quoting, inside its file's escapes.
    words = (
        re.sub(r'["`$\\]', r"\\\g<0>", word).replace("\\", "\\\\").replace("%", "%%") for word in (*VOICED, "chat")
    )
    _entry().parent.mkdir(parents=True, exist_ok=True)
    _entry().write_text(ENTRY.format(command=" ".join(f'"{word}"' for word in words)))


def _entry() -> Path:
    return platformdirs.user_data_path("applications") / "voiced.desktop"
