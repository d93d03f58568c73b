"""X11, under any window manager."""

from pathlib import Path

from voiced import VoicedError
from voiced_desktop.desktops import owned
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
from voiced_desktop.system.programs import environment, output_of, run, run_with_bytes, seconds_for


class Xdotool(Keyboard):
    def check(self) -> None:
        run([["xdotool", "getmouselocation"]], "type")

    def type(self, text: str) -> bool:
        """For any other letter it borrows a key, faster than a window can follow."""
        if text.isascii():
            run(
                [["xdotool", "type", "--clearmodifiers", "--delay", "2", "--file", "-"]],
                "type",
                text,
                seconds_for(len(text)),
            )
        return text.isascii()

    def press(self, key: Key, times: int, holding: Key | None) -> None:
        names = [f"{holding.name}+{key.name}" if holding else key.name] * times
        run([["xdotool", "key", "--clearmodifiers", "--delay", "2", *names]], "press a key", seconds=seconds_for(times))


class Selections(Clipboard):
    def check(self) -> None:
        owned.printed([["xclip", "-selection", "secondary", "-out"], ["xsel", "--secondary", "--output"]], "clipboard")

    def read(self, which: Which) -> str:
        xclip = ["xclip", "-selection", which, "-out"]
        # Some owners answer a request for text with whatever they hold.
        if (offered := output_of([*xclip, "-target", "TARGETS"])) and set(offered.split()).isdisjoint(TEXT_FORMS):
            return ""
        return owned.printed([xclip, ["xsel", f"--{which}", "--output"]], which)

    def save(self, which: Which) -> Copy:
        return owned.save("x11.py", which)

    def write(self, copy: Copy, which: Which, purpose: str) -> None:
        commands = [["xclip", "-selection", which, "-in"], ["xsel", f"--{which}", "--input"]]
        run_with_bytes(commands, purpose, b"".join(copy.values()))

    def offer(self, copy: Copy, which: Which, purpose: str) -> None:
        owned.offer(["x11.py"], copy, which, purpose)


class Wmctrl(WindowManager):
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


class Grabber(Camera):
    def take(self, file: Path, may_ask: bool) -> None:
        import mss

        try:
            with mss.MSS(display=environment()["DISPLAY"]) as screen:
                screen.shot(mon=-1, output=str(file))
        except mss.ScreenShotError as error:
            raise VoicedError(f"I could not take a screenshot: {error}") from None


def _class(names: str) -> str:
    """The second of "instance.Class", either of which may hold dots."""
    parts = names.split(".")
    return ".".join(parts[len(parts) // 2 :])


DESKTOP = Desktop("X11", Xdotool(), Selections(), Wmctrl(), Grabber())
