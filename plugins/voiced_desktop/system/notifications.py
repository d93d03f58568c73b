"""The desktop's notification server: a notification with buttons, and one that keeps changing."""

import html
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from voiced import VoicedError
from voiced_desktop.system.bus import BUS, BusError, Interface, connected, variant

if TYPE_CHECKING:
    from dbus_fast.aio import MessageBus

SERVER = Interface("org.freedesktop.Notifications", "/org/freedesktop/Notifications", "org.freedesktop.Notifications")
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
        body = await _body(bus, text)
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


class Banner:
    """One passing notification, which is rewritten in place."""

    def __init__(self, choose: Callable[[str], object]) -> None:
        self._choose, self._number = choose, 0
        self._bus: MessageBus | None = None

    async def run(self) -> None:
        async with connected() as bus:
            self._bus, signals = bus, await SERVER.signals(bus)
            try:
                while True:
                    signal, (about, *values) = await signals.get()
                    if about == self._number and signal == "ActionInvoked":
                        self._choose(values[0])
            finally:
                with suppress(BusError):
                    await self.hide()
                self._bus = None

    async def show(self, heading: str, text: str, buttons: Mapping[str, str]) -> None:
        """It never starts a server, which might be another desktop's."""
        with suppress(BusError):
            if (bus := self._bus) and await BUS.call_on(bus, "NameHasOwner", "s", SERVER.service):
                actions = [word for pair in buttons.items() for word in pair]
                hints = {"transient": variant("b", True), "suppress-sound": variant("b", True)}
                details = (
                    "voiced",
                    self._number,
                    "audio-input-microphone",
                    heading.replace("\0", ""),
                    await _body(bus, text),
                )
                self._number = await SERVER.call_on(
                    bus, "Notify", "susssasa{sv}i", *details, actions, hints, UNTIL_CLOSED
                )

    async def hide(self) -> None:
        if self._bus and self._number:
            await self.show("voiced", "", {})  # Some servers keep what a closed one last said.
            with suppress(BusError):
                await SERVER.call_on(self._bus, "CloseNotification", "u", self._number)
            self._number = 0


async def _body(bus: "MessageBus", text: str) -> str:
    is_markup = "body-markup" in await SERVER.call_on(bus, "GetCapabilities")
    return (html.escape(text, quote=False) if is_markup else text).replace("\0", "")
