"""Which window has the focus, and which keys are safe in it."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal

from voiced import VoicedError
from voiced_desktop import desktops
from voiced_desktop.system import applications
from voiced_desktop.system.applications import key

Kind = Literal["text", "browser", "terminal", "other"]
"""Only `text` is known to have no terminal in it. A page may show one, and so may a code editor."""

BY_CATEGORY: dict[Kind, set[str]] = {
    "terminal": {"TerminalEmulator", "ConsoleOnly"},
    "other": {"Development", "IDE"},
    "browser": {"WebBrowser"},
    "text": {"WordProcessor", "Presentation", "Email", "InstantMessaging", "Chat"},
}
"""By the categories of the application's desktop entries. The first that fits counts."""
PLAIN_EDITORS = (
    *("Mousepad", "org.xfce.mousepad", "gnome-text-editor", "org.gnome.TextEditor", "KWrite", "org.kde.kwrite"),
    *("FeatherPad", "Leafpad", "L3afpad", "TextEdit", "Notes", "Pages", "Mail", "Microsoft Word"),
)
"""The category TextEditor does not tell these from Kate or gVim, which have a terminal, and macOS has no categories."""


@dataclass(frozen=True)
class Focus:
    """Two that are equal are the same place to type."""

    window: str
    kind: Kind
    title: str = ""
    """A terminal's only. There it changes with the tab or the running program, and elsewhere with every edit."""

    @property
    def takes_line_breaks(self) -> bool:
        return self.kind == "text"


def focused(no_terminal_in: Collection[str] = ()) -> Focus | None:
    """None if it cannot be known. `no_terminal_in` names further applications that the user vouches for."""
    try:
        window = next((one for one in desktops.current().windows.windows() if one.focused), None)
    except VoicedError:
        return None
    if not window:
        return None
    kind = _kind(key(window.identity), no_terminal_in)
    return Focus(window.id, kind, window.title if kind == "terminal" else "")


def _kind(identity: str, no_terminal_in: Collection[str]) -> Kind:
    entries = [one for one in applications.installed() if identity in map(key, one.identities)]
    categories = {category for one in entries for category in one.categories}
    kind: Kind = next((kind for kind, signs in BY_CATEGORY.items() if signs & categories), "other")
    named = identity in map(key, (*PLAIN_EDITORS, *no_terminal_in))
    vouched = named or any(applications.named(name) in entries for name in no_terminal_in)
    return "text" if identity and vouched and kind != "terminal" else kind
