"""Opens installed applications and web addresses."""

import configparser
import os
import re
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Annotated

from voiced import Slot, VoicedError, tool
from voiced_desktop import examples
from voiced_desktop.programs import launch

ADDRESS = re.compile(r"(?i)https?://\S+|([a-z0-9-]+\.)+(com|org|net|edu|gov|info|dev|app|(?!md|py|sh|js)\w\w)(/\S*)?")
"""Not "report.pdf"."""
RESCAN = 60


def titles() -> list[str]:
    return list({title for title, _ in _applications(_folders(), time.monotonic() // RESCAN).values()})


def _installed(name: str) -> str | None:
    return name if _key(name) in _applications(_folders(), time.monotonic() // RESCAN) else None


def _application(name: str) -> tuple[str, Path]:
    """Its title and its file."""
    if not (found := _applications(_folders(), time.monotonic() // RESCAN).get(_key(name))):
        raise VoicedError(f"No application called {name} is installed.")
    return found


def _address(text: str) -> str | None:
    return text if ADDRESS.fullmatch(text := text.replace(" dot ", ".")) else None


@tool(
    sentences=["(open [up]|launch|start) [the|my|a] {name} [app|application]"],
    examples=examples.OPEN_APPLICATION,
    proposal=lambda name: f"Open {_application(name)[0]}?",
    risky=True,
)
def open_application(name: Annotated[str, Slot(_installed)]) -> str:
    """Open an installed application, by its name.

    Args:
        name: Which application?
    """
    title, path = _application(name)
    on_linux = [["gio", "launch", str(path)], ["gtk-launch", path.name], ["kioclient", "exec", str(path)]]
    launch([["open", str(path)]] if sys.platform == "darwin" else on_linux, f"open {title}")
    return f"Opening {title}."


def _looks_private(url: str) -> bool:
    """A browser's request can change a router's settings, so the user is asked."""
    host = re.split(r"[/?#\\]", url.partition("//")[2] or url)[0].rpartition("@")[2].lower()
    return not re.fullmatch(r"([\w-]+\.)+(?!local|lan\b|home\b|internal|arpa)[a-z]{2,}", host)


@tool(
    sentences=["(open [up]|go to|browse to|visit) [the (website|site|page)] {url} [in (the|my) browser]"],
    examples=examples.OPEN_URL,
    proposal=lambda url: f"Open {url} in the browser?",
    confirm=_looks_private,
    risky=True,
)
def open_url(url: Annotated[str, Slot(_address)]) -> str:
    """Show a web page in the user's browser.

    Args:
        url: What is the address?
    """
    if not ADDRESS.fullmatch(url):
        raise VoicedError("I only open web addresses, such as https://example.org.")
    address = url if re.match(r"(?i)https?://", url) else f"https://{url}"
    launch([["open" if sys.platform == "darwin" else "xdg-open", address]], "open the page")
    return f"Opening {address.split('/')[2]}."


def _folders() -> tuple[Path, ...]:
    if sys.platform == "darwin":
        return Path.home() / "Applications", Path("/Applications"), Path("/System/Applications")
    own = os.environ.get("XDG_DATA_HOME") or "~/.local/share"
    shared = (os.environ.get("XDG_DATA_DIRS") or "/usr/local/share:/usr/share").split(":")
    packaged = f"{own}/flatpak/exports/share", "/var/lib/flatpak/exports/share", "/var/lib/snapd/desktop"
    return tuple(Path(folder, "applications").expanduser() for folder in (own, *shared, *packaged))


@lru_cache(1)
def _applications(folders: tuple[Path, ...], _period: float) -> dict[str, tuple[str, Path]]:
    """By every name that it goes by. A whole name comes before "browser" or "chrome"."""
    found = list(_entries(folders))
    names = [(title, title, path) for title, _, path in found]
    names += [(kind, title, path) for title, kind, path in found]
    names += [(name.split()[-1], title, path) for name, title, path in names if name]
    names += [(re.sub(r"^(\w+\.)+|-.*", "", path.stem), title, path) for title, _, path in found]
    return {_key(name): (title, path) for name, title, path in reversed(names) if _key(name)}


def _entries(folders: tuple[Path, ...]) -> Iterator[tuple[str, str, Path]]:
    seen = set()
    for folder in folders:
        for path in sorted([*folder.glob("*.app"), *folder.glob("Utilities/*.app")]):
            yield path.stem, "", path
        for path in sorted(file for file in folder.glob("*.desktop") if file.name not in seen):
            seen.add(path.name)
            parser = configparser.ConfigParser(interpolation=None, strict=False)
            with suppress(configparser.Error, KeyError, ValueError):
                parser.read(path, "utf-8-sig")
                entry = parser["Desktop Entry"]
                if not (entry.getboolean("NoDisplay") or entry.getboolean("Hidden")):
                    yield entry["Name"], entry.get("GenericName", ""), path


def _key(name: str) -> str:
    return re.sub(r"[\W_]", "", name.casefold())
