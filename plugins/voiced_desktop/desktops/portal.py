"""The desktop portals for screenshots and key presses. Their dialogs are shown in `voiced setup`, and never later."""

import asyncio
import math
import secrets
import time
from contextlib import AsyncExitStack, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import unquote, urlparse

import platformdirs

from voiced import VoicedError
from voiced_desktop.desktops.parts import INSERT, SHIFT, Key, Keyboard
from voiced_desktop.locale import say
from voiced_desktop.system.bus import BUS, BusError, Interface, blocking, connected, variant

if TYPE_CHECKING:
    from dbus_fast.aio import MessageBus

PORTAL, PATH = "org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop"
SCREENSHOT, REMOTE = (
    Interface(PORTAL, PATH, f"org.freedesktop.portal.{name}") for name in ("Screenshot", "RemoteDesktop")
)
PERMISSIONS = Interface(
    "org.freedesktop.impl.portal.PermissionStore",
    "/org/freedesktop/impl/portal/PermissionStore",
    "org.freedesktop.impl.portal.PermissionStore",
)
SECONDS_TO_AGREE, SECONDS_UNASKED, SECONDS_KEPT = 60, 4, 60
SECONDS_TO_LET_GO, LONGEST_HOLD = 0.5, 100
KEYBOARD, UNTIL_REVOKED = 1, 2
NOT_ALLOWED = "The desktop has not allowed me to type. Run `voiced setup desktop`, and agree to its question."


def screenshot(may_ask: bool, program: str) -> str:
    """The file that the portal has saved. `program` would do in its place."""
    try:
        return blocking(_screenshot(may_ask))
    except BusError:
        raise VoicedError(f"To take a screenshot I need {program} or xdg-desktop-portal. Please install it.") from None


async def _screenshot(may_ask: bool) -> str:
    if not may_ask and (await SCREENSHOT.properties()).get("version", 1) > 1 and not await _screenshots_allowed():
        raise VoicedError(say("screenshot-refused"))
    async with connected() as bus:
        results = await _request(bus, SCREENSHOT, "Screenshot", "s", "", seconds=SECONDS_TO_AGREE if may_ask else 25)
    if results is None:
        raise VoicedError(say("screenshot-refused"))
    return unquote(urlparse(results["uri"]).path)


async def _screenshots_allowed() -> bool:
    with suppress(BusError):
        return ["yes"] in (await PERMISSIONS.call("Lookup", "ss", "screenshot", "screenshot")).values()
    return False


class RemoteKeyboard(Keyboard):
    """It only presses keys that every layout has, as the portal silently drops a letter that the layout lacks."""

    paste = INSERT, SHIFT

    def __init__(self) -> None:
        self._open: tuple[MessageBus, str] | None = None
        self._closing: asyncio.Task[None] | None = None
        self._connection, self._busy = AsyncExitStack(), asyncio.Lock()
        self._free_at = 0.0

    def note_hotkey(self, is_down: bool) -> None:
        """Its modifiers would join any key that is pressed meanwhile, and they are often let go last."""
        self._free_at = math.inf if is_down else time.monotonic() + SECONDS_TO_LET_GO

    def _wait_for_the_keys(self) -> None:
        deadline = time.monotonic() + LONGEST_HOLD
        while time.monotonic() < self._free_at:
            if time.monotonic() > deadline:
                self._free_at = 0
                raise VoicedError("I cannot type while the hotkey is held. For a long text, tap it to start and stop.")
            time.sleep(0.05)

    def check(self) -> None:
        blocking(self._send([]))

    def ask_leave(self) -> None:
        blocking(self._send([], may_ask=True))

    def type(self, text: str) -> bool:
        self._wait_for_the_keys()
        return False

    def press(self, key: Key, times: int, holding: Key | None) -> None:
        self._wait_for_the_keys()
        strokes = [(key, 1), (key, 0)] * times
        blocking(self._send([(holding, 1), *strokes, (holding, 0)] if holding else strokes))

    async def _send(self, strokes: list[tuple[Key, int]], may_ask: bool = False) -> None:
        """The session is kept for a minute. The desktop shows an icon for as long."""
        async with self._busy:
            if self._closing:
                self._closing.cancel()
            self._closing = asyncio.create_task(self._close_later())
            try:
                bus, session = await self._session(may_ask)
                for key, state in strokes:
                    await REMOTE.call_on(bus, "NotifyKeyboardKeysym", "oa{sv}iu", session, {}, key.keysym, state)
            except BusError as error:
                await self._close()
                raise VoicedError(
                    f"I could not type. {error} Install xdg-desktop-portal and this desktop's back end."
                ) from None

    async def _session(self, may_ask: bool) -> tuple["MessageBus", str]:
        if self._open:
            with suppress(BusError):  # The user may have ended it, or logged out.
                await Interface(PORTAL, self._open[1], "org.freedesktop.DBus.Properties").call_on(
                    self._open[0], "GetAll", "s", "org.freedesktop.portal.Session"
                )
                return self._open
        await self._close()
        if not await BUS.call("NameHasOwner", "s", PORTAL):
            await REMOTE.properties()
            await asyncio.sleep(1)  # KDE's refuses until it has found the screens.
        bus, seconds = (
            await self._connection.enter_async_context(connected()),
            SECONDS_TO_AGREE if may_ask else SECONDS_UNASKED,
        )
        token = _token_file().read_text() if _token_file().exists() else ""
        if not (token or may_ask) and (await REMOTE.properties()).get("version", 1) > 1:
            raise VoicedError(NOT_ALLOWED)
        made = await _request(bus, REMOTE, "CreateSession", "", session_handle_token=variant("s", _name()))
        options = {"types": variant("u", KEYBOARD), "persist_mode": variant("u", UNTIL_REVOKED)}
        options |= {"restore_token": variant("s", token)} if token else {}
        if (
            made
            and await _request(bus, REMOTE, "SelectDevices", "o", session := made["session_handle"], **options)
            is not None
        ):
            started = await _request(bus, REMOTE, "Start", "os", session, "", seconds=seconds)
            if started is not None:
                if token := started.get("restore_token", ""):  # Each works once.
                    _token_file().parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                    _token_file().write_text(token)
                self._open = bus, session
                return self._open
        await self._close()
        raise VoicedError(NOT_ALLOWED)

    async def _close_later(self) -> None:
        await asyncio.sleep(SECONDS_KEPT)
        async with self._busy:
            await self._close()

    async def _close(self) -> None:
        self._open = None
        await self._connection.aclose()


def forget_leave() -> None:
    _token_file().unlink(missing_ok=True)


async def _request(
    bus: "MessageBus",
    portal: Interface,
    method: str,
    signature: str,
    *arguments: Any,
    seconds: float = 10,
    **options: Any,
) -> dict[str, Any] | None:
    """Its results. None if it was refused, or not answered in time."""
    token, sender = _name(), str(bus.unique_name)[1:].replace(".", "_")
    answers = await Interface(PORTAL, f"{PATH}/request/{sender}/{token}", "org.freedesktop.portal.Request").signals(bus)
    await portal.call_on(bus, method, signature + "a{sv}", *arguments, options | {"handle_token": variant("s", token)})
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            _, (refused, results) = await answers.get()
        return None if refused else dict(results)
    return None


def _name() -> str:
    return f"voiced{secrets.token_hex(4)}"


def _token_file() -> Path:
    return platformdirs.user_data_path("voiced") / "typing-permission"
