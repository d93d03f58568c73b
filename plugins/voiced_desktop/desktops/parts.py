"""What each desktop provides. Every call blocks, and raises `VoicedError` with advice that fits that desktop."""

import time
from abc import ABC, abstractmethod
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple

Which = Literal["clipboard", "primary"]
"""`primary` is the selected text."""
Copy = dict[str, bytes]
"""The data in each form, by the form's name."""

TEXT_FORMS = ("text/plain;charset=utf-8", "UTF8_STRING", "public.utf8-plain-text", "text/plain", "STRING", "TEXT")
"""The names under which plain text is offered, the surest first."""
SECONDS_TO_ARRIVE = 2


class Key(NamedTuple):
    """A key, as X11 names and numbers it, and as Linux and macOS number it."""

    name: str
    keysym: int
    linux: int
    mac: int


SHIFT, CONTROL = Key("shift", 0xFFE1, 42, 56), Key("ctrl", 0xFFE3, 29, 55)
BACKSPACE, ENTER = Key("BackSpace", 0xFF08, 14, 51), Key("Return", 0xFF0D, 28, 36)
LEFT, RIGHT = Key("Left", 0xFF51, 105, 123), Key("Right", 0xFF53, 106, 124)
INSERT, V = Key("Insert", 0xFF63, 110, 114), Key("v", 0x76, 47, 9)


class Keyboard(ABC):
    paste = V, CONTROL
    """The keys that paste the clipboard in an editor."""

    @abstractmethod
    def check(self) -> None:
        """Raise unless it could type now."""

    @abstractmethod
    def type(self, text: str) -> bool:
        """Type every character of one line. False, with nothing typed, if it must be pasted."""

    @abstractmethod
    def press(self, key: Key, times: int, holding: Key | None) -> None: ...


class Clipboard(ABC):
    selection_lingers = True
    """The selected text is the last that was selected in any window, and can be set."""
    writes_any_form = False
    """`write` takes one form of any kind, and not only plain text."""

    @abstractmethod
    def check(self) -> None:
        """Raise unless it can be read and set. Nothing is read."""

    @abstractmethod
    def read(self, which: Which) -> str:
        """Empty if there is no text, as when a picture has been copied."""

    @abstractmethod
    def save(self, which: Which) -> Copy: ...

    @abstractmethod
    def write(self, copy: Copy, which: Which, purpose: str) -> None:
        """Offer one form that it `takes`, or with none, clear it."""

    @abstractmethod
    def offer(self, copy: Copy, which: Which, purpose: str) -> None:
        """Offer several forms at once, or raise and change nothing."""

    def takes(self, copy: Copy) -> bool:
        """Whether `write` loses nothing of it."""
        return (self.writes_any_form and len(copy) == 1) or copy.keys() <= set(TEXT_FORMS)

    def becomes(self, text: str, which: Which) -> bool:
        """Whether it holds this text, now or in a moment."""
        deadline = time.monotonic() + SECONDS_TO_ARRIVE
        while not (same := self.read(which) == text) and time.monotonic() < deadline:
            time.sleep(0.05)
        return same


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


class Camera(ABC):
    @abstractmethod
    def take(self, file: Path, may_ask: bool) -> None:
        """Save the whole screen as a PNG. Only if it `may_ask` does it show a dialog for permission."""


@dataclass(frozen=True)
class Desktop:
    name: str
    keyboard: Keyboard
    clipboard: Clipboard
    windows: WindowManager
    camera: Camera
