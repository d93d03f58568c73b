"""The open windows: on X11, on sway, and on macOS, where a whole application stands for its windows."""

import json
from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from voiced import VoicedError
from voiced_desktop.locale import say
from voiced_desktop.system.programs import applescript, environment, on_screen, output_of, run


@dataclass(frozen=True)
class Window:
    id: str
    identity: str
    """What its application calls itself."""
    title: str
    focused: bool


class WindowManager(ABC):
    @abstractmethod
    def windows(self) -> list[Window]: ...

    @abstractmethod
    def focus(self, window: Window) -> None: ...

    @abstractmethod
    def close(self, window: Window) -> None:
        """Ask it to close, as its own button does."""


class X11(WindowManager):
    def windows(self) -> list[Window]:
        lines = run([["wmctrl", "-l", "-x"]], "see the windows", locale="C.UTF-8").splitlines()
        active = (output_of(["xdotool", "getactivewindow"]) or "").strip()
        return [
            Window(number, _class(names), "".join(title), str(int(number, 16)) == active)
            for number, desktop, names, _host, *title in (line.split(maxsplit=4) for line in lines)
            if desktop != "-1"  # Panels and the background are on every desktop.
        ]

    def focus(self, window: Window) -> None:
        run([["wmctrl", "-i", "-a", window.id]], "switch windows")

    def close(self, window: Window) -> None:
        run([["wmctrl", "-i", "-c", window.id]], "close the window")


class Sway(WindowManager):
    def windows(self) -> list[Window]:
        if not environment().get("SWAYSOCK"):
            raise VoicedError(say("windows-hidden"))
        return list(_leaves(json.loads(run([["swaymsg", "--raw", "--type", "get_tree"]], "see the windows"))))

    def focus(self, window: Window) -> None:
        run([["swaymsg", f"[con_id={window.id}] focus"]], "switch windows")

    def close(self, window: Window) -> None:
        run([["swaymsg", f"[con_id={window.id}] kill"]], "close the window")


class Mac(WindowManager):
    def windows(self) -> list[Window]:
        shown, front = self._processes("background only is false"), self._processes("frontmost is true")
        return [Window(name, name, name, name in front) for name in shown]

    def focus(self, window: Window) -> None:
        run([applescript("tell application (item 1 of argv) to activate", window.id)], "switch windows")

    def close(self, window: Window) -> None:
        run([applescript("tell application (item 1 of argv) to quit", window.id)], "close it")

    def _processes(self, condition: str) -> list[str]:
        script = f'tell application "System Events" to get displayed name of every process whose {condition}'
        return run([applescript(script)], "see the windows").split(", ")


def manager() -> WindowManager:
    return on_screen(wayland=Sway(), x11=X11(), mac=Mac())


def _class(names: str) -> str:
    """The second of "instance.Class", either of which may hold dots."""
    parts = names.split(".")
    return ".".join(parts[len(parts) // 2 :])


def _leaves(node: dict[str, Any]) -> Iterator[Window]:
    if node.get("pid"):
        identity = node.get("app_id") or node.get("window_properties", {}).get("class") or ""
        yield Window(str(node["id"]), identity, node["name"] or "", node["focused"])
    for child in (*node["nodes"], *node["floating_nodes"]):
        yield from _leaves(child)
