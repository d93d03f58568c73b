"""The volume, music, applications, windows, files, the screen, selected text and dictation."""

from pydantic import BaseModel

from voiced import Context, Thing, Tool, events, hookimpl
from voiced_desktop import (
    checks,
    clipboard,
    dictation,
    files,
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
from voiced_desktop.system import applications, players


class Settings(BaseModel):
    notifications: bool = True
    """Show a ringing timer, alarm or reminder."""
    line_breaks_in: list[str] = []
    """Further applications in which you use no terminal, so that a line break may be typed or pasted there."""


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
async def on_stop() -> None:
    ringing.take_down()
    await players.release()
