"""What this desktop can and cannot do, for `voiced doctor`. Each part is tried, and nothing is kept."""

import asyncio
import inspect
from collections.abc import Callable

from voiced import VoicedError
from voiced_desktop import desktops
from voiced_desktop.system import notifications, power, screenshots
from voiced_desktop.system.programs import installed


async def findings() -> dict[str, str | Exception]:
    """A line for what works, and one for each thing that does not."""
    try:
        desktop = await asyncio.to_thread(desktops.current)
    except VoicedError as error:
        return {"desktop": Warning(str(error))}
    checks: dict[str, Callable[[], object]] = {
        "typing": desktop.keyboard.check,
        "selection": desktop.clipboard.check,
        "windows": desktop.windows.windows,
        "screenshots": screenshots.take,
        "screen text": lambda: installed([["tesseract"]], "read the screen"),
        "files": lambda: installed([["xdg-open"], ["open"]], "open files and pages"),
        "notifications": notifications.server,
        "brightness": power.brightness,
        "battery": power.battery,
    }
    lacking: dict[str, str | Exception] = {}
    for subject, check in checks.items():
        try:
            await (check() if inspect.iscoroutinefunction(check) else asyncio.to_thread(check))
        except VoicedError as error:
            lacking[subject] = Warning(str(error))
    working = ", ".join(one for one in checks if one not in lacking)
    return {"desktop": f"{desktop.name}: {working or 'nothing yet'}", **lacking}
