"""The desktop's notification server: showing a notification with buttons, and do not disturb."""

import asyncio
import html
from collections.abc import Sequence
from contextlib import suppress

from voiced import VoicedError
from voiced_desktop.locale import say
from voiced_desktop.system.bus import BusError, Interface, connected, variant
from voiced_desktop.system.programs import run

SERVER = Interface("org.freedesktop.Notifications", "/org/freedesktop/Notifications", "org.freedesktop.Notifications")
DUNST = Interface(SERVER.service, SERVER.path, "org.dunstproject.cmd0")
SWAYNC = Interface("org.erikreider.swaync.cc", "/org/erikreider/swaync/cc", "org.erikreider.swaync.cc")
GNOME_BANNERS = ["org.gnome.desktop.notifications", "show-banners"]
CRITICAL, UNTIL_CLOSED = 2, 0


async def server() -> str:
    try:
        return str(await SERVER.call("GetServerInformation"))
    except BusError:
        raise VoicedError("No notification server is running. Start one, such as dunst.") from None


async def ask(text: str, buttons: Sequence[str]) -> str | None:
    """Show it until a button is pressed, and return that one. None if it is dismissed. Cancelling takes it down."""
    async with connected() as bus:
        signals = await SERVER.signals(bus)
        is_markup = "body-markup" in await SERVER.call_on(bus, "GetCapabilities")
        body = (html.escape(text, quote=False) if is_markup else text).replace("\0", "")
        actions, hints = [word for one in buttons for word in (one, one)], {"urgency": variant("y", CRITICAL)}
        details = "voiced", 0, "alarm-symbolic", "voiced", body, actions, hints, UNTIL_CLOSED
        number = await SERVER.call_on(bus, "Notify", "susssasa{sv}i", *details)
        try:
            while True:
                signal, (about, *values) = await signals.get()
                if about == number and signal in ("ActionInvoked", "NotificationClosed"):
                    return values[0] if values[0] in buttons else None
        finally:
            with suppress(BusError):
                await SERVER.call_on(bus, "CloseNotification", "u", number)


async def hold_back(on: bool) -> bool:
    """Switch do not disturb, and return whether it was on. The standard has no call for that, so each has its own."""
    match await server():
        case "dunst":
            was = (await DUNST.properties())["paused"]
            await DUNST.set("paused", "b", on)
        case "SwayNotificationCenter":
            was = await SWAYNC.call("GetDnd")
            await SWAYNC.call("SetDnd", "b", on)
        case "gnome-shell":
            was = await _gsettings("get", *GNOME_BANNERS) == "false"
            await _gsettings("set", *GNOME_BANNERS, str(not on).lower())
        case other:
            raise VoicedError(say("do-not-disturb-unknown", server=other))
    return bool(was)


async def _gsettings(*arguments: str) -> str:
    return await asyncio.to_thread(run, [["gsettings", *arguments]], "switch do not disturb")
