"""Opens installed applications and web addresses."""

import asyncio
import re
import sys
from typing import Annotated

from voiced import Context, Slot, VoicedError, tool
from voiced_desktop import things
from voiced_desktop.locale import locale, say
from voiced_desktop.system import applications
from voiced_desktop.system.launcher import launch, open_with_its_application

MOST_OFFERED = 5
ADDRESS = re.compile(r"(?i)https?://\S+|([a-z0-9-]+\.)+(com|org|net|edu|gov|info|dev|app|(?!md|py|sh|js)\w\w)(/\S*)?")
"""Not "report.pdf"."""


def an_application(words: str) -> str | None:
    """The words, if they are any one name of an installed application."""
    categories = {category for category, names in locale.words["categories"].items() if words.lower() in names}
    of_that_kind = categories and any(categories.intersection(one.categories) for one in applications.installed())
    return words if of_that_kind or applications.named(words) else None


def _fitting(name: str) -> list[applications.Application]:
    if not (found := things.applications_named(name)):
        raise VoicedError(say("application-not-found", name=name))
    return found[:MOST_OFFERED]


def _propose_opening(name: str) -> str | bool:
    """None is needed where several fit, as the user is then asked which."""
    [first, *others] = _fitting(name)
    return not others and say("open-proposal", name=first.title)


def _address(text: str) -> str | None:
    return text if ADDRESS.fullmatch(text := text.replace(locale.words["dot"], ".")) else None


@tool(
    effect="changes",
    proposal=_propose_opening,
    risky=True,
)
async def open_application(context: Context, name: Annotated[str, Slot(an_application, kind="application")]) -> str:
    """Open an installed application, by its name.

    Args:
        name: Which application?
    """
    found = await asyncio.to_thread(_fitting, name)
    if (place := await context.choose(say("application-which"), [one.title for one in found])) is None:
        raise VoicedError(say("none-opened"))
    title, path = found[place].title, found[place].file
    on_linux = [["gio", "launch", str(path)], ["gtk-launch", path.name], ["kioclient", "exec", str(path)]]
    await asyncio.to_thread(launch, [["open", str(path)]] if sys.platform == "darwin" else on_linux, f"open {title}")
    context.mention(*things.of_applications([found[place]]))
    return say("opening", name=title)


def _looks_private(url: str) -> bool:
    """A browser's request can change a router's settings, so the user is asked."""
    host = re.split(r"[/?#\\]", url.partition("//")[2] or url)[0].rpartition("@")[2].lower()
    return not re.fullmatch(r"([\w-]+\.)+(?!local|lan\b|home\b|internal|arpa)[a-z]{2,}", host)


@tool(
    effect="changes",
    proposal=lambda url: say("url-proposal", url=url),
    confirm=_looks_private,
    risky=True,
)
def open_url(url: Annotated[str, Slot(_address)]) -> str:
    """Show a web page in the user's browser.

    Args:
        url: What is the address?
    """
    if not ADDRESS.fullmatch(url):
        raise VoicedError(say("url-refused"))
    address = url if re.match(r"(?i)https?://", url) else f"https://{url}"
    open_with_its_application(address, "open the page")
    return say("opening", name=address.split("/")[2])
