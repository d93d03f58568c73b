"""What lies around the windows: hotkeys, a panel item and an overlay, do not disturb, and the lock."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass, field

from voiced import VoicedError
from voiced_desktop.locale import say
from voiced_desktop.system import notifications, tray
from voiced_desktop.system.bus import Interface
from voiced_desktop.system.programs import Command

DUNST = Interface(notifications.SERVER.service, notifications.SERVER.path, "org.dunstproject.cmd0")
SWAYNC = Interface("org.erikreider.swaync.cc", "/org/erikreider/swaync/cc", "org.erikreider.swaync.cc")
HOTKEYS = {"listen": "TJK", "dictate": "DHY"}
"""For each command, the letters that are tried in turn, with Super and Alt."""

Act = Callable[[str], object]
"""Is told the id of what was chosen or clicked."""
OnKey = Callable[[str, bool], Awaitable[None]]
"""Is told a hotkey's command, and whether it went down or up."""


@dataclass(frozen=True)
class Item:
    """In the panel."""

    icon: str
    title: str
    menu: dict[str, str]
    """Labels by id."""


@dataclass(frozen=True)
class Overlay:
    heard: str = ""
    reply: str = ""
    buttons: dict[str, str] = field(default_factory=dict)


class Display:
    """A StatusNotifierItem, and a notification that is rewritten in place."""

    def __init__(self, act: Act) -> None:
        self._tray, self._banner = tray.Tray(act), notifications.Banner(act)

    async def run(self) -> None:
        """Until cancelled. The desktop may come and go meanwhile."""
        await asyncio.gather(self._tray.run(), self._banner.run())

    async def show_item(self, item: Item) -> None:
        self._tray.show(item.icon, item.title, item.menu)

    async def show_overlay(self, overlay: Overlay | None) -> None:
        await (self._banner.show(overlay.heard, overlay.reply, overlay.buttons) if overlay else self._banner.hide())


class Shell:
    """That of a desktop with only the standard interfaces."""

    lockers: Sequence[Command] = (("loginctl", "lock-session"), ("xdg-screensaver", "lock"))
    shows_the_lock = True
    """Whether it can be seen that a locker has worked."""
    has_a_bus = True
    asks_for_screenshots = True
    """Whether the first screenshot may bring up a question."""

    def install(self, voiced: Command) -> Iterable[str]:
        """Bind the hotkeys, and add what else is needed. Returns what to tell the user. `voiced` is how to run it."""
        return [f"Bind `{' '.join(voiced)} {name}` to a key in this desktop's own settings." for name in HOTKEYS]

    def uninstall(self) -> None:
        """Take away all that `install` added."""

    async def watch_hotkeys(self, on_key: OnKey) -> None:
        """Until cancelled, where the hotkeys do not run a command."""

    async def hold_back(self, on: bool) -> bool:
        """Switch do not disturb, and return whether it was on. The standard has no call for that."""
        match await notifications.server():
            case "dunst":
                was = (await DUNST.properties())["paused"]
                await DUNST.set("paused", "b", on)
            case "SwayNotificationCenter":
                was = await SWAYNC.call("GetDnd")
                await SWAYNC.call("SetDnd", "b", on)
            case other:
                raise VoicedError(say("do-not-disturb-unknown", server=other))
        return bool(was)

    def display(self, act: Act) -> Display:
        return Display(act)


def bound(name: str, letter: str | None) -> str:
    """What setup says of one hotkey."""
    purpose = "talks to voiced" if name == "listen" else "starts and stops dictation"
    return (
        f"Super+Alt+{letter} {purpose}." if letter else f"No free key was found for `voiced {name}`. Bind one yourself."
    )
