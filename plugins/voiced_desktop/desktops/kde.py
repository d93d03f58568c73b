"""KDE Plasma 5 and 6."""

import asyncio
import json
import secrets
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from voiced import VoicedError
from voiced_desktop.desktops import owned, portal, wayland
from voiced_desktop.desktops.parts import Copy, Desktop, Which, Window, WindowManager
from voiced_desktop.desktops.shell import HOTKEYS, OnKey, Shell, bound
from voiced_desktop.locale import say
from voiced_desktop.system import notifications
from voiced_desktop.system.bus import BusError, Interface, blocking, connected, owners_of
from voiced_desktop.system.programs import PATIENCE, Command, environment, installed

if TYPE_CHECKING:
    from dbus_fast.aio import MessageBus

KWIN = "org.kde.KWin"
SCRIPTING = Interface(KWIN, "/Scripting", "org.kde.kwin.Scripting")
SCRIPT = """const [action, id, caller] = %s;
const six = Boolean(workspace.windowList), active = six ? workspace.activeWindow : workspace.activeClient;
const windows = Array.from(six ? workspace.windowList() : workspace.clientList())
    .filter(one => !one.specialWindow && (!one.skipTaskbar || one === active));
for (const one of windows.filter(one => String(one.internalId) === id)) {
    if (action === "close") one.closeWindow();
    else workspace[six ? "activeWindow" : "activeClient"] = one;
}
callDBus(caller, "/", "voiced.KWin", "Windows", JSON.stringify(windows.map(one => ({
    id: String(one.internalId), identity: String(one.resourceClass), title: one.caption, focused: one === active,
}))));"""
SHORTCUTS = Interface("org.kde.kglobalaccel", "/kglobalaccel", "org.kde.KGlobalAccel")
SUPER_ALT, PRESENT, OVERWRITE = 0x1800_0000, 2, 4
"""Qt's number for those keys, and two flags of a shortcut."""


class Selections(wayland.WlClipboard):
    """Until something has been copied after a login, KWin 5 tells wl-paste nothing, and that waits for ever."""

    def check(self) -> None:
        installed([["wl-paste"]], "read the clipboard")
        owned.is_set("clipboard")

    def read(self, which: Which) -> str:
        return super().read(which) if owned.is_set(which) else ""

    def save(self, which: Which) -> Copy:
        return super().save(which) if owned.is_set(which) else {}


class KWin(WindowManager):
    """Each call runs a small script in the compositor, so nothing need be installed."""

    def windows(self) -> list[Window]:
        return [Window(**one) for one in blocking(_run_script("list", ""))]

    def focus(self, window: Window) -> None:
        blocking(_run_script("focus", window.id))

    def close(self, window: Window) -> None:
        blocking(_run_script("close", window.id))


async def _run_script(action: str, window: str) -> Any:
    from dbus_fast import Message

    def take(message: Message) -> Message | None:
        if message.interface != "voiced.KWin" or answer.done():
            return None
        answer.set_result(json.loads(message.body[0]))
        return Message.new_method_return(message)

    answer, name = asyncio.get_running_loop().create_future(), f"voiced{secrets.token_hex(4)}"
    async with connected() as bus:
        with tempfile.NamedTemporaryFile("w", suffix=".js", dir=environment().get("XDG_RUNTIME_DIR")) as file:
            print(SCRIPT % json.dumps([action, window, bus.unique_name]), file=file, flush=True)
            bus.add_message_handler(take)
            await SCRIPTING.call_on(bus, "loadScript", "ss", file.name, name)
            try:
                await SCRIPTING.call_on(bus, "start")  # A script's own path differs between releases.
                async with asyncio.timeout(PATIENCE):
                    return await answer
            except TimeoutError:
                raise VoicedError("KWin did not answer, so I cannot see the windows.") from None
            finally:
                await SCRIPTING.call_on(bus, "unloadScript", "s", name)


class Plasma(Shell):
    def install(self, voiced: Command) -> Iterator[str]:
        yield from (bound(name, blocking(_bind(name))) for name in HOTKEYS)
        yield "Tap one to start and again to stop, or hold it while you talk."
        if environment().get("WAYLAND_DISPLAY"):
            yield "Asking to use the keyboard. Agree if the desktop asks, and let it remember that."
            KEYBOARD.ask_leave()

    def uninstall(self) -> None:
        portal.forget_leave()
        for name in HOTKEYS:
            with suppress(BusError):
                blocking(SHORTCUTS.call("unregister", "ss", "voiced", name))

    async def watch_hotkeys(self, on_key: OnKey) -> None:
        async with connected() as bus, asyncio.TaskGroup() as group:
            group.create_task(_pass_on(await _component("voiced").signals(bus), on_key))
            async for _ in owners_of(bus, SHORTCUTS.service):
                with suppress(BusError):  # Setup has bound none.
                    for name in await _component("voiced").call_on(bus, "shortcutNames"):
                        await _set_keys(bus, name, [], PRESENT)  # It keeps the keys that it has stored.

    async def hold_back(self, on: bool) -> bool:
        """By the same switch as the user's own, so that either can undo it, and it outlasts the daemon."""
        await notifications.server()
        if (was := await _is_quiet()) != on:
            await _component("plasmashell").call("invokeShortcut", "s", "toggle do not disturb")
            for _ in range(20):
                if await _is_quiet() == on:
                    return was
                await asyncio.sleep(0.1)
            raise VoicedError(say("do-not-disturb-failed"))
        return was


async def _is_quiet() -> bool:
    return bool((await notifications.SERVER.properties()).get("Inhibited"))


def _component(name: str) -> Interface:
    return Interface(SHORTCUTS.service, f"/component/{name}", "org.kde.kglobalaccel.Component")


async def _bind(name: str) -> str | None:
    """The letter that it has got. KDE gives none that is taken."""
    async with connected() as bus:
        for letter in HOTKEYS[name]:
            if await _set_keys(bus, name, [SUPER_ALT | ord(letter)], PRESENT | OVERWRITE):
                return letter
    return None


async def _set_keys(bus: "MessageBus", name: str, keys: list[int], flags: int) -> bool:
    action = ["voiced", name, "voiced", say(f"hotkey-{name}")]
    await SHORTCUTS.call_on(bus, "doRegister", "as", action)
    got = await SHORTCUTS.call_on(bus, "setShortcutKeys", "asa(ai)u", action, [[[key, 0, 0, 0]] for key in keys], flags)
    return any(any(sequence) for (sequence,) in got)


async def _pass_on(signals: asyncio.Queue[tuple[str, list[Any]]], on_key: OnKey) -> None:
    while True:
        signal, (_, name, *_) = await signals.get()
        if signal in ("globalShortcutPressed", "globalShortcutReleased"):
            KEYBOARD.note_hotkey(is_down := signal == "globalShortcutPressed")
            await on_key(name, is_down)


KEYBOARD = portal.RemoteKeyboard()
SPECTACLE = "spectacle", "--background", "--nonotify", "--fullscreen", "--output"
DESKTOP = Desktop("KDE Plasma", KEYBOARD, Selections(), KWin(), wayland.Screenshooter(*SPECTACLE))
