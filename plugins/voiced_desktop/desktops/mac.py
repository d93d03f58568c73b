"""macOS, where a whole application stands for its windows."""

from pathlib import Path

from voiced import VoicedError
from voiced_desktop.desktops import owned
from voiced_desktop.desktops.parts import (
    CONTROL,
    SHIFT,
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
from voiced_desktop.desktops.shell import Shell
from voiced_desktop.system.programs import applescript, installed, run, run_with_bytes, seconds_for

EVENTS = 'tell application "System Events" to'
SELECTED = f"""{EVENTS} tell (first process whose frontmost is true)
return value of attribute "AXSelectedText" of (get value of attribute "AXFocusedUIElement")
end tell"""


class Keystrokes(Keyboard):
    def check(self) -> None:
        if run([applescript(f"{EVENTS} get UI elements enabled")], "type") == "false":
            raise VoicedError("To type I need the Accessibility permission. Give it in Privacy & Security.")

    def type(self, text: str) -> bool:
        run([applescript(f"{EVENTS} keystroke (item 1 of argv)", text)], "type", seconds=seconds_for(len(text)))
        return True

    def press(self, key: Key, times: int, holding: Key | None) -> None:
        using = {None: "", SHIFT: "using shift down", CONTROL: "using command down"}[holding]
        script = f"repeat {times} times\n{EVENTS} key code {key.mac} {using}\nend"
        run([applescript(script)], "press a key", seconds=seconds_for(times))


class Pasteboard(Clipboard):
    selection_lingers = False

    def check(self) -> None:
        installed([["pbpaste"]], "read the clipboard")

    def read(self, which: Which) -> str:
        return owned.printed([["pbpaste"] if which == "clipboard" else applescript(SELECTED)], which)

    def save(self, which: Which) -> Copy:
        return owned.save("mac.js", which)

    def write(self, copy: Copy, which: Which, purpose: str) -> None:
        run_with_bytes([["pbcopy"]], purpose, b"".join(copy.values()))

    def offer(self, copy: Copy, which: Which, purpose: str) -> None:
        owned.offer(["mac.js"], copy, which, purpose)


class Applications(WindowManager):
    def windows(self) -> list[Window]:
        shown, front = self._processes("background only is false"), self._processes("frontmost is true")
        return [Window(name, name, name, name in front) for name in shown]

    def focus(self, window: Window) -> None:
        run([applescript("tell application (item 1 of argv) to activate", window.id)], "switch windows")

    def close(self, window: Window) -> None:
        run([applescript("tell application (item 1 of argv) to quit", window.id)], "close it")

    def _processes(self, condition: str) -> list[str]:
        script = f"{EVENTS} get displayed name of every process whose {condition}"
        return run([applescript(script)], "see the windows").split(", ")


class Screencapture(Camera):
    def take(self, file: Path, may_ask: bool) -> None:
        run([["screencapture", "-x", str(file)]], "take a screenshot")


class MacShell(Shell):
    lockers = (("pmset", "displaysleepnow"),)
    shows_the_lock = False
    has_a_bus = False


DESKTOP = Desktop("macOS", Keystrokes(), Pasteboard(), Applications(), Screencapture())
