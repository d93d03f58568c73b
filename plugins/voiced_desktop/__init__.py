"""The volume, music, applications, windows, files, the screen, selected text and dictation."""

import asyncio
from collections.abc import Callable

from pydantic import BaseModel

from voiced import Context, Thing, Tool, events, hookimpl
from voiced_desktop import (
    checks,
    clipboard,
    desktops,
    dictation,
    files,
    installing,
    lock,
    machine,
    media,
    music,
    opening,
    ringing,
    screen,
    selection,
    sound,
    things,
    windows,
)
from voiced_desktop.indicator import Indicator
from voiced_desktop.system import applications, players


class Settings(BaseModel):
    notifications: bool = True
    """Show a ringing timer, alarm or reminder."""
    line_breaks_in: list[str] = []
    """Further applications in which you use no terminal, so that a line break may be typed or pasted there."""
    panel_item: bool = True
    overlay: bool = True
    """Show the words as they are heard, and the reply."""


@hookimpl
def register_settings() -> type[Settings]:
    return Settings


@hookimpl
def register_tools() -> list[Tool]:
    modules = sound, media, music, opening, files, windows, lock, machine, clipboard, selection, screen, dictation
    return [one for module in modules for one in vars(module).values() if isinstance(one, Tool)]


@hookimpl
def expected_names() -> list[str]:
    return [application.title for application in applications.installed()]


@hookimpl
def list_things() -> list[Thing]:
    return things.offered()


@hookimpl
def type_dictation(text: str, erase: int, context: Context) -> bool:
    dictation.type_out(text, erase, context)
    return True


@hookimpl
async def check_setup() -> dict[str, str | Exception]:
    return await checks.findings()


@hookimpl
async def on_event(event: events.Event, context: Context) -> None:
    if indicator := context.live.get("indicator"):
        indicator.note(event)
    match event:
        case events.Woke():
            things.look_ahead()
        case events.PauseWanted(on):
            await (players.hold() if on else players.release())
        case events.Ringing() if context.settings.notifications:
            ringing.show(event, context)
        case events.StateChanged(state) if state != "ringing":
            ringing.take_down()


@hookimpl
async def on_start(context: Context) -> None:
    if (await asyncio.to_thread(desktops.shell)).has_a_bus:
        context.live["indicator"] = indicator = Indicator(context)
        indicator.start()


@hookimpl
def finish_setup(ask: Callable[..., str], tell: Callable[[str], object]) -> None:
    installing.install(ask, tell)


@hookimpl
def undo_setup() -> None:
    installing.uninstall()


@hookimpl
async def on_stop(context: Context) -> None:
    if indicator := context.live.pop("indicator", None):
        await indicator.stop()
    ringing.take_down()
    await players.release()
