"""The installed applications, by every name that they go by."""

import configparser
import os
import re
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path

RESCAN = 60


@dataclass(frozen=True)
class Application:
    title: str
    file: Path
    kind: str = ""
    """Such as "Web Browser"."""
    keywords: tuple[str, ...] = ()
    identities: tuple[str, ...] = ()
    """What its windows may call themselves: its file's name, its program's, and its window class."""
    categories: tuple[str, ...] = ()
    """Such as "TerminalEmulator"."""
    translations: tuple[str, ...] = ()
    """Its title and its kind in the desktop's language."""

    @cached_property
    def other_names(self) -> tuple[str, ...]:
        """Not its keywords, which are such words as "timer" and "internet"."""
        names = self.kind, *self.translations, *_abbreviations(self.title)[:1], *self.identities[1:]
        return tuple(dict.fromkeys(filter(None, names)))


def named(name: str) -> Application | None:
    return _by_name(_folders(), time.monotonic() // RESCAN).get(key(name))


def installed() -> list[Application]:
    """The user's own come first."""
    return _scanned(_folders(), time.monotonic() // RESCAN)


def key(name: str) -> str:
    return re.sub(r"[\W_]", "", name.casefold())


def _folders() -> tuple[Path, ...]:
    if sys.platform == "darwin":
        return Path.home() / "Applications", Path("/Applications"), Path("/System/Applications")
    own = os.environ.get("XDG_DATA_HOME") or "~/.local/share"
    shared = (os.environ.get("XDG_DATA_DIRS") or "/usr/local/share:/usr/share").split(":")
    packaged = f"{own}/flatpak/exports/share", "/var/lib/flatpak/exports/share", "/var/lib/snapd/desktop"
    return tuple(Path(folder, "applications").expanduser() for folder in (own, *shared, *packaged))


@lru_cache(1)
def _scanned(folders: tuple[Path, ...], _period: float) -> list[Application]:
    return list(_entries(folders))


@lru_cache(1)
def _by_name(folders: tuple[Path, ...], period: float) -> dict[str, Application]:
    """A whole name comes before "browser" or "chrome", and those before a keyword."""
    found = _scanned(folders, period)
    names = [(one.title, one) for one in found] + [(one.kind, one) for one in found]
    names += [(name.split()[-1], one) for name, one in names if name]
    names += [(re.sub(r"^(\w+\.)+|-.*", "", one.file.stem), one) for one in found]
    names += [(name, one) for one in found for name in (*_abbreviations(one.title), *one.identities)]
    names += [(name, one) for one in found for name in (*one.translations, *one.keywords)]
    return {key(name): one for name, one in reversed(names) if key(name)}


def _abbreviations(title: str) -> list[str]:
    """Such as "VS Code" and "Visual Studio"."""
    *first, last = title.split()
    return ["".join(word[0] for word in first) + last, " ".join(first)] if first[1:] else []


def _entries(folders: tuple[Path, ...]) -> Iterator[Application]:
    seen = set()
    for folder in folders:
        for path in sorted([*folder.glob("*.app"), *folder.glob("Utilities/*.app")]):
            yield Application(path.stem, path, identities=(path.stem,))
        for path in sorted(file for file in folder.glob("*.desktop") if file.name not in seen):
            seen.add(path.name)
            parser = configparser.ConfigParser(interpolation=None, strict=False)
            with suppress(configparser.Error, KeyError, ValueError):
                parser.read(path, "utf-8-sig")
                entry = parser["Desktop Entry"]
                if entry["Name"] and not (entry.getboolean("NoDisplay") or entry.getboolean("Hidden")):
                    yield _application(path, entry)


def _application(path: Path, entry: configparser.SectionProxy) -> Application:
    language = (os.environ.get("LANG") or "en")[:2].lower()
    translations = tuple(value for name, value in entry.items() if re.match(rf"(generic)?name\[{language}", name))
    keywords = entry.get("X-GNOME-FullName", ""), *entry.get("Keywords", "").split(";")
    program = Path(entry.get("Exec", "").strip('"').partition(" ")[0]).name
    launchers = ("env", "flatpak", "sh", "bash", "snap")
    identities = path.stem, entry.get("StartupWMClass", ""), "" if program in launchers else program
    categories = *entry.get("Categories", "").split(";"), "ConsoleOnly" if entry.get("Terminal") == "true" else ""
    return Application(
        entry["Name"],
        path,
        entry.get("GenericName", ""),
        keywords,
        tuple(filter(None, identities)),
        categories,
        translations,
    )
