"""Listing, switching to and closing windows."""

import asyncio
import re
import sys
import time
from collections import Counter
from functools import lru_cache
from typing import Annotated

from voiced import Context, Slot, VoicedError, tool
from voiced_desktop.system import applications
from voiced_desktop.system.applications import key
from voiced_desktop.system.window_managers import Window, manager

MOST_OFFERED, LONGEST_TITLE = 5, 60
SECONDS_TO_CLOSE = 2.0
NOT_A_NAME = frozenset("the a an my this that it to of in on and all new window windows tab app".split())


def _label(window: Window) -> str:
    """Its application's name."""
    known = (one.title for one in applications.installed() if key(window.identity) in map(key, one.identities))
    return min(known, key=len, default=window.identity.rpartition(".")[2] or "an unnamed window")


def _fitting(name: str, windows: list[Window]) -> list[Window]:
    """Those of the application with that name, or else those whose title has all of its words."""
    application, words = applications.named(name), set(re.findall(r"\w+", name.casefold()))
    identities = set(map(key, [name, *(application.identities if application else ())]))
    own = [one for one in windows if {key(one.identity), key(_label(one))} & identities]
    if own or not words - NOT_A_NAME:
        return own
    return [one for one in windows if words <= set(re.findall(r"\w+", one.title.casefold()))]


@lru_cache(1)
def _open_lately(_second: float) -> list[Window]:
    try:
        return manager().windows()
    except VoicedError:
        return []


def _a_window(name: str) -> str | None:
    return name if applications.named(name) or _fitting(name, _open_lately(time.monotonic() // 1)) else None


Name = Annotated[str, Slot(_a_window)]


def _short(title: str) -> str:
    """Without the folders of a path, which nobody would say."""
    return re.sub(r"(?<!\S)~?/(\S+/)+(?=\S)", "", title)[:LONGEST_TITLE]


async def _chosen(context: Context, name: str, windows: list[Window]) -> Window:
    if not (found := _fitting(name, windows)[:MOST_OFFERED]):
        raise VoicedError(f"No {name} window is open.")
    if (place := await context.choose("Which one", [_short(one.title) for one in found])) is None:
        raise VoicedError("I could not tell which, so I left them as they are.")
    return found[place]


@tool(
    effect="reads",
)
def list_windows() -> str:
    """List the applications that have a window open."""
    counts = Counter(map(_label, manager().windows()))
    names = [name if count == 1 else f"{name} ({count} windows)" for name, count in counts.items()]
    return f"Open now: {', '.join(names)}." if names else "No window is open."


def _switch_back(kept: str) -> str:
    if not (earlier := next((one for one in manager().windows() if one.id == kept), None)):
        raise VoicedError("The earlier window has been closed.")
    manager().focus(earlier)
    return f"I switched back to {_label(earlier)}."


@tool(
    effect="changes",
    proposal=lambda name: f"Switch to {name}?",
    undo=_switch_back,
)
async def switch_window(context: Context, name: Name) -> str:
    """Bring an open window to the front, by its application's name or words of its title.

    Args:
        name: Which window?
    """
    windows = await asyncio.to_thread(manager().windows)
    await asyncio.to_thread(manager().focus, window := await _chosen(context, name, windows))
    if earlier := next((one for one in windows if one.focused), None):
        context.keep_for_undo(earlier.id)
    context.mention(f"the {name} window")
    return f"Switched to {_label(window)}."


@tool(
    effect="destroys",
    proposal=lambda name=None: f"Close {name or 'this window'}?",
    confirm=lambda: sys.platform == "darwin" and "That quits the whole application, with all of its windows. Shall I?",
    risky=True,
)
async def close_window(context: Context, name: Annotated[str | None, Slot(_a_window)] = None) -> str:
    """Ask a window to close, by its application's name or words of its title. With no name, the focused one."""
    windows = await asyncio.to_thread(manager().windows)
    window = await _chosen(context, name, windows) if name else next((one for one in windows if one.focused), None)
    if not window:
        raise VoicedError("I cannot tell which window has the focus. Say its name.")
    await asyncio.to_thread(manager().close, window)
    deadline = time.monotonic() + SECONDS_TO_CLOSE
    while any(one.id == window.id for one in await asyncio.to_thread(manager().windows)):
        if time.monotonic() > deadline:
            return f"{_label(window)} is still open. It may be asking you something."
        await asyncio.sleep(0.1)
    return f"I closed {_label(window)}."
