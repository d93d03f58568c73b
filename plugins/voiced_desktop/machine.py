"""The screen's brightness, the battery, and do not disturb."""

from typing import Literal

from voiced import Context, VoicedError, tool
from voiced_desktop.system import notifications, power

Direction = Literal["up", "down"]

STEP, DIMMEST = 10, 5


def _propose_brightness(percent: int | None = None, direction: Direction | None = None) -> str | bool:
    if direction:
        return f"Turn the screen's brightness {direction}?"
    return percent is not None and f"Set the screen's brightness to {percent} percent?"


async def _restore_brightness(kept: int) -> str:
    await power.set_brightness(kept)
    return f"The brightness is back at {kept} percent."


@tool(
    effect="changes",
    proposal=_propose_brightness,
    undo=_restore_brightness,
)
async def set_brightness(context: Context, percent: int | None = None, direction: Direction | None = None) -> str:
    """Set the brightness of the computer's screen, or move it in a direction. With no arguments, read it."""
    if percent is not None and not 0 <= percent <= 100:
        raise VoicedError("The brightness goes from 0 to 100 percent.")
    level = before = power.brightness()
    if direction or percent is not None:
        step = (percent or STEP) * (1 if direction == "up" else -1)
        level = min(max(before + step if direction else percent or 0, min(DIMMEST, before)), 100)
        await power.set_brightness(level)
        context.keep_for_undo(before)
    return f"The brightness is {level} percent."


@tool(
    effect="reads",
)
async def get_battery() -> str:
    """How full this computer's battery is, and how long it will last."""
    if not (battery := await power.battery()):
        return "This machine has no battery."
    if battery.state == "full":
        return "The battery is full."
    hours, minutes = divmod(round(battery.seconds / 60), 60)
    span = " and ".join(f"{n} {unit}{'s' * (n > 1)}" for n, unit in ((hours, "hour"), (minutes, "minute")) if n)
    level = f"The battery is at {battery.percent} percent"
    if battery.state == "charging":
        return f"{level} and charging.{f' It will be full in about {span}.' if span else ''}"
    return f"{level}{f', with about {span} left' if span else ''}."


async def _switch_back(kept: bool) -> str:
    await notifications.hold_back(kept)
    return f"Do not disturb is {'on' if kept else 'off'} again."


@tool(
    effect="changes",
    proposal=lambda on=True: f"Turn do not disturb {'on' if on else 'off'}?",
    undo=_switch_back,
)
async def do_not_disturb(context: Context, on: bool = True) -> str:
    """Hold back the desktop's notifications, or show them again."""
    if (was := await notifications.hold_back(on)) != on:
        context.keep_for_undo(was)
    return "Do not disturb is on. Alarms still ring." if on else "Do not disturb is off."
