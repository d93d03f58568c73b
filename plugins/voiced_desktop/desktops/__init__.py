"""A back end for each desktop. The rest of the skill knows none of their names."""

import sys

from voiced import VoicedError
from voiced_desktop.desktops import gnome, kde, mac, wayland, x11
from voiced_desktop.desktops.parts import Desktop
from voiced_desktop.desktops.shell import Shell
from voiced_desktop.system.programs import environment

SHELLS = gnome.GnomeShell(), kde.Plasma()
"""Those that have something to install."""


def current() -> Desktop:
    """It is looked up each time, as a service outlives a login. Blocks."""
    if sys.platform == "darwin":
        return mac.DESKTOP
    variables = environment()
    names = _names(variables)
    if variables.get("WAYLAND_DISPLAY"):
        return gnome.desktop() if "GNOME" in names else kde.DESKTOP if "KDE" in names else wayland.DESKTOP
    if variables.get("DISPLAY"):
        return x11.DESKTOP
    raise VoicedError("I cannot find the desktop: neither WAYLAND_DISPLAY nor DISPLAY is set. Start voiced from it.")


def shell() -> Shell:
    """GNOME's and KDE's are the same on X11 as on Wayland. Blocks."""
    if sys.platform == "darwin":
        return mac.MacShell()
    names = _names(environment())
    return gnome.GnomeShell() if "GNOME" in names else kde.Plasma() if "KDE" in names else Shell()


def closes_applications() -> bool:
    """Whether closing a window would quit its whole application."""
    return sys.platform == "darwin"


def _names(variables: dict[str, str]) -> list[str]:
    return variables.get("XDG_CURRENT_DESKTOP", "").upper().split(":")
