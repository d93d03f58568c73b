"""Opens installed applications and web addresses."""

import re
import sys
from typing import Annotated

from voiced import Slot, VoicedError, tool
from voiced_desktop.system import applications
from voiced_desktop.system.launcher import launch, open_with_its_application

ADDRESS = re.compile(r"(?i)https?://\S+|([a-z0-9-]+\.)+(com|org|net|edu|gov|info|dev|app|(?!md|py|sh|js)\w\w)(/\S*)?")
"""Not "report.pdf"."""


def _installed(name: str) -> str | None:
    return name if applications.named(name) else None


def _application(name: str) -> applications.Application:
    if not (found := applications.named(name)):
        raise VoicedError(f"No application called {name} is installed.")
    return found


def _address(text: str) -> str | None:
    return text if ADDRESS.fullmatch(text := text.replace(" dot ", ".")) else None


@tool(
    effect="changes",
    proposal=lambda name: f"Open {_application(name).title}?",
    risky=True,
)
def open_application(name: Annotated[str, Slot(_installed)]) -> str:
    """Open an installed application, by its name.

    Args:
        name: Which application?
    """
    found = _application(name)
    title, path = found.title, found.file
    on_linux = [["gio", "launch", str(path)], ["gtk-launch", path.name], ["kioclient", "exec", str(path)]]
    launch([["open", str(path)]] if sys.platform == "darwin" else on_linux, f"open {title}")
    return f"Opening {title}."


def _looks_private(url: str) -> bool:
    """A browser's request can change a router's settings, so the user is asked."""
    host = re.split(r"[/?#\\]", url.partition("//")[2] or url)[0].rpartition("@")[2].lower()
    return not re.fullmatch(r"([\w-]+\.)+(?!local|lan\b|home\b|internal|arpa)[a-z]{2,}", host)


@tool(
    effect="changes",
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
    open_with_its_application(address, "open the page")
    return f"Opening {address.split('/')[2]}."
