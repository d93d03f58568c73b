"""Listing, switching to and closing windows."""

import asyncio
import re
import time
from collections import Counter
from typing import Annotated

from voiced import Context, Slot, VoicedError, tool
from voiced_desktop import desktops, things
from voiced_desktop.locale import locale, say
from voiced_desktop.opening import an_application
from voiced_desktop.things import OpenWindow

MOST_OFFERED = 5
SECONDS_TO_CLOSE = 2.0


def _plainly_a_window(words: str) -> str | None:
    """An application's name, or words such as "the budget window", whether or not that is open."""
    known = locale.words["windows"]
    if not (spelt_out := re.fullmatch(known["spelt_out"], words)):
        return an_application(words)
    name = spelt_out["name"]
    if things.is_a_place(name) or not {*name.lower().split()}.isdisjoint(known["not_names"]):
        return None
    return name if spelt_out["kind"] or _is_open(name) else None


def _a_window(words: str) -> str | None:
    """Also bare words of a title. They are not enough to close on, or a page about timers would take "the timer"."""
    if name := _plainly_a_window(words):
        return name
    titles = " ".join(one.window.title for one in things.windows.recent()).casefold()
    may_fit = all(word in titles for word in words.casefold().split())  # Far quicker, and most words fail it.
    return words if may_fit and _is_open(words) else None


def _is_open(words: str) -> bool:
    return not things.is_a_place(words) and bool(things.windows_named(words, things.windows.recent()))


def _read_out(shown: list[OpenWindow]) -> list[str]:
    counts = Counter(one.label for one in shown)
    return [say("windows-of", application=label, count=count) for label, count in counts.items()]


def _fitting(context: Context, name: str | None, shown: list[OpenWindow]) -> list[OpenWindow]:
    """At least one. With no name, the focused one."""
    if found := things.windows_named(name, shown) if name else [one for one in shown if one.window.focused]:
        return found
    if not name:
        raise VoicedError(say("window-no-focus"))
    context.mention(*things.of_windows(shown))
    message = "window-gone" if name.startswith(things.BY_ID) else "window-not-open"
    raise VoicedError(
        say(message, name=re.sub(locale.words["windows"]["around_a_name"], "", name), open=_read_out(shown) or None)
    )


async def _chosen(context: Context, name: str | None, shown: list[OpenWindow]) -> OpenWindow:
    found = _fitting(context, name, shown)[:MOST_OFFERED]
    alike = len({one.label for one in found}) == 1
    options = [one.title if alike else say("window-option", title=one.title, application=one.label) for one in found]
    if (place := await context.choose(say("window-which"), options)) is None:
        raise VoicedError(say("window-none-chosen"))
    return found[place]


def _proposal(message: str, context: Context, name: str | None) -> str | bool:
    """None is needed where several fit, as the user is then asked which."""
    [first, *others] = _fitting(context, name, shown := things.windows.now())
    alone = sum(one.label == first.label for one in shown) == 1
    return not others and say(message, application=first.label, title=None if alone else first.title)


@tool(effect="reads")
def list_windows(context: Context) -> str:
    """List the applications that have a window open."""
    context.mention(*things.of_windows(shown := things.windows.now()))
    return say("windows-open", open=_read_out(shown) or None)


def _switch_back(kept: str) -> str:
    if not (earlier := next((one for one in things.windows.now() if one.window.id == kept), None)):
        raise VoicedError(say("switch-back-gone"))
    desktops.current().windows.focus(earlier.window)
    return say("switched-back", application=earlier.label)


@tool(effect="changes", proposal=lambda context, name: _proposal("switch-proposal", context, name), undo=_switch_back)
async def switch_window(context: Context, name: Annotated[str, Slot(_a_window, kind="window")]) -> str:
    """Bring an open window to the front, by its application's name or words of its title.

    Args:
        name: Which window?
    """
    chosen = await _chosen(context, name, shown := await asyncio.to_thread(things.windows.now))
    await asyncio.to_thread(lambda: desktops.current().windows.focus(chosen.window))
    if earlier := next((one for one in shown if one.window.focused), None):
        context.keep_for_undo(earlier.window.id)
    context.mention(things.without_its_title(chosen))
    return say("switched", application=chosen.label)


def _propose_closing(context: Context, name: str | None = None) -> str | bool:
    return _proposal("close-proposal", context, name) if name else say("close-focused-proposal")


@tool(
    effect="destroys",
    proposal=_propose_closing,
    confirm=lambda: desktops.closes_applications() and say("close-quits-all"),
    risky=True,
)
async def close_window(
    context: Context, name: Annotated[str | None, Slot(_plainly_a_window, kind="window")] = None
) -> str:
    """Ask a window to close, by its application's name or words of its title. With no name, the focused one."""
    chosen = await _chosen(context, name, await asyncio.to_thread(things.windows.now))
    await asyncio.to_thread(lambda: desktops.current().windows.close(chosen.window))
    deadline = time.monotonic() + SECONDS_TO_CLOSE
    while any(one.window.id == chosen.window.id for one in await asyncio.to_thread(things.windows.now)):
        if time.monotonic() > deadline:
            return say("close-refused", application=chosen.label)
        await asyncio.sleep(0.1)
    return say("closed", application=chosen.label)
