"""GNOME. On Wayland only code inside the shell may type or see the windows, so an extension of ours does that."""

import ast
import asyncio
import json
import re
import shlex
import shutil
import time
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any

import platformdirs

from voiced import VoicedError
from voiced_desktop.desktops import owned, wayland
from voiced_desktop.desktops.parts import (
    INSERT,
    SHIFT,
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
from voiced_desktop.desktops.shell import HOTKEYS, Act, Display, Item, Overlay, Shell, bound
from voiced_desktop.system.bus import BusError, Interface, blocking, connected, owners_of
from voiced_desktop.system.programs import Command, environment, output_of, run

UUID, SOURCE = "voiced@voiced", Path(__file__).with_name("gnome-extension.js")
EXTENSION = Interface("voiced.GnomeShell", "/voiced/GnomeShell", "voiced.GnomeShell")
NEEDED = "On GNOME that needs voiced's shell extension. Run `voiced setup desktop`, and then log out and in."
LIBRARIES, MODULES = "Clutter Gio GLib Meta Pango Shell St".split(), {"Main": "main", "PanelMenu": "panelMenu"}
ES_MODULES_FROM = 45
MEDIA_KEYS = "org.gnome.settings-daemon.plugins.media-keys"
BINDING = "/org/gnome/settings-daemon/plugins/media-keys/custom-keybindings/voiced-{}/"


async def ask(action: str, **arguments: Any) -> Any:
    """The extension heeds only who can read its key, which a sandboxed application cannot."""
    try:
        key = Path(environment().get("XDG_RUNTIME_DIR", ""), "voiced-gnome-shell.key").read_text()
    except OSError:
        raise BusError(NEEDED) from None
    request = json.dumps(arguments)
    return json.loads(await EXTENSION.call("Call", "sss", key, action, request, seconds=owned.SECONDS_TO_SAVE))


def _ask(action: str, **arguments: Any) -> Any:
    return blocking(ask(action, **arguments))


def desktop() -> Desktop:
    try:
        _ask("ping")
    except BusError:
        parts = (
            wayland.Typists(NEEDED),
            wayland.WlClipboard(),
            wayland.Sway(NEEDED),
            wayland.Screenshooter("gnome-screenshot", "-f"),
        )
        return Desktop("GNOME, without voiced's extension", *parts)
    return Desktop("GNOME", InputMethod(), Selections(), Windows(), Screenshots())


class InputMethod(Keyboard):
    """Text goes in as an on-screen keyboard's does, whatever the layout. A window that takes none gets it pasted."""

    paste = INSERT, SHIFT

    def check(self) -> None:
        _ask("ping")

    def type(self, text: str) -> bool:
        return bool(_ask("type", text=text))

    def press(self, key: Key, times: int, holding: Key | None) -> None:
        _ask("press", key=key.keysym, times=times, holding=holding and holding.keysym)


class Selections(Clipboard):
    writes_any_form = True

    def check(self) -> None:
        _ask("forms", which="clipboard")

    def read(self, which: Which) -> str:
        offered = _ask("forms", which=which)
        copy = self._fetch([form for form in TEXT_FORMS if form in offered][:1], which)
        return b"".join(copy.values()).decode(errors="replace")

    def save(self, which: Which) -> Copy:
        return self._fetch([*filter(wayland.is_data, _ask("forms", which=which))], which)

    def write(self, copy: Copy, which: Which, purpose: str) -> None:
        _ask("write", which=which, forms=owned.encoded(copy))

    def offer(self, copy: Copy, which: Which, purpose: str) -> None:
        """The shell can hold only one form, but it shares its clipboard with X11 programs, a moment later."""
        owner = _ask("owner", which=which)
        owned.offer(["x11.py"], copy, which, purpose)
        deadline = time.monotonic() + 2
        while time.monotonic() < deadline and (_ask("owner", which=which) == owner or not _ask("forms", which=which)):
            time.sleep(0.02)

    def _fetch(self, forms: list[str], which: Which) -> Copy:
        return owned.decoded(_ask("read", which=which, forms=forms))


class Windows(WindowManager):
    def windows(self) -> list[Window]:
        return [Window(**one) for one in _ask("windows")]

    def focus(self, window: Window) -> None:
        _ask("focus", id=window.id)

    def close(self, window: Window) -> None:
        _ask("close", id=window.id)


class Screenshots(Camera):
    def take(self, file: Path, may_ask: bool) -> None:
        _ask("screenshot", file=str(file))


class ExtensionDisplay(Display):
    """GNOME turns the extension off while the screen is locked, and it is shown the state again afterwards."""

    def __init__(self, act: Act) -> None:
        self._act = act
        self._item: Item | None = None
        self._name = ""
        """Ours on the bus. The extension takes down what it shows when that goes."""

    async def run(self) -> None:
        async with connected() as bus, asyncio.TaskGroup() as group:
            self._name = str(bus.unique_name)
            group.create_task(self._pass_on(await EXTENSION.signals(bus)))
            async for _ in owners_of(bus, EXTENSION.service):
                if self._item:
                    await self.show_item(self._item)

    async def show_item(self, item: Item) -> None:
        self._item = item
        await self._show("item", item)

    async def show_overlay(self, overlay: Overlay | None) -> None:
        await self._show("overlay", overlay or Overlay())

    async def _show(self, action: str, shown: Item | Overlay) -> None:
        with suppress(BusError):
            if self._name:
                await ask(action, daemon=self._name, **asdict(shown))

    async def _pass_on(self, signals: asyncio.Queue[tuple[str, list[Any]]]) -> None:
        while True:
            self._act((await signals.get())[1][0])


class GnomeShell(Shell):
    asks_for_screenshots = False

    def install(self, voiced: Command) -> list[str]:
        version = int(re.findall(r"\d+", run([["gnome-shell", "--version"]], "find GNOME's version"))[0])
        (folder := _folder()).mkdir(parents=True, exist_ok=True)
        (folder / "extension.js").write_text(script_for(version))
        versions = (
            range(ES_MODULES_FROM, version + 9) if version >= ES_MODULES_FROM else range(version, ES_MODULES_FROM)
        )
        about = {"uuid": UUID, "name": "voiced", "description": "Lets voiced type, see windows and show its state."}
        (folder / "metadata.json").write_text(json.dumps(about | {"shell-version": [*map(str, versions)]}))
        _list_in("org.gnome.shell", "enabled-extensions", UUID, True)
        _list_in("org.gnome.shell", "disabled-extensions", UUID, False)
        told = [bound(name, _bind(name, shlex.join([*voiced, name]))) for name in HOTKEYS]
        if _get("org.gnome.shell", "disable-user-extensions") == "true":
            told.append("Extensions are turned off. Turn them on in GNOME's Extensions application.")
        return [*told, "Log out and in, for GNOME to load voiced's extension."]

    def uninstall(self) -> None:
        _list_in("org.gnome.shell", "enabled-extensions", UUID, False)
        shutil.rmtree(_folder(), ignore_errors=True)
        for name in HOTKEYS:
            with suppress(VoicedError):  # Without gnome-settings-daemon there are none.
                _list_in(MEDIA_KEYS, "custom-keybindings", BINDING.format(name), False)
                output_of(["gsettings", "reset-recursively", _custom(BINDING.format(name))])

    async def hold_back(self, on: bool) -> bool:
        banners = "org.gnome.desktop.notifications", "show-banners"
        was = await asyncio.to_thread(_get, *banners) == "false"
        await asyncio.to_thread(_set, *banners, str(not on).lower())
        return was

    def display(self, act: Act) -> Display:
        return ExtensionDisplay(act)


def script_for(version: int) -> str:
    """The extension's source, between the imports and the entry point that this release of GNOME takes."""
    if version < ES_MODULES_FROM:
        lines = [f"const {{{', '.join(LIBRARIES)}}} = imports.gi;"]
        lines += [f"const {name} = imports.ui.{module};" for name, module in MODULES.items()]
        return "\n".join([*lines, SOURCE.read_text(), "function init() { return new Voiced(); }\n"])
    lines = [f"import {name} from 'gi://{name}';" for name in LIBRARIES]
    lines += [
        f"import * as {name} from 'resource:///org/gnome/shell/ui/{module}.js';" for name, module in MODULES.items()
    ]
    return "\n".join([*lines, SOURCE.read_text(), "export default Voiced;\n"])


def _bind(name: str, command: str) -> str | None:
    """The letter that it has got. One that the user has already given it stays."""
    if output_of(["gsettings", "list-keys", MEDIA_KEYS]) is None:
        return None
    path, others = BINDING.format(name), _listed(MEDIA_KEYS, "custom-keybindings")
    own = _get(_custom(path), "binding") if path in others else ""
    settings = [run([["gsettings", "list-recursively"]], "read the shortcuts", seconds=20)]
    settings += [_get(_custom(other), "binding") for other in others if other != path]
    taken = [
        {*re.findall(r"\w+", keys.lower().replace("mod4", "super").replace("mod1", "alt"))}
        for keys in re.findall(r"'(<[^']+)'", " ".join(settings))
    ]
    letter = next((one for one in HOTKEYS[name] if {"super", "alt", one.lower()} not in taken), None)
    if letter:
        values = {"name": f"voiced {name}", "command": command} | (
            {} if own.strip("'") else {"binding": f"<Super><Alt>{letter.lower()}"}
        )
        for key, value in values.items():
            _set(_custom(path), key, json.dumps(value, ensure_ascii=False))
        _list_in(MEDIA_KEYS, "custom-keybindings", path, True)
    return letter


def _custom(path: str) -> str:
    return f"{MEDIA_KEYS}.custom-keybinding:{path}"


def _folder() -> Path:
    return platformdirs.user_data_path("gnome-shell") / "extensions" / UUID


def _get(schema: str, key: str) -> str:
    return run([["gsettings", "get", schema, key]], "read GNOME's settings")


def _set(schema: str, key: str, value: str) -> None:
    run([["gsettings", "set", schema, key, value]], "change GNOME's settings")


def _listed(schema: str, key: str) -> list[str]:
    return list(ast.literal_eval(_get(schema, key).removeprefix("@as ")))


def _list_in(schema: str, key: str, item: str, present: bool) -> None:
    if (item in (items := _listed(schema, key))) != present:
        _set(schema, key, json.dumps([one for one in items if one != item] + [item] * present, ensure_ascii=False))
