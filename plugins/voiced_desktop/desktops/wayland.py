"""sway and the other wlroots compositors. GNOME and KDE share some of these parts."""

import json
import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from voiced import VoicedError
from voiced_desktop.desktops import owned, portal
from voiced_desktop.desktops.parts import (
    TEXT_FORMS,
    Camera,
    Clipboard,
    Copy,
    Desktop,
    Key,
    Keyboard,
    Which,
    Window,
    WindowManager,
)
from voiced_desktop.locale import say
from voiced_desktop.system.programs import (
    Command,
    environment,
    installed,
    output_of,
    run,
    run_with_bytes,
    seconds_for,
)

WTYPE, YDOTOOL = ["wtype", "-"], ["ydotool", "type", "--file", "-"]


class Typists(Keyboard):
    """wtype, or where the compositor refuses that, ydotool."""

    def __init__(self, advice: str = "") -> None:
        self._advice = advice

    def check(self) -> None:
        try:
            run([self._typist()], "type")
        except VoicedError as error:
            raise VoicedError(self._advice or str(error)) from None

    def type(self, text: str) -> bool:
        if (command := self._typist()) == YDOTOOL and not text.isascii():  # It has no keys for other letters.
            return False
        run([command], "type", text, seconds_for(len(text)))
        return True

    def press(self, key: Key, times: int, holding: Key | None) -> None:
        held = [holding] if holding else []
        if self._typist() == WTYPE:
            # wtype makes a keymap of the keys that it is given, and GTK finds no shortcut on a keymap's last key.
            words = [*(word for one in held for word in ("-M", one.name)), *["-k", key.name] * times]
            command = ["wtype", *words, "-p", "VoidSymbol"]
        elif "keycode" not in (output_of(["ydotool", "key", "--help"]) or "").lower():  # Version 0.1 takes names.
            command = [
                "ydotool",
                "key",
                *["+".join(one.name for one in (*held, key)).lower().replace("return", "enter")] * times,
            ]
        else:
            strokes = [f"{key.linux}:1", f"{key.linux}:0"] * times
            command = [
                "ydotool",
                "key",
                *(f"{one.linux}:1" for one in held),
                *strokes,
                *(f"{one.linux}:0" for one in held),
            ]
        run([command], "press a key", seconds=seconds_for(times))

    def _typist(self) -> Command:
        found = installed([WTYPE, YDOTOOL], "type")
        return found[-1] if found[1:] and output_of(WTYPE) is None else found[0]


class WlClipboard(Clipboard):
    writes_any_form = True

    def check(self) -> None:
        self._forms("clipboard")

    def read(self, which: Which) -> str:
        return owned.printed([[*_program("wl-paste", which), "--no-newline", "--type", "text"]], which)

    def save(self, which: Which) -> Copy:
        paste = [*_program("wl-paste", which), "--no-newline", "--type"]
        forms = filter(is_data, self._forms(which))
        return {form: run_with_bytes([[*paste, form]], owned.KEEP, seconds=owned.SECONDS_TO_SAVE) for form in forms}

    def write(self, copy: Copy, which: Which, purpose: str) -> None:
        """Left to guess the form, wl-copy may offer no text at all."""
        options = ["--type", *copy] if copy else ["--clear"]
        run_with_bytes([[*_program("wl-copy", which), *options]], purpose, b"".join(copy.values()))

    def offer(self, copy: Copy, which: Which, purpose: str) -> None:
        owned.offer(["wayland.py", "x11.py"], copy, which, purpose)

    def _forms(self, which: Which) -> list[str]:
        return owned.printed([[*_program("wl-paste", which), "--list-types"]], which).splitlines()


class Sway(WindowManager):
    def __init__(self, advice: str = "") -> None:
        self._advice = advice

    def windows(self) -> list[Window]:
        if not environment().get("SWAYSOCK"):
            raise VoicedError(self._advice or say("windows-hidden"))
        return list(_leaves(json.loads(run([["swaymsg", "--raw", "--type", "get_tree"]], "see the windows"))))

    def focus(self, window: Window) -> None:
        run([["swaymsg", f"[con_id={window.id}] focus"]], "switch windows")

    def close(self, window: Window) -> None:
        run([["swaymsg", f"[con_id={window.id}] kill"]], "close the window")


class Screenshooter(Camera):
    """A program that the compositor trusts, and failing that the portal."""

    def __init__(self, *command: str) -> None:
        self._command = command

    def take(self, file: Path, may_ask: bool) -> None:
        if output_of([*self._command, str(file)]) is None or not file.exists():
            shutil.move(portal.screenshot(may_ask, self._command[0]), file)


def is_data(form: str) -> bool:
    """Names in capitals are X11's requests, such as DELETE, and its older names for text."""
    return form in TEXT_FORMS or not form.isupper()


def _program(name: str, which: Which) -> list[str]:
    return [name, "--primary"] if which == "primary" else [name]


def _leaves(node: dict[str, Any]) -> Iterator[Window]:
    if node.get("pid"):
        identity = node.get("app_id") or node.get("window_properties", {}).get("class") or ""
        yield Window(str(node["id"]), identity, node["name"] or "", node["focused"])
    for child in (*node["nodes"], *node["floating_nodes"]):
        yield from _leaves(child)


DESKTOP = Desktop("Wayland", Typists(), WlClipboard(), Sway(), Screenshooter("grim"))
