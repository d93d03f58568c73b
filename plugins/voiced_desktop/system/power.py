"""The battery, through UPower, and the screen's backlight, through logind."""

import sys
from pathlib import Path
from typing import NamedTuple

from voiced import VoicedError
from voiced_desktop.locale import say
from voiced_desktop.system.bus import BusError, Interface

BATTERY = Interface(
    "org.freedesktop.UPower", "/org/freedesktop/UPower/devices/DisplayDevice", "org.freedesktop.UPower.Device", True
)
SESSION = Interface(
    "org.freedesktop.login1", "/org/freedesktop/login1/session/auto", "org.freedesktop.login1.Session", True
)
BACKLIGHTS = Path("/sys/class/backlight")
STATES = {1: "charging", 2: "discharging", 4: "full"}


class Battery(NamedTuple):
    percent: int
    state: str
    """`charging`, `discharging`, `full`, or empty."""
    seconds: int
    """Until it is full or flat. 0 if that is not known."""


async def battery() -> Battery | None:
    if sys.platform == "darwin":
        raise VoicedError(say("battery-on-a-mac"))
    try:
        facts = await BATTERY.properties()
    except BusError:
        raise VoicedError("To read the battery I need upower. Please install it.") from None
    seconds = facts["TimeToEmpty"] or facts["TimeToFull"]
    return Battery(round(facts["Percentage"]), STATES.get(facts["State"], ""), seconds) if facts["IsPresent"] else None


def brightness() -> int:
    """In percent."""
    return round(100 * _number("brightness") / _number("max_brightness"))


async def set_brightness(percent: int) -> None:
    level = max(1, round(percent * _number("max_brightness") / 100))  # At 0, some screens go off.
    try:
        await SESSION.call("SetBrightness", "ssu", "backlight", _backlight().name, level)
    except BusError as error:
        raise VoicedError(f"I could not set the brightness, which needs logind. {error}") from None


def _number(name: str) -> int:
    return int((_backlight() / name).read_text())


def _backlight() -> Path:
    if not (found := sorted(BACKLIGHTS.glob("*"))):
        raise VoicedError(say("brightness-fixed"))
    return found[0]
