"""Finds out whether the screen is locked. Desktops differ in where they say so, so each place is asked."""

import asyncio
import os
import plistlib
import subprocess
import sys
from collections.abc import Awaitable, Sequence
from contextlib import suppress
from fnmatch import fnmatchcase
from typing import TypeVar

T = TypeVar("T")

PATIENCE, LOOK_EVERY = 5, 2
LOCKERS = "swaylock|hyprlock|waylock|gtklock|i3lock|i3lock-color|slock|xsecurelock|xlock|physlock|xtrlock"
"""Programs that run only while the screen is locked, and do not tell logind."""
SCREEN_SAVERS = tuple(f"org.{desktop}.ScreenSaver" for desktop in ("freedesktop", "gnome", "cinnamon", "mate", "xfce"))


class LockedMeanwhile(Exception):
    """The screen was locked before the work was over."""


class ScreenLock:
    """The lock as one assistant heeds it."""

    def __init__(self, enabled: bool = False, allowed: Sequence[str] = ()) -> None:
        """`allowed` has patterns for the names of what the user lets a stranger do."""
        self._enabled, self._allowed, self._waiting = enabled, allowed, asyncio.Lock()

    def allows(self, name: str) -> bool:
        return any(fnmatchcase(name, pattern) for pattern in self._allowed)

    async def is_locked(self) -> bool:
        return self._enabled and await screen_is_locked()

    async def unlocked(self) -> None:
        """Wait until it is not locked. Several callers go on in the order that they came."""
        async with self._waiting:
            while await self.is_locked():
                await asyncio.sleep(LOOK_EVERY)

    async def while_unlocked(self, work: Awaitable[T]) -> T:
        """The result of `work`. A lock cancels it, and raises `LockedMeanwhile`."""

        async def watch() -> None:
            await asyncio.sleep(LOOK_EVERY)
            while not await self.is_locked():
                await asyncio.sleep(LOOK_EVERY)
            limit.reschedule(0)

        try:
            async with asyncio.timeout(None) as limit:
                watching = asyncio.create_task(watch())
                try:
                    return await work
                finally:
                    watching.cancel()
        except TimeoutError:
            if limit.expired():
                raise LockedMeanwhile from None
            raise


async def screen_is_locked() -> bool:
    """Whether any source says so. One that is there and does not answer in time counts as locked."""
    sources = [_mac] if sys.platform == "darwin" else [_logind, _locker, _screen_saver]
    try:
        async with asyncio.timeout(PATIENCE):
            return any(await asyncio.gather(*(source() for source in sources)))
    except TimeoutError:
        return True


async def _logind() -> bool:
    return (await _output("loginctl", "show-session", "auto", "--property=LockedHint", "--value")).strip() == b"yes"


async def _locker() -> bool:
    return bool(await _output("pgrep", "-x", "-u", str(os.getuid()), "--runstates", "D,R,S,T", LOCKERS))


async def _screen_saver() -> bool:
    from dbus_fast import DBusError, Message, MessageFlag
    from dbus_fast.aio import MessageBus

    address = os.environ.get("DBUS_SESSION_BUS_ADDRESS") or f"unix:path={os.environ.get('XDG_RUNTIME_DIR')}/bus"
    with suppress(OSError, EOFError, ValueError, DBusError):
        bus = await MessageBus(address).connect()
        try:
            for name in SCREEN_SAVERS:
                path = "/" + name.replace(".", "/")
                if (await bus.call(Message(name, path, name, "GetActive", flags=MessageFlag.NO_AUTOSTART))).body == [
                    True
                ]:
                    return True
        finally:
            bus.disconnect()
    return False


async def _mac() -> bool:
    with suppress(ValueError):
        root = plistlib.loads(await _output("ioreg", "-n", "Root", "-d", "1", "-a"))
        return any(user.get("CGSSessionScreenIsLocked") for user in root.get("IOConsoleUsers", ()))
    return False


async def _output(*command: str) -> bytes:
    """What a program prints. Nothing, if it is not installed."""

    def run() -> bytes:
        with suppress(OSError, subprocess.TimeoutExpired):
            return subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, timeout=2 * PATIENCE).stdout
        return b""

    return await asyncio.to_thread(run)
