"""The volume, music, applications, the clipboard and dictation."""

import asyncio

from voiced import Tool, events, hookimpl
from voiced_desktop import clipboard, dictation, lock, media, opening, players, sound


@hookimpl
def register_tools() -> list[Tool]:
    return [
        sound.set_volume,
        sound.mute_volume,
        media.control_media,
        opening.open_application,
        opening.open_url,
        lock.lock_screen,
        clipboard.read_clipboard,
        clipboard.set_clipboard,
        dictation.start_dictation,
    ]


@hookimpl
def expected_names() -> list[str]:
    return opening.titles()


@hookimpl
def on_event(event: events.Event) -> None:
    if isinstance(event, events.PauseWanted):
        asyncio.run(players.hold() if event.on else players.release())


@hookimpl
async def on_stop() -> None:
    await players.release()
