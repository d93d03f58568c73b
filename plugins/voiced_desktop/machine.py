"""The screen's brightness, the battery, and do not disturb."""

import asyncio
from datetime import timedelta
from typing import Literal

from voiced import Context, VoicedError, tool
from voiced_desktop import desktops
from voiced_desktop.locale import say
from voiced_desktop.system import power

Direction = Literal["up", "down"]

STEP, DIMMEST = 10, 5


def _propose_brightness(percent: int | None = None, direction: Direction | None = None) -> str | bool:
    if direction:
        return say(f"brightness-{direction}-proposal", percent=percent or None)
    return percent is not None and say("brightness-proposal", percent=percent)


async def _restore_brightness(kept: int) -> str:
    await power.set_brightness(kept)
    return say("brightness-restored", percent=kept)


@tool(
    effect="changes",
    proposal=_propose_brightness,
    undo=_restore_brightness,
)
async def set_brightness(context: Context, percent: int | None = None, direction: Direction | None = None) -> str:
    """Set the brightness of the computer's screen, or move it in a direction. With no arguments, read it."""
    if percent is not None and not 0 <= percent <= 100:
        raise VoicedError(say("brightness-range"))
    level = before = power.brightness()
    if direction or percent is not None:
        step = (percent or STEP) * (1 if direction == "up" else -1)
        level = min(max(before + step if direction else percent or 0, min(DIMMEST, before)), 100)
        await power.set_brightness(level)
        context.keep_for_undo(before)
    return say("brightness", percent=level)


@tool(
    effect="reads",
)
async def get_battery() -> str:
    """How full this computer's battery is, and how long it will last."""
    if not (battery := await power.battery()):
        return say("battery-none")
    if battery.state == "full":
        return say("battery-full")
    left = timedelta(minutes=round(battery.seconds / 60)) or None
    return say("battery-charging" if battery.state == "charging" else "battery", percent=battery.percent, left=left)


async def _hold_back(on: bool) -> bool:
    return await (await asyncio.to_thread(desktops.shell)).hold_back(on)


async def _switch_back(kept: bool) -> str:
    await _hold_back(kept)
    return say("do-not-disturb-restored", on=kept)


@tool(
    effect="changes",
    proposal=lambda on=True: say("do-not-disturb-proposal", on=on),
    undo=_switch_back,
)
async def do_not_disturb(context: Context, on: bool = True) -> str:
    """Hold back the desktop's notifications, or show them again."""
    if (was := await _hold_back(on)) != on:
        context.keep_for_undo(was)
    return say("do-not-disturb", on=on)
