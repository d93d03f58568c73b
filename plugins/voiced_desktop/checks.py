"""What this desktop can and cannot do, for `voiced doctor`. Nothing on the screen is read."""

import asyncio
from collections.abc import Callable

from voiced import VoicedError
from voiced_desktop.system import keyboard, notifications, power, screenshots
from voiced_desktop.system.programs import Command, installed, on_screen
from voiced_desktop.system.window_managers import manager


async def findings() -> dict[str, str | Exception]:
    """A line for what works, and one for each thing that does not."""
    try:
        kind = on_screen(wayland="Wayland", x11="X11", mac="macOS")
    except VoicedError as error:
        return {"desktop": Warning(str(error))}
    checks: dict[str, Callable[[], object]] = {
        "typing": keyboard.typist,
        "selection": _clipboard,
        "windows": lambda: manager().windows(),
        "screenshots": screenshots.check,
        "screen text": lambda: installed([["tesseract"]], "read the screen"),
        "files": lambda: installed([["open" if kind == "macOS" else "xdg-open"]], "open files and pages"),
        "notifications": notifications.server,
        "brightness": power.brightness,
        "battery": power.battery,
    }
    lacking: dict[str, str | Exception] = {}
    for subject, check in checks.items():
        try:
            if asyncio.iscoroutine(result := check()):
                await result
        except VoicedError as error:
            lacking[subject] = Warning(str(error))
    return {"desktop": f"{kind}: {', '.join(one for one in checks if one not in lacking) or 'nothing yet'}", **lacking}


def _clipboard() -> None:
    programs: list[Command] = on_screen(wayland=[["wl-paste"]], x11=[["xclip"], ["xsel"]], mac=[["pbpaste"]])
    installed(programs, "read the clipboard and the selection")
